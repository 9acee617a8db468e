"""The teacher of self-training: a moving average of the model's weights, with no dropout."""

import copy
from collections.abc import Iterable, Sequence
from typing import Any, Optional

import torch
from allennlp.common import Registrable
from allennlp.common.checks import ConfigurationError
from allennlp.data import TextFieldTensors
from allennlp.training import GradientDescentTrainer, TrainerCallback

from srl_plugins.core.sentence import Sentence
from srl_plugins.models.network import Network
from srl_plugins.modules.tag_scores import TagScores
from srl_plugins.store.assets import Assets


class Teacher(Registrable):
    """It starts as a copy of the model when a loss first needs it. Archives leave it out.

    Another kind of teacher overrides `follow` and `score`, and perhaps `study`.

    # Parameters

    decay : The share of its own weights that it keeps at each step. At 0 it is the model itself.
    round_epochs : It becomes a fresh copy every so many epochs. With a decay of 1, that is
        self-training in rounds.
    """

    default_implementation = "moving_average"

    def __init__(self, decay: float = 0.98, round_epochs: Optional[int] = None) -> None:
        if not 0 <= decay <= 1 or (round_epochs is not None and round_epochs < 1):
            raise ConfigurationError("decay must be from 0 to 1, and round_epochs 1 or more")
        self._decay, self._round_epochs = decay, round_epochs
        self._modules: torch.nn.ModuleDict | None = None
        # The epoch of the last fresh copy, and the weights since then. Checkpoints hold it.
        self.state: dict[str, Any] = {}

    def study(self, student: Network, assets: Assets, batches: Iterable[dict[str, Any]]) -> None:
        """Called once before training, with the starting weights and the labelled sentences."""

    @torch.no_grad()
    def follow(self, student: torch.nn.ModuleDict, epoch: int) -> None:
        """Take one step towards the student."""
        if self.state and epoch - self.state["epoch"] == self._round_epochs:
            self._modules, self.state = None, {}
        if self._modules is None:
            frozen = {id(each): each for each in student.parameters() if not each.requires_grad}
            self._modules = copy.deepcopy(student, frozen).eval()
            self._modules.load_state_dict(self.state.get("weights", {}), strict=False)
            own = self._modules.named_parameters()
            weights = {name: each.data for name, each in own if each.requires_grad}
            self.state = {"epoch": self.state.get("epoch", epoch), "weights": weights}
        for name, weight in student.named_parameters():
            if weight.requires_grad:
                self.state["weights"][name].lerp_(weight, 1 - self._decay)

    @torch.no_grad()
    def score(
        self, student: Network, sentences: Sequence[Sentence], tokens: TextFieldTensors | None
    ) -> TagScores:
        assert self._modules is not None
        network = student.with_modules(self._modules)
        return network.score(network.encode(sentences, tokens), sentences)


Teacher.register("moving_average")(Teacher)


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
