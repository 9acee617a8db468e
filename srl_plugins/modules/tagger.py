"""The base of every tagger."""

import torch
from allennlp.common import Registrable


class Tagger(torch.nn.Module, Registrable):
    """The model gives a tagger's constructor `input_dim` and `tag_count`."""

    default_implementation = "predicate_aware"

    def forward(
        self,
        vectors: torch.Tensor,
        owners: torch.Tensor,
        predicates: torch.Tensor,
        mask: torch.Tensor,
    ) -> torch.Tensor:
        """Logits of shape (propositions, words, tags).

        `vectors` is (sentences, words, features). Proposition p has the predicate at word
        `predicates[p]` of sentence `owners[p]`, and `mask[p]` is false in its padding.
        """
        raise NotImplementedError
