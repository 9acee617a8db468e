"""The ready English model.

The package holds the weights that we trained. The pieces' frozen embeddings and the tokenizer are
the encoder's own, and come from its repository on the model hub. A cache keeps the whole folder.
"""

import hashlib
import json
import os
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from safetensors import safe_open

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.errors import InputError
from srl_plugins.core.frames import RoleInventory
from srl_plugins.formats.staging import staged
from srl_plugins.store import exported

ENGLISH = ENGLISH_CODE
BUNDLED = Path(__file__).parents[1] / "ready" / ENGLISH
OWN_FILES = (exported.MODEL, exported.LEXICON, exported.WEIGHTS)
# It names the encoder's `repository` and `revision`, and gives each file's `sha256`.
SOURCE = "source.json"
HUB_WEIGHTS, HUB_TOKENIZER = "model.safetensors", "tokenizer.json"


def is_ready(model: object) -> bool:
    """Only a string names a ready model. A `Path` of the same name is a folder."""
    return model == ENGLISH


def resolve(model: str | os.PathLike[str]) -> Path:
    """Where a model is. Only the string `en` names the ready one, which is fetched if need be."""
    if model != ENGLISH:
        return Path(model)
    if not (folder := cache_folder()).is_dir():
        assemble(folder)
    return folder


def cache_folder() -> Path:
    """It differs for each version of the model."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "srl_plugins")
    version = sha256(BUNDLED / SOURCE)[:12]
    return Path(os.environ.get("SRL_CACHE") or home, f"{ENGLISH}-{version}")


def sha256(file: Path) -> str:
    digest = hashlib.sha256()
    with file.open("rb") as stream:
        while block := stream.read(2**20):
            digest.update(block)
    return digest.hexdigest()


def assemble(folder: Path) -> None:
    """Write the whole exported model, or nothing."""
    source = json.loads((BUNDLED / SOURCE).read_bytes())
    tokenizer, weights = (_download(source, name) for name in (HUB_TOKENIZER, HUB_WEIGHTS))
    with staged(folder) as stage:
        for name in OWN_FILES:
            shutil.copyfile(BUNDLED / name, stage / name)
        shutil.copyfile(tokenizer, stage / exported.TOKENIZER)
        with safe_open(weights, "np") as tensors:
            table = tensors.get_tensor("embeddings.word_embeddings.weight").astype(np.float16)
        content = safetensors.numpy.save({exported.WORD_EMBEDDINGS: table})
        (stage / exported.EMBEDDINGS).write_bytes(content)


def _download(source: dict[str, Any], name: str) -> Path:
    from huggingface_hub import hf_hub_download

    repository = source["repository"]
    try:
        file = Path(hf_hub_download(repository, name, revision=source["revision"]))
    # Its errors have no common base from one release to the next.
    except Exception as error:
        raise InputError(
            f"cannot download {name} of {repository} from the model hub: {error}\n"
            "Check the network and try again. Or run `srl fetch en DIR` on another machine, and "
            "use that folder"
        ) from None
    if sha256(file) != source["sha256"][name]:
        raise InputError(f"{file} has the wrong SHA-256. Delete {file.resolve()}, and try again")
    return file


def set_descriptions(folder: Path, described: RoleInventory) -> None:
    """Replace an exported model's words for each role."""
    file = folder / exported.LEXICON
    lexicon = json.loads(file.read_bytes())
    for roleset, roles in lexicon["frames"].items():
        for number in roles:
            roles[number] = described.get(roleset, {}).get(number, "")
    partial = file.with_suffix(".partial")
    partial.write_bytes(json.dumps(lexicon, separators=(",", ":")).encode())
    partial.replace(file)
