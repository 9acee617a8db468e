"""The teacher of self-training: a moving average of the model's weights, with no dropout."""

import copy
from collections.abc import Sequence
from typing import Optional

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import TextFieldTensors

from srl_plugins.core.sentence import Sentence
from srl_plugins.modules.network import Network
from srl_plugins.modules.tag_scores import TagScores
from srl_plugins.training.teacher import Teacher


@Teacher.register("moving_average")
class MovingAverage(Teacher):
    """It starts as a copy of the model when a loss first needs it. Its `state` has the epoch of the
    last fresh copy, and the weights since then.

    # Parameters

    decay : The share of its own weights that it keeps at each step. At 0 it is the model itself.
    round_epochs : It becomes a fresh copy every so many epochs. With a decay of 1, that is
        self-training in rounds.
    """

    def __init__(self, decay: float = 0.98, round_epochs: Optional[int] = None) -> None:
        super().__init__()
        if not 0 <= decay <= 1 or (round_epochs is not None and round_epochs < 1):
            raise ConfigurationError("decay must be from 0 to 1, and round_epochs 1 or more")
        self._decay, self._round_epochs = decay, round_epochs
        self._modules: torch.nn.ModuleDict | None = None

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
