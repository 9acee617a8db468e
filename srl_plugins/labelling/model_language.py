"""Reads a model's language without opening the model, so that its input can be split first."""

import json
import tarfile
import zlib
from pathlib import Path

from srl_plugins.languages import ENGLISH, Language, get_language
from srl_plugins.store import ready
from srl_plugins.store.exported import MODEL, is_exported

_CONFIG = "config.json"


def model_language(model: str) -> Language:
    if model == ready.ENGLISH:
        return ENGLISH
    path = Path(model)
    try:
        config = json.loads((path / MODEL).read_bytes()) if is_exported(path) else _config(path)
        return get_language(config.get("language", ENGLISH.code))
    # Opening the model then says what is wrong with it.
    except (
        OSError,
        EOFError,
        tarfile.TarError,
        zlib.error,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RecursionError,
    ):
        return ENGLISH


def _config(path: Path) -> dict[str, str]:
    if (path / "model.tar.gz").is_file():
        path /= "model.tar.gz"
    if path.is_dir():
        return json.loads((path / _CONFIG).read_bytes())["model"]
    # A pipe can be read only once, and that is for the model.
    if path.is_file():
        with tarfile.open(path, "r|gz") as members:
            for member in members:
                if member.name.removeprefix("./") == _CONFIG and (
                    file := members.extractfile(member)
                ):
                    return json.load(file)["model"]
    return {}
