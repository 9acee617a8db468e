"""Runs DeBERTa-v3's own layers with only the work that short sequences need.

The library projects all 512 rows of the table of distances in each layer, and multiplies every
piece by them all. Here only the distances that occur are projected, and the linear layers read the
sequences end to end, with no padding.
"""

from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import torch

from srl_plugins.labelling.encoding.distances import distance_rows
from srl_plugins.modules.encoders.low_rank import change_to, frozen_part
from srl_plugins.modules.encoders.rounded_linear import RoundedLinear

# On a CPU, torch compiles a bfloat16 kernel for each new shape, so counts are rounded up to this.
_STEP = 16
_CONSTANTS: WeakKeyDictionary[RoundedLinear, torch.Tensor] = WeakKeyDictionary()


class _Grid(NamedTuple):
    """Attention reads the pieces padded, with one sequence a row."""

    # (sequences, width): the piece in each cell. Padding repeats the first.
    pieces: torch.Tensor
    # Each piece's cell, in the flattened grid.
    cells: torch.Tensor
    # (sequences, 1, width): added to the scores, to hide the padding.
    hidden: torch.Tensor
    # (width, width): for a query and a key, which of the projected distances lies between them.
    distances: torch.Tensor


def _grid(lengths: list[int], spare: int, device: torch.device) -> _Grid:
    places = torch.arange(max(lengths), device=device)
    real = places < torch.tensor(lengths, device=device)[:, None]
    cells = real.flatten().nonzero()[:, 0]
    return _Grid(
        (real.flatten().cumsum(0).view_as(real) - 1) * real,
        torch.cat([cells, cells.new_zeros(spare)]),
        ~real[:, None] * -1e4,
        places[:, None] - places + len(places) - 1,
    )


class _Distances:
    """The rows of the table of distances that a call needs."""

    def __init__(self, transformer: Any, length: int) -> None:
        rows = distance_rows(vars(transformer.config), length).tolist()
        self._rows = torch.tensor(rows + [0] * (-len(rows) % _STEP), device=transformer.device)
        self._encoder = encoder = transformer.encoder
        self._table = encoder.LayerNorm(encoder.rel_embeddings(self._rows))

    def projected(self, layer: Any, dropout: torch.nn.Module) -> torch.Tensor:
        """A frozen layer that trains in int8 is balanced for pieces, and would round distances
        badly. Its exact product is a constant, so it is worked out once.
        """
        frozen = frozen_part(layer)
        if not (isinstance(frozen, RoundedLinear) and frozen.training):
            return layer(dropout(self._table))
        if frozen not in _CONSTANTS:
            whole = self._encoder.get_rel_embedding()
            _CONSTANTS[frozen] = torch.nn.functional.linear(whole, frozen.weight, frozen.bias)
        return _CONSTANTS[frozen][self._rows] + change_to(layer, self._table)


def _attend(layer: Any, states: torch.Tensor, table: _Distances, grid: _Grid) -> torch.Tensor:
    """A score is the sum of three products: query by key, and each of those by their distance."""
    heads, (count, width) = layer.num_attention_heads, grid.pieces.shape

    def by_head(rows: torch.Tensor) -> torch.Tensor:
        return rows.float().view(rows.size(-2), heads, -1).transpose(0, 1)

    # Each is (heads, cells, features).
    queries, keys, values = (
        by_head(project(states)).index_select(1, grid.pieces.flatten())
        for project in (layer.query_proj, layer.key_proj, layer.value_proj)
    )
    as_queries, as_keys = (
        by_head(table.projected(project, layer.pos_dropout))
        for project in (layer.query_proj, layer.key_proj)
    )
    shape = (heads, count, width, -1)
    with torch.autocast(states.device.type, enabled=False):
        distances = grid.distances.expand(shape)
        scores = queries.view(shape) @ keys.view(shape).mT
        scores = scores + (queries @ as_keys.mT).view(shape).gather(3, distances)
        scores = scores + (keys @ as_queries.mT).view(shape).gather(3, distances.mT).mT
        weights = (scores / (3 * queries.size(2)) ** 0.5 + grid.hidden).softmax(3)
        mixed = layer.dropout(weights) @ values.view(shape)
    return mixed.flatten(1, 2).transpose(0, 1).index_select(0, grid.cells).flatten(1)[None]


def run_deberta(transformer: Any, sequences: list[list[int]]) -> torch.Tensor:
    """Returns (pieces, features): the vectors of all the sequences' pieces, end to end."""
    device, lengths = transformer.device, list(map(len, sequences))
    spare = -sum(lengths) % _STEP
    grid = _grid(lengths, spare, device)
    pieces = [piece for sequence in sequences for piece in sequence] + [0] * spare
    embeddings = transformer.embeddings
    states = embeddings.word_embeddings(torch.tensor([pieces], device=device))
    states = embeddings.dropout(embeddings.LayerNorm(states))
    table = _Distances(transformer, max(lengths))
    for layer in transformer.encoder.layer:
        states = layer.attention.output(_attend(layer.attention.self, states, table, grid), states)
        states = layer.output(layer.intermediate(states), states)
    return states[0, : sum(lengths)]
