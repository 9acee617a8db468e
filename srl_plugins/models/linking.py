"""Trains a linking head over the vectors that the reader `srl_linking` gives."""

from itertools import accumulate
from typing import Any

import numpy as np
import torch
from allennlp.common import Lazy
from allennlp.data import Vocabulary
from allennlp.models import Model
from allennlp.training.metrics import Average
from torch.nn.functional import cross_entropy

from srl_plugins.dataset_readers.factuality_reader import without_head
from srl_plugins.dataset_readers.linking_reader import FEATURE_NAMESPACE, Example
from srl_plugins.labelling.store.exported import WORD_EMBEDDINGS
from srl_plugins.labelling.store.factuality import fingerprint
from srl_plugins.modules.heads.linking import LinkingHead


@Model.register("srl_linking")
class LinkingModel(Model):
    """A candidate's loss is the negative log of the summed probability of its right links.

    # Parameters

    model : The ready or exported model that the reader runs. Its weights do not change.
    pronoun_weight : The factor of a pronoun's loss.
    asked_weight : A further factor, where a document marks only one pronoun, as GAP's do.
    type_weight : The factor of the loss on each mention's type.
    """

    def __init__(
        self,
        vocab: Vocabulary,
        model: str,
        head: Lazy[LinkingHead] = Lazy(LinkingHead),  # noqa: B008
        pronoun_weight: float = 2.0,
        type_weight: float = 0.5,
        asked_weight: float = 1.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self._features = vocab.get_token_to_index_vocabulary(FEATURE_NAMESPACE)
        base = without_head(model)
        self.register_buffer("fingerprint", torch.tensor(int(fingerprint(base), 16)))
        width = 3 * base.weights[WORD_EMBEDDINGS].shape[1]
        self.head = head.construct(input_dim=width, features=len(self._features))
        self._pronoun_weight, self._asked_weight = pronoun_weight, asked_weight
        self._type_weight, self._pronouns = type_weight, Average()

    def forward(self, examples: list[Example]) -> dict[str, torch.Tensor]:
        device = self.head.output.bias.device
        starts = [0, *accumulate(len(example.inputs) for example in examples)]

        def joined(arrays: list[np.ndarray]) -> torch.Tensor:
            return torch.from_numpy(np.concatenate(arrays)).to(device)

        def column(name: str) -> torch.Tensor:
            return joined([getattr(example, name) for example in examples])

        numbers = [
            np.array(
                [[self._features.get(name, 0) for name in names] for names in example.features]
            )
            for example in examples
        ]
        states = self.head.states(column("inputs").float(), joined(numbers))
        pairs, placed = column("pairs").long(), list(zip(examples, starts, strict=False))
        pairs[:, :2] += joined([np.full((len(one.pairs), 1), start) for one, start in placed])
        taught = joined([one.taught + start for one, start in placed])
        log_right = log_of_right(
            self.head(states, pairs),
            pairs[:, 0],
            column("is_right"),
            self.head.new(states)[:, 0],
            taught,
            column("is_new"),
        )
        is_pronoun, types = column("is_pronoun"), column("types")
        if not self.training:
            for value in log_right[is_pronoun].exp().tolist():
                self._pronouns(value)
        is_asked = joined([np.full(len(one.taught), one.is_asked) for one in examples])
        weights = (
            self._pronoun_weight ** is_pronoun.float() * self._asked_weight ** is_asked.float()
        )
        loss = -(log_right * weights).sum()
        typed = cross_entropy(self.head.types(states), types, ignore_index=-1, reduction="sum")
        return {"loss": (loss + self._type_weight * typed) / len(taught)}

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        """`pronouns` is the mean probability of a pronoun's right links."""
        return {"pronouns": self._pronouns.get_metric(True)} if reset and not self.training else {}


def log_of_right(
    logits: torch.Tensor,
    owners: torch.Tensor,
    is_right: torch.Tensor,
    new_logits: torch.Tensor,
    taught: torch.Tensor,
    is_new: torch.Tensor,
) -> torch.Tensor:
    """Returns, for each of the `taught` candidates, the log of the probability of its right
    choices.

    Each pair has a logit, and belongs to one of the `owners`. Each candidate also has a logit for
    being a first mention.
    """
    # Relative to being new. The bound keeps the powers finite.
    powers = (logits - new_logits[owners]).clamp(-40, 40).exp()
    totals, right = (
        torch.zeros_like(new_logits).index_add(0, owners, values)[taught]
        for values in (powers, powers * is_right)
    )
    return (right + is_new).log() - (totals + 1).log()
