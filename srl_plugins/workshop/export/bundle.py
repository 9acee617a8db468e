"""Writes what the package holds of a ready model. `store.assembly` makes it whole again."""

import json
import shutil
from pathlib import Path

import numpy as np
import safetensors.numpy

from srl_plugins.core.system.telemetry import quiet_hub
from srl_plugins.labelling.store import assembly, exported, ready
from srl_plugins.labelling.store.balance import ENDINGS
from srl_plugins.labelling.store.quantization import quantized
from srl_plugins.models.archive import open_archive
from srl_plugins.workshop.export.convert import split_weights


def write_bundle(model: Path, folder: Path, encoder: str, low_rank: Path | None = None) -> None:
    """What we trained, with none of PropBank's descriptions, and where the rest is to be had.

    `model` is an int8 export, and `encoder` the hub's name of what it started from. If that was
    trained as low-rank changes, `low_rank` is the archive that has them. Otherwise the tokenizer
    and the embeddings are written too, in a folder beside this one, so that nothing is downloaded.
    """
    folder.mkdir(parents=True, exist_ok=True)
    for name in (*assembly.OWN_FILES, *exported.HEAD_FILES):
        if (model / name).exists():
            shutil.copyfile(model / name, folder / name)
    ready.set_descriptions(folder, {})
    _halve_lstm(folder / exported.WEIGHTS)
    source = {"repository": encoder}
    if low_rank:
        files = [*_hub_files(encoder), *_keep_only_changes(folder, low_rank)]
        # The hub's cache keeps a revision's files in a folder of its name.
        source["revision"] = files[0].parent.name
    else:
        files = _write_pieces(model, folder.with_name(assembly.PIECES))
    files += [folder / name for name in assembly.OWN_FILES]
    sums = {file.name: assembly.sha256(file) for file in files}
    text = json.dumps(source | {"sha256": sums}, indent=1)
    (folder / assembly.SOURCE).write_bytes(text.encode() + b"\n")


def _hub_files(encoder: str) -> list[Path]:
    quiet_hub()
    from huggingface_hub import hf_hub_download

    names = (assembly.HUB_TOKENIZER, assembly.HUB_WEIGHTS)
    return [Path(hf_hub_download(encoder, name)) for name in names]


def _write_pieces(model: Path, folder: Path) -> list[Path]:
    """Returns the files. Nothing multiplies by this table, so it may have all eight bits."""
    folder.mkdir(exist_ok=True)
    shutil.copyfile(model / exported.TOKENIZER, folder / exported.TOKENIZER)
    name = exported.WORD_EMBEDDINGS
    table = safetensors.numpy.load_file(model / exported.EMBEDDINGS)[name].astype(np.float32)
    (folder / exported.EMBEDDINGS).write_bytes(safetensors.numpy.save(quantized(name, table, 127)))
    return [folder / name for name in assembly.PIECE_FILES]


def _halve_lstm(file: Path) -> None:
    """An LSTM's products are in int8, so float32 would only make the package larger."""
    weights = safetensors.numpy.load_file(file)
    for name in [name for name in weights if ".lstm." in name]:
        weights[name] = weights[name].astype(np.float16)
    file.write_bytes(safetensors.numpy.save(weights))


def _keep_only_changes(folder: Path, archive: Path) -> list[Path]:
    """Returns the files that it adds."""
    _, changes = split_weights(open_archive(archive, needs_decoder=False)[0])
    weights = safetensors.numpy.load_file(folder / exported.WEIGHTS)
    own = {name: weights[name] for name in weights if not assembly.is_pretrained(name)}
    (folder / exported.WEIGHTS).write_bytes(safetensors.numpy.save(own))
    balances = {name: weights[name] for name in weights.keys() - own if name.endswith(ENDINGS)}
    added = {folder / assembly.CHANGES: changes, folder / assembly.BALANCES: balances}
    for file, arrays in added.items():
        halved = {name: array.astype(np.float16) for name, array in arrays.items()}
        file.write_bytes(safetensors.numpy.save(halved))
    return list(added)
