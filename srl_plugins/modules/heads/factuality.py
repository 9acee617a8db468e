"""Judges whether events happened, over a frozen encoder's vectors.

It also gives a rough dependency tree, in which facts find their lists and appositions.
"""

import torch
from allennlp.common import Registrable

from srl_plugins.modules.dropout import ByteDropout
from srl_plugins.modules.taggers.bilstm import BiLstm


class FactualityHead(torch.nn.Module, Registrable):
    """
    # Parameters

    input_dim, tags, relations, cues : Sizes, which the model fills in.
    hidden_size : Of each direction of the BiLSTM.
    max_distance : A word's parent is told apart by its distance up to this.
    """

    default_implementation = "bilstm"

    def __init__(
        self,
        input_dim: int,
        tags: int,
        relations: int,
        cues: int,
        hidden_size: int = 80,
        arc_size: int = 48,
        event_size: int = 64,
        cue_size: int = 24,
        max_distance: int = 24,
        dropout: float = 0.15,
    ) -> None:
        super().__init__()
        linear, size = torch.nn.Linear, 2 * hidden_size
        self.dropout = ByteDropout(dropout)
        self.word = linear(input_dim, size)
        self.lstm = BiLstm(size, hidden_size)
        self.tag = linear(size, tags)
        # Each gives the vector that chooses an arc, then the one that names it.
        self.child, self.parent = linear(size, 2 * arc_size), linear(size, 2 * arc_size)
        self.distance = torch.nn.Parameter(torch.zeros(2 * max_distance + 1))
        self.relation = linear(arc_size, relations)
        self.cue = torch.nn.Embedding(cues, cue_size, padding_idx=0)
        self.cue.weight.data *= 0.05
        self.event = linear(2 * size + cue_size, event_size)
        self.output = linear(event_size, 1)

    def forward(self, vectors: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        """(sentences, words, features)"""
        words = self.dropout(self.word(self.dropout(vectors)))
        return self.dropout(self.lstm(words, mask) + words)

    def arc_logits(self, states: torch.Tensor, mask: torch.Tensor) -> tuple[torch.Tensor, ...]:
        """(sentences, children, parents), in which the root is its own parent. Then each word's
        vectors for `relation_logits`, as a child and as a parent.
        """
        child, as_child = self.child(states).chunk(2, dim=2)
        parent, as_parent = self.parent(states).chunk(2, dim=2)
        positions, reach = torch.arange(mask.size(1), device=mask.device), len(self.distance) // 2
        distances = (positions - positions[:, None]).clamp(-reach, reach) + reach
        logits = child.relu() @ parent.transpose(1, 2) + self.distance[distances]
        return logits.masked_fill(~mask[:, None], -1e4), as_child, as_parent

    def relation_logits(self, as_child: torch.Tensor, as_parent: torch.Tensor) -> torch.Tensor:
        return self.relation((as_child + as_parent).relu())

    def event_logits(
        self, words: torch.Tensor, parents: torch.Tensor, cues: torch.Tensor
    ) -> torch.Tensor:
        """From the states of each event's word and of its parent's, and (events, cues)."""
        features = torch.cat([words, parents, self.cue(cues).sum(1)], dim=1)
        return self.output(self.event(features).relu()).squeeze(1)


FactualityHead.register("bilstm")(FactualityHead)
