"""What gives the `self_training` and `distillation` losses their targets."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

import torch
from allennlp.common import Registrable
from allennlp.data import TextFieldTensors
from allennlp.training import GradientDescentTrainer, TrainerCallback

from srl_plugins.core.sentence import Sentence
from srl_plugins.labelling.store.assets import Assets
from srl_plugins.modules.network import Network
from srl_plugins.modules.tag_scores import TagScores


class Teacher(Registrable, ABC):
    """Checkpoints hold its `state`, and archives leave it out."""

    default_implementation = "moving_average"

    def __init__(self) -> None:
        self.state: dict[str, Any] = {}

    def study(self, student: Network, assets: Assets, batches: Iterable[dict[str, Any]]) -> None:
        """Called once before training, with the starting weights and the labelled sentences."""

    def follow(self, student: torch.nn.ModuleDict, epoch: int) -> None:
        """Called before each step in which a loss needs the teacher."""

    @abstractmethod
    def score(
        self, student: Network, sentences: Sequence[Sentence], tokens: TextFieldTensors | None
    ) -> TagScores:
        """Returns a row of tag probabilities for each proposition of the sentences."""


@TrainerCallback.register("srl_teacher")
class TeacherCheckpoint(TrainerCallback):
    """Puts the teacher in checkpoints. Without it, a recovered run gets a fresh teacher."""

    def __init__(self, serialization_dir: str) -> None:
        super().__init__(serialization_dir)
        self._restored: dict[str, Any] = {}

    def on_start(self, trainer: GradientDescentTrainer, *args: Any, **kwargs: Any) -> None:
        super().on_start(trainer, *args, **kwargs)
        trainer.model.teacher.state = self._restored

    def state_dict(self) -> dict[str, Any]:
        return self.trainer.model.teacher.state

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self._restored = state_dict
