"""Chooses what each mention refers back to, and its entity's type, over a frozen
encoder's vectors.
"""

import torch
from allennlp.common import Registrable

from srl_plugins.core.entities import TYPES
from srl_plugins.meaning.entities.window import PAIR_FEATURES
from srl_plugins.modules.dropout import ByteDropout


class LinkingHead(torch.nn.Module, Registrable):
    """A pair's score is a hidden layer over the two states, their product and the pair's features.
    `entities.network` is the same in NumPy.

    # Parameters

    input_dim, features : Sizes, which the model fills in.
    hidden_size : Of the layer under a candidate's state.
    state_size, pair_size : Of a candidate's state, and of the layer that scores a pair.
    """

    default_implementation = "pairs"

    def __init__(
        self,
        input_dim: int,
        features: int,
        hidden_size: int = 192,
        state_size: int = 80,
        pair_size: int = 80,
        dropout: float = 0.3,
    ) -> None:
        super().__init__()
        linear = torch.nn.Linear
        self.dropout = ByteDropout(dropout)
        self.input, self.state = linear(input_dim, hidden_size), linear(hidden_size, state_size)
        self.feature = torch.nn.Embedding(features, hidden_size, padding_idx=0)
        self.pair = torch.nn.Embedding(PAIR_FEATURES, pair_size)
        for table in (self.feature, self.pair):
            table.weight.data *= 0.3
        self.later, self.earlier = linear(state_size, pair_size), linear(state_size, pair_size)
        self.product, self.output = linear(state_size, pair_size, bias=False), linear(pair_size, 1)
        self.new, self.types = linear(state_size, 1), linear(state_size, len(TYPES))

    def states(self, inputs: torch.Tensor, features: torch.Tensor) -> torch.Tensor:
        """Returns (candidates, features)."""
        hidden = self.input(self.dropout(inputs)) + self.feature(features).sum(1)
        return self.state(self.dropout(hidden.relu()))

    def forward(self, states: torch.Tensor, pairs: torch.Tensor) -> torch.Tensor:
        """Returns a logit for each row of `pairs`: the later candidate, the earlier,
        then features.
        """
        later, earlier = pairs[:, 0], pairs[:, 1]
        hidden = self.product(states.index_select(0, later) * states.index_select(0, earlier))
        hidden = hidden + self.later(states).index_select(0, later)
        hidden = hidden + self.earlier(states).index_select(0, earlier)
        present = hidden.new_zeros(len(pairs), PAIR_FEATURES).scatter_(1, pairs[:, 2:], 1.0)
        return self.output((hidden + present @ self.pair.weight).relu()).squeeze(1)


LinkingHead.register("pairs")(LinkingHead)
