"""Cuts a trained model's weights down to a smaller shape, as the start of further training.

The smaller model may have fewer transformer layers, narrower feed-forward layers, and a
`predicate_aware` tagger that is narrower or has fewer layers.
"""

import re
from collections.abc import Mapping

import torch

Weights = dict[str, torch.Tensor]
_LAYER = re.compile(r"(encoder\.transformer\.encoder\.layer\.)(\d+)\.")
_ROOT = "encoder.transformer.encoder.layer."
_PROBES = 512


def shrunk(saved: Weights, wanted: Mapping[str, torch.Tensor]) -> Weights:
    """`wanted` has the smaller model's weights, of which only the shapes are read."""
    layers = _layer_count(wanted)
    weights = _with_layers(saved, layers) if 0 < layers < _layer_count(saved) else dict(saved)
    for layer in range(layers):
        if (name := f"{_ROOT}{layer}.intermediate.dense.bias") in weights:
            _narrow_feed_forward(weights, f"{_ROOT}{layer}.", len(wanted[name]))
    if "tagger.distance.weight" in weights.keys() & wanted.keys():
        _narrow_tagger(weights, wanted["tagger.distance.weight"].size(1))
    return weights


def _layer_count(weights: Mapping[str, torch.Tensor]) -> int:
    return len({found[2] for name in weights if (found := _LAYER.match(name))})


def _with_layers(saved: Weights, count: int) -> Weights:
    """It keeps the lowest, which already fit each other and the embeddings."""
    return {
        name: weight
        for name, weight in saved.items()
        if not (found := _LAYER.match(name)) or int(found[2]) < count
    }


def _narrow_feed_forward(weights: Weights, layer: str, size: int) -> None:
    """It keeps the units whose output varies most, on random input of the layer's own scale."""
    inner, outer = f"{layer}intermediate.dense.", f"{layer}output.dense."
    if size >= len(weights[f"{inner}bias"]):
        return
    gain, shift = (
        weights[f"{layer}attention.output.LayerNorm.{end}"] for end in ("weight", "bias")
    )
    noise = torch.randn(_PROBES, len(gain), generator=torch.Generator().manual_seed(0))
    # (probes, units)
    units = torch.nn.functional.gelu(
        (noise * gain + shift) @ weights[f"{inner}weight"].T + weights[f"{inner}bias"]
    )
    order = (units.std(0) * weights[f"{outer}weight"].norm(dim=0)).argsort(descending=True)
    kept, dropped = order[:size], order[size:]
    lost = weights[f"{outer}weight"][:, dropped] @ units.mean(0)[dropped]
    weights[f"{outer}bias"] = weights[f"{outer}bias"] + lost
    weights[f"{outer}weight"] = weights[f"{outer}weight"][:, kept]
    for name in (f"{inner}weight", f"{inner}bias"):
        weights[name] = weights[name][kept]


def _narrow_tagger(weights: Weights, size: int) -> None:
    """Each layer keeps, for each direction, the units that the next one weighs most."""
    width = weights["tagger.output.weight"].size(1)
    if size >= width:
        return

    def strongest(*readers: str) -> torch.Tensor:
        """(directions, units)"""
        norms = torch.cat([weights[name] for name in readers]).norm(dim=0)
        return norms.view(2, -1).topk(size // 2).indices

    def flat(units: torch.Tensor) -> torch.Tensor:
        return torch.cat([units[0], units[1] + width // 2])

    def lstm(layer: int, part: str) -> list[str]:
        return [f"tagger.lstm.{way}.{layer}.{part}_l0" for way in ("forwards", "backwards")]

    # The last layer's output is added to the tagger's input, so those two keep the same units.
    last = strongest("tagger.output.weight")
    columns, layer = flat(last), 0
    for part in ("word.weight", "word.bias", "predicate.weight", "predicate.bias"):
        weights[f"tagger.{part}"] = weights[f"tagger.{part}"][columns]
    for name in ("tagger.distance.weight", "tagger.output.weight"):
        weights[name] = weights[name][:, columns]
    while lstm(layer, "weight_ih")[0] in weights:
        above = lstm(layer + 1, "weight_ih")
        kept = strongest(*above) if above[0] in weights else last
        for way, units in enumerate(kept):
            gates = torch.cat([units + gate * (width // 2) for gate in range(4)])
            for part, read in (("weight_ih", columns), ("weight_hh", units)):
                name = lstm(layer, part)[way]
                weights[name] = weights[name][gates][:, read]
            for name in (lstm(layer, part)[way] for part in ("bias_ih", "bias_hh")):
                weights[name] = weights[name][gates]
        columns, layer = flat(kept), layer + 1
