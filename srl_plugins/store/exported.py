"""The folder of an exported model: JSON, and weights under their names in torch.

It holds no graph. `labelling.onnx` builds one from these files, so a folder can name neither code
nor another file, and torch can read the same weights again.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from srl_plugins.core.errors import InputError, located
from srl_plugins.store.assets import Assets

T = TypeVar("T")
FORMAT_VERSION = 1
MODEL, LEXICON, TOKENIZER = "model.json", "lexicon.json", "tokenizer.json"
WEIGHTS, EMBEDDINGS = "weights.safetensors", "embeddings.safetensors"
WORD_EMBEDDINGS = "encoder.transformer.embeddings.word_embeddings.weight"
_LEXICON_KEYS = ("frames", "aliases", "thematic_roles")


@dataclass
class Exported:
    precision: str
    # The `encoder`, `tagger`, `decoder` and heads, as in a training config's `model`.
    config: dict[str, Any]
    span_rule: str
    roles: list[str]
    # Lower-case training words, each with a roleset that it had.
    senses: list[tuple[str, str]]
    assets: Assets
    weights: dict[str, np.ndarray]

    @property
    def has_head_finder(self) -> bool:
        return "head_finder.output.weight" in self.weights


def is_exported(path: Path) -> bool:
    return any((path / name).exists() for name in (MODEL, WEIGHTS))


def write_exported(exported: Exported, folder: Path) -> None:
    assets, weights = exported.assets, dict(exported.weights)
    transformer = dict(assets.transformer or {})
    (folder / TOKENIZER).write_bytes(transformer.pop("tokenizer").encode())
    model = {
        "format": FORMAT_VERSION,
        **{key: getattr(exported, key) for key in ("precision", "config", "span_rule", "roles")},
        "language": assets.language,
        "unique_roles": assets.unique_roles,
        "calibration": assets.calibration,
        "transformer": transformer,
    }
    (folder / MODEL).write_bytes(json.dumps(model, indent=1).encode() + b"\n")
    lexicon = {key: getattr(assets, key) for key in _LEXICON_KEYS} | {"senses": exported.senses}
    (folder / LEXICON).write_bytes(json.dumps(lexicon, separators=(",", ":")).encode())
    embeddings = {WORD_EMBEDDINGS: weights.pop(WORD_EMBEDDINGS)}
    for name, arrays in ((EMBEDDINGS, embeddings), (WEIGHTS, weights)):
        (folder / name).write_bytes(safetensors.numpy.save(arrays))


def read_exported(folder: Path) -> Exported:
    with located(folder):
        try:
            return _read_all(folder)
        except (LookupError, TypeError) as error:
            raise InputError(f"its JSON is not that of an exported model: {error!r}") from None


def read_language(folder: Path) -> str:
    with located(folder):
        model = _read(folder, MODEL, _json)
    return model.get("language", Assets.language) if isinstance(model, dict) else Assets.language


def _read_all(folder: Path) -> Exported:
    model = _read(folder, MODEL, _json)
    if (version := model["format"]) > FORMAT_VERSION:
        raise InputError(
            f"the exported model has format {version}, and this release of srl_plugins reads up to "
            f"format {FORMAT_VERSION}. Upgrade srl_plugins"
        )
    lexicon = _read(folder, LEXICON, _json)
    transformer = model["transformer"] | {"tokenizer": _read(folder, TOKENIZER, _json_text)}
    own = {"transformer": transformer, "calibration": model["calibration"]}
    own |= {key: model[key] for key in ("language", "unique_roles") if key in model}
    assets = Assets.from_json({key: lexicon[key] for key in _LEXICON_KEYS} | own)
    weights = _read(folder, WEIGHTS, safetensors.numpy.load_file)
    weights |= _read(folder, EMBEDDINGS, safetensors.numpy.load_file)
    described = (model[key] for key in ("precision", "config", "span_rule", "roles"))
    precision, config, span_rule, roles = described
    return Exported(precision, config, span_rule, roles, lexicon["senses"], assets, weights)


def _json(file: Path) -> Any:
    return json.loads(file.read_bytes())


def _json_text(file: Path) -> str:
    _json(file)
    return file.read_bytes().decode()


def _read(folder: Path, name: str, parse: Callable[[Path], T]) -> T:
    file = folder / name
    if not file.is_file():
        raise InputError(f"the exported model has no {name}. Copy the whole folder")
    if not file.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"{name} is a link out of the folder. Copy the file in")
    try:
        return parse(file)
    except (ValueError, RecursionError, SafetensorError) as error:
        raise InputError(f"{name} is truncated or damaged: {error}") from None
