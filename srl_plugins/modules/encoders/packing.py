"""Runs a transformer over sequences of any lengths, with several packed into each row.

Packing saves the padding. It also leaves few distinct shapes, which matters more: on a CPU, torch
compiles a bfloat16 kernel for each new shape, and that takes longer than to run it. A GPU
gets one sequence a row, since the search for a packing would take longer than the padding does.
"""

import torch
from transformers import PreTrainedModel

from srl_plugins.labelling.encoding.distances import is_deberta_v3
from srl_plugins.labelling.encoding.wordpieces import FIRST_POSITION
from srl_plugins.modules.encoders.deberta import run_deberta

_STEP = 16


def pack(lengths: list[int], width: int) -> list[list[int]]:
    """Rows of indices whose lengths sum to `width` at most: first fit, longest first."""
    rows: list[list[int]] = []
    room: list[int] = []
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        row = next((row for row, left in enumerate(room) if left >= lengths[index]), len(rows))
        if row == len(rows):
            rows.append([])
            room.append(width)
        rows[row].append(index)
        room[row] -= lengths[index]
    return rows


def _layout(lengths: list[int], packable: bool) -> tuple[list[list[int]], int]:
    if not packable:
        return [[index] for index in range(len(lengths))], max(lengths)
    least = -(-max(lengths) // _STEP) * _STEP
    layouts = [(pack(lengths, width), width) for width in range(least, least + 5 * _STEP, _STEP)]
    # Attention makes a piece dearer in a wide row.
    return min(layouts, key=lambda layout: len(layout[0]) * layout[1] * (500 + layout[1]))


def run_packed(transformer: PreTrainedModel, sequences: list[list[int]]) -> torch.Tensor:
    """(pieces, features): the vectors of all the sequences' pieces, end to end."""
    config = transformer.config
    if is_deberta_v3(config.to_dict()):
        return run_deberta(transformer, sequences)
    first = FIRST_POSITION.get(config.model_type)
    lengths = [len(sequence) for sequence in sequences]
    rows, width = _layout(lengths, first is not None and transformer.device.type == "cpu")
    starts = [0] * len(sequences)
    for number, row in enumerate(rows):
        start = number * width
        for index in row:
            starts[index], start = start, start + lengths[index]

    device = transformer.device
    owners = torch.repeat_interleave(torch.tensor(lengths)).to(device)
    offsets = torch.tensor([at for length in lengths for at in range(length)], device=device)
    places = torch.tensor(starts, device=device)[owners] + offsets

    def spread(values: torch.Tensor, filler: int) -> torch.Tensor:
        grid = values.new_full((len(rows) * width,), filler)
        return grid.index_copy(0, places, values).view(len(rows), width)

    pieces = torch.tensor([piece for sequence in sequences for piece in sequence], device=device)
    ids, segments = spread(pieces, config.pad_token_id or 0), spread(owners, -1)
    if first is None:
        states = transformer(input_ids=ids, attention_mask=(segments >= 0).long())[0]
    else:
        states = transformer.embeddings(
            input_ids=ids,
            position_ids=spread(offsets + first, first),
            token_type_ids=torch.zeros_like(ids),
        )
        # (rows, 1, pieces, pieces): added to the attention scores, to keep the sequences apart
        apart = (segments[:, None, :, None] != segments[:, None, None, :]) * -1e4
        states = transformer.encoder(states, attention_mask=apart)[0]
    return states.flatten(0, 1).index_select(0, places)
