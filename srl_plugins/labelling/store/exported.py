"""The folder of an exported model: JSON, and weights under their names in torch.

It holds no graph. `labelling.onnx` builds one from these files, so a folder can name neither code
nor another file, and torch can read the same weights again.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from srl_plugins.core.errors import InputError, located
from srl_plugins.labelling.encoding.distances import is_deberta_v3
from srl_plugins.labelling.store import checksums
from srl_plugins.labelling.store.assets import Assets
from srl_plugins.labelling.store.balance import balances_in
from srl_plugins.labelling.store.heads import Head, heads_in

T = TypeVar("T")
# Format 2 may have balances (`store.balance`), format 3 a parser head, and format 4 a names head
# or DeBERTa. A model is written in the lowest format that holds it.
FORMAT_VERSION = 4
MODEL, LEXICON, TOKENIZER = "model.json", "lexicon.json", "tokenizer.json"
WEIGHTS, EMBEDDINGS = "weights.safetensors", "embeddings.safetensors"
# These heads are trained apart, over a finished model. Not every model has them.
HEAD_FILES = FACTUALITY, LINKING = "factuality.safetensors", "linking.safetensors"
FILES = (MODEL, LEXICON, TOKENIZER, WEIGHTS, EMBEDDINGS, *HEAD_FILES)
WORD_EMBEDDINGS = "encoder.transformer.embeddings.word_embeddings.weight"
_LEXICON_KEYS = ("frames", "aliases", "thematic_roles")
_PARTS = ("encoder", "tagger", "constituent_head", "roleset_head", "decoder")
_OPTIONAL_KEYS = ("tagger_bound", "parser_bound", "relations", "word_classes")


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
    factuality_file: Path | None = None
    # Whether checksums showed its files to be as they were written.
    verified: bool = False
    # About the largest input of the tagger's LSTM. If it is known, the LSTM runs in int8 too.
    tagger_bound: float | None = None
    # The same for the parser's LSTM, and the labels that the parser gives.
    parser_bound: float | None = None
    relations: Sequence[str] = ()
    word_classes: Sequence[str] = ()
    linking_file: Path | None = None

    @property
    def heads(self) -> frozenset[Head]:
        apart = {Head.FACTUALITY: self.factuality_file, Head.LINKING: self.linking_file}
        return heads_in(self.weights) | {head for head, file in apart.items() if file}


def is_exported(path: Path) -> bool:
    return any((path / name).exists() for name in (MODEL, WEIGHTS))


def _lowest_format(exported: Exported) -> int:
    assert exported.assets.transformer
    if Head.NAMES in exported.heads or is_deberta_v3(exported.assets.transformer["config"]):
        return 4
    return 3 if Head.PARSER in exported.heads else 2 if balances_in(exported.weights) else 1


def write_exported(exported: Exported, folder: Path) -> None:
    assets, weights = exported.assets, dict(exported.weights)
    transformer = dict(assets.transformer or {})
    (folder / TOKENIZER).write_bytes(transformer.pop("tokenizer").encode())
    model = {
        "format": _lowest_format(exported),
        **{key: getattr(exported, key) for key in ("precision", "config", "span_rule", "roles")},
        "language": assets.language,
        "unique_roles": assets.unique_roles,
        **({} if assets.constraints is None else {"constraints": assets.constraints}),
        "calibration": assets.calibration,
        "transformer": transformer,
        **{key: getattr(exported, key) for key in _OPTIONAL_KEYS},
    }
    (folder / MODEL).write_bytes(json.dumps(model, indent=1).encode() + b"\n")
    lexicon = {key: getattr(assets, key) for key in _LEXICON_KEYS} | {"senses": exported.senses}
    (folder / LEXICON).write_bytes(json.dumps(lexicon, separators=(",", ":")).encode())
    embeddings = {WORD_EMBEDDINGS: weights.pop(WORD_EMBEDDINGS)}
    for name, arrays in ((EMBEDDINGS, embeddings), (WEIGHTS, weights)):
        (folder / name).write_bytes(safetensors.numpy.save(arrays))
    write_checksums(folder)


def write_checksums(folder: Path) -> None:
    checksums.write(folder, FILES)


def read_exported(folder: Path) -> Exported:
    with _reading(folder):
        return _read_all(folder)


def read_language(folder: Path) -> str:
    with _reading(folder):
        return str(_read_model(folder).get("language", Assets.language))


def read_layer_count(folder: Path) -> int:
    """Returns how many of its pretrained encoder's layers it keeps."""
    with _reading(folder):
        return int(_read_model(folder)["transformer"]["config"]["num_hidden_layers"])


@contextmanager
def _reading(folder: Path) -> Iterator[None]:
    with located(folder):
        try:
            yield
        except (LookupError, TypeError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else repr(error)
            raise InputError(f"its JSON is not that of an exported model: {cause}") from None


def _read_model(folder: Path) -> dict[str, Any]:
    model = _read(folder, MODEL, _json)
    if (version := model["format"]) > FORMAT_VERSION:
        raise InputError(
            f"the exported model has format {version}, and this release of srl_plugins reads up to "
            f"format {FORMAT_VERSION}. Upgrade srl_plugins"
        )
    return model


def _read_all(folder: Path) -> Exported:
    model, lexicon = _read_model(folder), _read(folder, LEXICON, _json)
    transformer = {key: model["transformer"][key] for key in ("config", "unknown")}
    transformer["tokenizer"] = _read(folder, TOKENIZER, _json_text)
    assets = {"transformer": transformer, "calibration": model["calibration"]}
    optional = ("language", "unique_roles", "constraints")
    assets |= {key: model[key] for key in optional if key in model}
    assets |= {key: lexicon[key] for key in _LEXICON_KEYS}
    weights = _read(folder, WEIGHTS, safetensors.numpy.load_file)
    weights |= _read(folder, EMBEDDINGS, safetensors.numpy.load_file)
    return Exported(
        model["precision"],
        {part: model["config"][part] for part in _PARTS}
        | {"parser_head": model["config"].get("parser_head")},
        model["span_rule"],
        model["roles"],
        list(map(tuple, lexicon["senses"])),
        Assets.from_json(assets),
        weights,
        _read(folder, FACTUALITY, Path) if (folder / FACTUALITY).exists() else None,
        _verify(folder),
        linking_file=_read(folder, LINKING, Path) if (folder / LINKING).exists() else None,
        **{key: model[key] for key in _OPTIONAL_KEYS if key in model},
    )


def _verify(folder: Path) -> bool:
    if damaged := checksums.damaged(folder, FILES):
        raise InputError(
            f"{damaged[0]} is damaged: it is not as it was written. Copy, fetch or export the "
            f"model again. If you changed it on purpose, delete {checksums.CHECKSUMS}"
        )
    return damaged is not None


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
