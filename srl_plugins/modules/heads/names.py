"""Finds the proper names of a sentence, and tells people, organizations and places apart."""

from collections.abc import Sequence

import torch
from torch.nn.functional import cross_entropy

from srl_plugins.core.sentence import Sentence
from srl_plugins.labelling.naming import TAG_COUNT, name_tags

_PADDING = -100


class NamesHead(torch.nn.Module):
    """Every sentence whose names are known trains it, with roles or without."""

    def __init__(self, input_dim: int, weight: float) -> None:
        super().__init__()
        self.output = torch.nn.Linear(input_dim, TAG_COUNT)
        self.weight = weight

    def loss(self, vectors: torch.Tensor, sentences: Sequence[Sentence]) -> torch.Tensor:
        """Returns the cross-entropy, summed over words and averaged over sentences. A sentence
        whose names are unknown adds 0.
        """
        rows = [
            [] if sentence.names is None else name_tags(sentence.names, len(sentence.words))
            for sentence in sentences
        ]
        gold = [tag for row in rows for tag in row + [_PADDING] * (vectors.size(1) - len(row))]
        total = cross_entropy(
            self.output(vectors).float().flatten(0, 1),
            torch.tensor(gold, device=vectors.device),
            ignore_index=_PADDING,
            reduction="sum",
        )
        return total / len(sentences)
