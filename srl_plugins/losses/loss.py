"""The base of every training loss."""

from typing import ClassVar, Optional

import torch
from allennlp.common import Registrable
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary

from srl_plugins.languages import Language
from srl_plugins.modules.tag_scores import TagScores

STREAMS = ("labelled", "unlabelled", "both")


class Loss(torch.nn.Module, Registrable):
    """One term of the training loss. `forward` gives its mean over the batch's propositions.

    A subclass takes its own options and passes `**kwargs` on to this constructor.

    # Parameters

    weight : The term's factor. At 0 the term is not computed.
    start_epoch : The first epoch with this term, counted from 0.
    stream : Which batches it applies to: `labelled`, `unlabelled` or `both`.
    name : It is logged as `<name>_loss`. The default is its registered name.
    optional : If the data gives it nothing to learn from, it is turned off, and that is no error.
        By default only the recipe's losses are, since it serves corpora of every kind.
    """

    optional: bool = False
    needs_labels: ClassVar[bool] = False
    needs_transitions: ClassVar[bool] = False
    needs_frames: ClassVar[bool] = False
    needs_trees: bool = False
    needs_teacher: ClassVar[bool] = False
    needs_constituent_head: ClassVar[bool] = False
    needs_head_scores: ClassVar[bool] = False

    def __init__(
        self,
        weight: float = 1.0,
        start_epoch: int = 0,
        stream: str = "labelled",
        name: Optional[str] = None,
        optional: Optional[bool] = None,
    ) -> None:
        super().__init__()
        self.name = name or next(
            (key for key in Loss.list_available() if Loss.by_name(key) is type(self)),
            type(self).__name__,
        )
        allowed = STREAMS[:1] if self.needs_labels else STREAMS
        if stream not in allowed:
            raise ConfigurationError(f"{self.name}: stream is {stream!r}, not one of {allowed}")
        self.weight, self.start_epoch, self.stream = weight, start_epoch, stream
        self.optional = self.optional if optional is None else optional

    def is_on(self, epoch: int) -> bool:
        return self.weight != 0 and epoch >= self.start_epoch

    def applies(self, stream: str, epoch: int) -> bool:
        return self.is_on(epoch) and self.stream in (stream, "both")

    def read_labels(self, vocab: Vocabulary, language: Language) -> None:
        """Called before `build`, with the training data's labels."""

    def build(self, state_dim: int) -> None:
        """Make any layers of the loss's own, over `TagScores.states`."""

    def attach(self, model: torch.nn.Module) -> None:
        """Called once, when the model has its starting weights."""

    def forward(self, scores: TagScores) -> torch.Tensor:
        raise NotImplementedError
