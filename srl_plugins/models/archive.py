"""Opens an archive that may come from a stranger.

AllenNLP's own loader evaluates the config as Jsonnet, imports any class that it names, fetches any
file that it names and, on the stock stack, unpickles the weights freely. This one does not.
"""

import gzip
import json
import pickle
import re
import shutil
import tarfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary

from srl_plugins.compat.weights import load_tensors
from srl_plugins.core.errors import InputError, located
from srl_plugins.dataset_readers import CorpusReader
from srl_plugins.dataset_readers.sentence_field import ROLE_NAMESPACE
from srl_plugins.models.constrained_srl import ConstrainedSrl
from srl_plugins.modules import Decoder

_MEMBER = re.compile(r"config\.json|weights\.th|vocabulary/[\w-]+\.txt")
_MODEL_KEYS = (
    "encoder",
    "tagger",
    "decoder",
    "constituent_head",
    "roleset_head",
    "parser_head",
    "precision",
)
_READER_KEYS = ("span_rule", "token_indexers")
# These say where the starting weights came from.
_TRAINING_KEYS = ("model_name", "overrides", "pretrained_file")
# AllenNLP's embedders and indexers that read no file.
_SELF_CONTAINED = (
    *("basic", "embedding", "character_encoding", "single_id", "characters"),
    *("boe", "cnn", "gru", "lstm"),
)
_ADVICE = "If you trust the archive, use `allennlp predict`"


def open_archive(path: Path, needs_decoder: bool = True) -> tuple[ConstrainedSrl, CorpusReader]:
    """Unless it `needs_decoder`, the exact one stands in for one that is not registered."""
    with unpacked(path) as folder:
        return _build(folder, needs_decoder)


@contextmanager
def unpacked(path: Path) -> Iterator[Path]:
    """`path` is a `model.tar.gz`, a folder that holds one, or an unpacked archive.

    What goes wrong while its files are read becomes an error that names it.
    """
    if (path / "model.tar.gz").is_file():
        path /= "model.tar.gz"
    with located(path), TemporaryDirectory() as temporary:
        if not path.exists():
            raise InputError("no such file or folder")
        try:
            folder = path if path.is_dir() else _unpack(path, Path(temporary))
            for name in ("config.json", "weights.th", "vocabulary/non_padded_namespaces.txt"):
                if not (folder / name).is_file():
                    raise InputError(f"not a model archive: it has no {name}")
            yield folder
        except InputError:
            raise
        except (tarfile.TarError, gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(f"not a model archive, or truncated or damaged: {error}") from None
        except pickle.UnpicklingError:
            raise InputError("its weights are damaged, or hold more than tensors") from None
        except (
            ConfigurationError,
            ValueError,
            LookupError,
            TypeError,
            RuntimeError,
            AttributeError,
            AssertionError,
        ) as error:
            raise InputError(f"its config, vocabulary or weights are not valid: {error}") from None


def _unpack(path: Path, folder: Path) -> Path:
    (folder / "vocabulary").mkdir()
    with gzip.open(path) as stream, tarfile.open(fileobj=stream, mode="r|") as members:
        for member in members:
            name = member.name.removeprefix("./")
            if member.isfile() and _MEMBER.fullmatch(name):
                with (folder / name).open("wb") as file:
                    shutil.copyfileobj(members.extractfile(member), file)  # type: ignore[arg-type]
        # The checksum is at the end.
        while stream.read(2**20):
            pass
    return folder


def _build(folder: Path, needs_decoder: bool) -> tuple[ConstrainedSrl, CorpusReader]:
    config = json.loads((folder / "config.json").read_bytes())
    if (kind := config["model"]["type"]) != "constrained_srl":
        raise InputError(f"its model is {kind!r}, not 'constrained_srl'")
    for part in ("encoder", "tagger", "decoder"):
        if config["model"].get(part) is None:
            raise InputError(f"its config has no {part}")
    vocab = read_vocabulary(folder / "vocabulary", ("stored_format_labels", ROLE_NAMESPACE))
    saved = load_tensors(folder / "weights.th")
    weights = {name: saved[name] for name in saved if not name.startswith("losses.")}
    own = _checked(config["model"], _MODEL_KEYS)
    name = (
        own["decoder"].get("type", "exact") if isinstance(own["decoder"], dict) else own["decoder"]
    )
    if name not in Decoder.list_available():
        if needs_decoder:
            raise InputError(
                f"its decoder, {name!r}, is a plugin's. Name that package with --include-package "
                "(`include_package` in Python), or choose another with the option `decoder`"
            )
        own["decoder"] = {"type": "exact"}
    own |= {"type": kind, "losses": [], "has_transitions": "transitions" in weights}
    model = ConstrainedSrl.restore(Params(own), vocab, weights)
    reader = config.get("validation_dataset_reader") or config["dataset_reader"]
    return model.eval(), CorpusReader.from_params(Params(_checked(reader, _READER_KEYS)))


def read_vocabulary(folder: Path, needed: tuple[str, ...]) -> Vocabulary:
    """As `Vocabulary.from_files` does, which would also write a lock file there."""
    for name in ("non_padded_namespaces", *needed):
        file = folder / f"{name}.txt"
        if not (file.is_file() and file.read_bytes().strip()):
            raise InputError(f"its vocabulary/{file.name} is missing or empty")
    unpadded = (folder / "non_padded_namespaces.txt").read_text(encoding="utf-8").split()
    vocab = Vocabulary(non_padded_namespaces=unpadded)
    for file in folder.glob("*.txt"):
        if file.stem != "non_padded_namespaces":
            padded = vocab.get_vocab_size(file.stem) > 0
            vocab.set_from_file(str(file), padded, namespace=file.stem)
    return vocab


def _checked(config: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: _plain(config[key], key, False) for key in keys if key in config}


def _plain(value: Any, key: str, embedding: bool) -> Any:
    """A copy in which every string is a bare word, and so no module's path, file or address."""
    embedding = embedding or key in ("embedder", "token_indexers")
    if key in _TRAINING_KEYS:
        return "" if key == "model_name" else None
    if isinstance(value, dict):
        return {name: _plain(each, name, embedding) for name, each in value.items()}
    if isinstance(value, list):
        return [_plain(each, key, embedding) for each in value]
    if isinstance(value, str) and not re.fullmatch(r"[\w-]*", value):
        raise InputError(f"its {key} is {value!r:.80}, which is outside the archive. {_ADVICE}")
    if embedding and key == "type" and value not in _SELF_CONTAINED:
        raise InputError(f"its {value!r} embedder needs files outside the archive. {_ADVICE}")
    return value
