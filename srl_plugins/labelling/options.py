"""Checks the options of labelling, and reads those that choose a decoder and its constraints."""

import math
import pkgutil
import sys
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module, invalidate_caches
from numbers import Integral, Real
from typing import Any

from srl_plugins.core.errors import InputError
from srl_plugins.decoders.constraint import build_constraints
from srl_plugins.decoders.decoder import ArrayDecoder
from srl_plugins.labelling.store.assets import Assets

# Each decoder's class, by the name of its module.
_DECODERS = {"astar": "AStar", "exact": "Exact", "viterbi": "Viterbi"}
_SWITCHES = ("auxiliaries", "nouns", "adjectives", "unique_core_roles")
_WHOLE = ("cuda_device", "max_states", "max_frames", "max_steps")
_AMOUNTS = ("learning_rate", "alpha", "constituent_weight")


def check_options(options: dict[str, Any]) -> None:
    """The types of our own options. Each decoder knows its ranges."""
    for name, value in options.items():
        number = isinstance(value, Real) and not isinstance(value, bool)
        if name == "decoder" and isinstance(value, dict):
            check_options(value)
        elif name in _SWITCHES and not (isinstance(value, Integral) and value in (0, 1)):
            raise InputError(f"bad option: {name} must be true or false, not {value!r:.60}")
        elif name in _WHOLE and not (number and float(value).is_integer()):
            raise InputError(f"bad option: {name} must be a whole number, not {value!r:.60}")
        elif name in _AMOUNTS and not (number and math.isfinite(value)):
            raise InputError(f"bad option: {name} must be a finite number, not {value!r:.60}")


def import_packages(names: str | Sequence[str]) -> None:
    """As AllenNLP's `--include-package` does: with their modules, and from the current folder."""
    sys.path.insert(0, ".")
    try:
        invalidate_caches()
        for name in [names] if isinstance(names, str) else names:
            places = getattr(import_module(name), "__path__", [])
            for module in pkgutil.walk_packages(places, f"{name}."):
                import_module(module.name)
    finally:
        sys.path.remove(".")


def with_constraints(assets: Assets, listed: Any) -> Assets:
    """Returns a copy that has these constraints, or else its own, built."""
    built = build_constraints(assets.constraints if listed is None else listed)
    return replace(assets, constraints=built)


def decoder_config(
    decoder: str | dict[str, Any] | None, default: str, settings: dict[str, Any]
) -> dict[str, Any]:
    """From a name or a config, with some settings changed."""
    config = {"type": decoder} if isinstance(decoder, str) else decoder or {}
    return {"type": default, **config, **settings}


def array_decoder(decoder: Any, settings: dict[str, Any]) -> ArrayDecoder:
    if isinstance(decoder, ArrayDecoder):
        return decoder
    config = {"type": type(decoder).__name__}
    if isinstance(decoder, str | dict):
        config = decoder_config(decoder, "exact", settings)
    if (name := config.pop("type")) not in _DECODERS:
        raise InputError(
            f"an exported model has no decoder {name!r}; choose from {', '.join(_DECODERS)}. "
            "The gradient decoder and plugins' decoders need torch, and the model's archive"
        )
    # On first use, since Numba is slow to import.
    return getattr(import_module(f"srl_plugins.decoders.{name}"), _DECODERS[name])(**config)
