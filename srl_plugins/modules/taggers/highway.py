"""The tagger of Mehta et al. 2018, after He et al. 2017: alternating highway LSTM layers.

The weights and the equations are those of AllenNLP's stack. Its own loop copies the whole batch at
each word, so that training time grows with the square of the length. This one does not.
"""

import torch
from allennlp.modules.augmented_lstm import AugmentedLstm
from allennlp.modules.seq2seq_encoders import StackedAlternatingLstmSeq2SeqEncoder
from torch.nn import functional
from torch.nn.utils.rnn import pack_padded_sequence

from srl_plugins.modules.taggers.tagger import Tagged, Tagger


def _run(layer: AugmentedLstm, projected: torch.Tensor, sizes: list[int]) -> torch.Tensor:
    """Returns a layer's states, given its projected inputs. Both are packed, with `sizes` rows at
    each word.
    """
    gates, carried = projected.float().split(5 * layer.lstm_dim, dim=1)
    steps = list(zip(gates.split(sizes), carried.split(sizes), strict=True))
    order = 1 if layer.go_forward else -1
    kept = gates.new_ones(sizes[0], layer.lstm_dim)
    kept = functional.dropout(kept, layer.recurrent_dropout_probability, layer.training)
    state = memory = gates.new_zeros(0, layer.lstm_dim)
    states = []
    for given, bypass in steps[::order]:
        # Rows end on the way forward, and begin on the way back.
        if more := len(given) - len(state):
            state, memory = (functional.pad(rows, (0, 0, 0, more)) for rows in (state, memory))
        summed = given + layer.cell.state_linearity(state * kept[: len(given)])
        write, keep, _, show, highway = summed.sigmoid().chunk(5, dim=1)
        memory = torch.addcmul(keep * memory, write, summed.chunk(5, dim=1)[2].tanh())
        state = torch.lerp(bypass, show * memory.tanh(), highway)
        states.append(state)
    return torch.cat(states[::order])


@Tagger.register("highway_lstm")
class HighwayTagger(Tagger):
    """Each word's vector is joined to an embedding that says whether it is the predicate."""

    def __init__(
        self,
        input_dim: int,
        tag_count: int,
        hidden_size: int = 300,
        num_layers: int = 8,
        indicator_dim: int = 100,
        dropout: float = 0.1,
    ) -> None:
        super().__init__()
        self.indicator = torch.nn.Embedding(2, indicator_dim)
        self.lstm = StackedAlternatingLstmSeq2SeqEncoder(
            input_dim + indicator_dim, hidden_size, num_layers, dropout, use_highway=True
        )
        self.output = torch.nn.Linear(hidden_size, tag_count)

    def forward(
        self,
        vectors: torch.Tensor,
        owners: torch.Tensor,
        predicates: torch.Tensor,
        mask: torch.Tensor,
    ) -> Tagged:
        width = mask.size(1)
        grid = torch.arange(mask.numel(), device=mask.device).view_as(mask)
        packed = pack_padded_sequence(grid, mask.sum(1).cpu(), True, enforce_sorted=False)
        places, sizes = packed.data, packed.batch_sizes.tolist()
        rows, words = places.div(width, rounding_mode="floor"), places % width

        # A sentence's propositions share its words, so each word is projected once.
        first, *others = self.lstm._module.children()
        linear, features = first.cell.input_linearity, vectors.size(2)
        of_words = functional.linear(vectors, linear.weight[:, :features], linear.bias)
        of_marks = functional.linear(self.indicator.weight, linear.weight[:, features:])
        projected = of_words.flatten(0, 1).index_select(0, owners[rows] * vectors.size(1) + words)
        projected = projected + of_marks.index_select(0, (words == predicates[rows]).long())
        states = _run(first, projected, sizes)
        for layer in others:
            states = _run(layer, layer.cell.input_linearity(states), sizes)

        padded = states.new_zeros(mask.numel(), states.size(1)).index_copy(0, places, states)
        states = padded.view(len(mask), width, -1)
        return Tagged(self.output(states), states)
