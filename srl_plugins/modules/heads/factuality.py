"""Judges whether events happened, over a frozen encoder's vectors."""

from collections.abc import Mapping

import torch
from allennlp.common import Registrable

from srl_plugins.modules.dropout import ByteDropout
from srl_plugins.modules.taggers.bilstm import BiLstm


class FactualityHead(torch.nn.Module, Registrable):
    """
    # Parameters

    input_dim, cues : Sizes, which the model fills in.
    hidden_size : Of each direction of the BiLSTM.
    """

    default_implementation = "bilstm"

    def __init__(
        self,
        input_dim: int,
        cues: int,
        hidden_size: int = 80,
        event_size: int = 64,
        cue_size: int = 24,
        dropout: float = 0.15,
    ) -> None:
        super().__init__()
        linear, size = torch.nn.Linear, 2 * hidden_size
        self.dropout = ByteDropout(dropout)
        self.word = linear(input_dim, size)
        self.lstm = BiLstm(size, hidden_size)
        self.cue = torch.nn.Embedding(cues, cue_size, padding_idx=0)
        self.cue.weight.data *= 0.05
        self.event = linear(2 * size + cue_size, event_size)
        self.output = linear(event_size, 1)

    @classmethod
    def from_weights(cls, weights: Mapping[str, torch.Tensor], name: str) -> "FactualityHead":
        """Returns the head called `name`. Its sizes are its weights', so no config is trusted."""
        size, input_dim = weights[f"{name}.word.weight"].shape
        cues, cue_size = weights[f"{name}.cue.weight"].shape
        head = cls(input_dim, cues, size // 2, len(weights[f"{name}.event.bias"]), cue_size)
        head.load_state_dict({key: weights[f"{name}.{key}"] for key in head.state_dict()})
        return head.eval()

    def forward(
        self, vectors: torch.Tensor, mask: torch.Tensor, rows: torch.Tensor, cues: torch.Tensor
    ) -> torch.Tensor:
        """Returns a logit for each event. `vectors` is (sentences, words, features), and `rows` and
        `cues` are those of `event_arrays`, with the padding counted as words.
        """
        words = self.dropout(self.word(self.dropout(vectors)))
        states = self.dropout(self.lstm(words, mask) + words).flatten(0, 1)
        pairs = states.index_select(0, rows.flatten()).view(len(rows), -1)
        features = torch.cat([pairs, self.cue(cues).sum(1)], dim=1)
        return self.output(self.event(features).relu()).squeeze(1)


FactualityHead.register("bilstm")(FactualityHead)
