"""Makes a whole exported model from a bundle, which is what the package holds of it.

If the encoder was trained as low-rank changes, the bundle has only those, and the encoder and its
tokenizer come from the model hub. The other models need no hub: they share the folder `pieces`,
which has their tokenizer, and their frozen embeddings in int8.
"""

import hashlib
import json
import re
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from safetensors import safe_open

from srl_plugins.core.errors import InputError
from srl_plugins.core.system.telemetry import quiet_hub
from srl_plugins.labelling.store import exported
from srl_plugins.labelling.store.balance import balanced, balances_in
from srl_plugins.labelling.store.low_rank import merged
from srl_plugins.labelling.store.quantization import restored, stored

OWN_FILES = (exported.MODEL, exported.LEXICON, exported.WEIGHTS)
CHANGES, BALANCES = "changes.safetensors", "balances.safetensors"
# It names the encoder's `repository` and any `revision` to download, and has each `sha256`.
SOURCE = "source.json"
PIECES, PIECE_FILES = "pieces", (exported.TOKENIZER, exported.EMBEDDINGS)
HUB_WEIGHTS, HUB_TOKENIZER = "model.safetensors", "tokenizer.json"
# What starts the name of an encoder's weight in an exported model.
ENCODER_ROOT = "encoder.transformer."


def is_pretrained(name: str) -> bool:
    """Whether the hub has this weight of a model with low-rank changes. Its layer norms may have
    been standardized, so the bundle holds those.
    """
    return name.startswith(ENCODER_ROOT) and ".LayerNorm." not in name


def sha256(file: Path) -> str:
    digest = hashlib.sha256()
    with file.open("rb") as stream:
        while block := stream.read(2**20):
            digest.update(block)
    return digest.hexdigest()


def read_source(bundle: Path) -> dict[str, Any]:
    return json.loads((bundle / SOURCE).read_bytes())


def write_whole(bundle: Path, folder: Path, model: str) -> None:
    source, pieces = read_source(bundle), bundle.with_name(PIECES)
    is_low_rank = CHANGES in source["sha256"]
    added = (
        [bundle / CHANGES, bundle / BALANCES]
        if is_low_rank
        else [pieces / name for name in PIECE_FILES]
    )
    for file in (*(bundle / name for name in OWN_FILES), *added):
        if sha256(file) != source["sha256"][file.name]:
            raise InputError("it is damaged. Install srl_plugins again", file)
    for name in (*OWN_FILES, *exported.HEAD_FILES):
        if (bundle / name).exists():
            shutil.copyfile(bundle / name, folder / name)
    if is_low_rank:
        _add_pretrained(bundle, folder, model)
    else:
        _add_pieces(pieces, folder)
    exported.write_checksums(folder)


def _add_pieces(pieces: Path, folder: Path) -> None:
    shutil.copyfile(pieces / exported.TOKENIZER, folder / exported.TOKENIZER)
    name = exported.WORD_EMBEDDINGS
    table = restored(safetensors.numpy.load_file(pieces / exported.EMBEDDINGS))[name]
    (folder / exported.EMBEDDINGS).write_bytes(safetensors.numpy.save(stored(name, table, "int8")))


def _add_pretrained(bundle: Path, folder: Path, model: str) -> None:
    source = read_source(bundle)
    tokenizer, pretrained = (
        _download(source, name, model) for name in (HUB_TOKENIZER, HUB_WEIGHTS)
    )
    shutil.copyfile(tokenizer, folder / exported.TOKENIZER)
    changes, balances, trained = (
        safetensors.numpy.load_file(bundle / name) for name in (CHANGES, BALANCES, exported.WEIGHTS)
    )
    layers = exported.read_layer_count(bundle)
    encoder = _encoder_weights(pretrained, changes, balances, layers)
    embeddings = {exported.WORD_EMBEDDINGS: encoder.pop(exported.WORD_EMBEDDINGS)}
    (folder / exported.EMBEDDINGS).write_bytes(safetensors.numpy.save(embeddings))
    (folder / exported.WEIGHTS).write_bytes(safetensors.numpy.save(encoder | trained))


def _encoder_weights(
    file: Path, changes: dict[str, np.ndarray], balances: dict[str, np.ndarray], layers: int
) -> dict[str, np.ndarray]:
    """As an int8 export keeps them."""
    kept = (f"encoder.layer.{layer}." for layer in range(layers))
    parts = ("embeddings.", "encoder.rel_embeddings.", "encoder.LayerNorm.", *kept)
    weights: dict[str, np.ndarray] = {}
    with safe_open(file, "np") as tensors:
        for key in tensors.keys():  # noqa: SIM118
            # A checkpoint with a language model's head has the encoder under its family's name.
            name = re.sub(r"^(bert|roberta|deberta)\.", "", key)
            if name.startswith(parts) and not name.endswith("position_ids"):
                weights[ENCODER_ROOT + name] = tensors.get_tensor(key)
    weights = merged(weights, changes)
    rounded: dict[str, np.ndarray] = {}
    for name, weight in balanced(weights, balances_in(balances)).items():
        rounded |= stored(name, weight, "int8")
    return rounded


def _download(source: dict[str, Any], name: str, model: str) -> Path:
    quiet_hub()
    from huggingface_hub import hf_hub_download

    repository = source["repository"]
    # The hub's own cache may hold a damaged copy.
    for again in (False, True):
        try:
            file = Path(
                hf_hub_download(repository, name, revision=source["revision"], force_download=again)
            )
        # Its errors have no common base from one release to the next.
        except Exception as error:
            raise InputError(
                f"cannot download {name} of {repository} from the model hub: {error}\n"
                f"Check the network and try again. Or run `srl fetch {model} DIR` on another "
                "machine, and use that folder"
            ) from None
        if sha256(file) == source["sha256"][name]:
            return file
    raise InputError(f"{file} has the wrong SHA-256, even when it is downloaded again")
