"""Exports a head that was trained over a finished model, as a copy of that model with the head."""

import json
import shutil
from pathlib import Path

import torch

from srl_plugins.compat.weights import load_tensors
from srl_plugins.core.errors import InputError
from srl_plugins.dataset_readers.factuality_reader import CUE_NAMESPACE, without_head
from srl_plugins.dataset_readers.linking_reader import FEATURE_NAMESPACE
from srl_plugins.formats.staging import staged
from srl_plugins.labelling.store import exported, ready
from srl_plugins.labelling.store.factuality import fingerprint
from srl_plugins.models.archive import read_vocabulary, unpacked
from srl_plugins.workshop.export.factuality import factuality_file
from srl_plugins.workshop.export.linking import linking_file

# For each type of model: its file, its vocabulary's namespace, and what makes the file's content.
_HEADS = {
    "srl_factuality": (exported.FACTUALITY, CUE_NAMESPACE, factuality_file),
    "srl_linking": (exported.LINKING, FEATURE_NAMESPACE, linking_file),
}


def is_head(archive: Path) -> bool:
    with unpacked(archive) as folder:
        return json.loads((folder / "config.json").read_bytes())["model"]["type"] in _HEADS


def export_head(archive: Path, folder: Path, dev: Path | None = None) -> float:
    """Returns the most that storing moved a weight, as a share of the largest."""
    with unpacked(archive) as files:
        config = json.loads((files / "config.json").read_bytes())["model"]
        (name, namespace, make), base = _HEADS[config["type"]], str(config["model"])
        vocab = read_vocabulary(files / "vocabulary", (namespace,))
        saved = load_tensors(files / "weights.th")
    mark = f"{int(saved.pop('fingerprint')):08x}"
    if mark != fingerprint(without_head(base)):
        raise InputError(f"{base} has changed since this head was trained over it")
    weights = torch.cat([weight.flatten() for weight in saved.values()])
    distance = float((weights.half() - weights).abs().max() / weights.abs().max())
    if not distance < 0.01:
        raise InputError("its weights do not fit in float16. Train it at a lower rate", archive)
    content = make(saved, list(vocab.get_token_to_index_vocabulary(namespace)), mark, base, dev)
    source = ready.resolve(base)
    with staged(folder) as stage:
        for other in exported.FILES:
            if (source / other).exists():
                shutil.copyfile(source / other, stage / other)
        (stage / name).write_bytes(content)
        exported.write_checksums(stage)
    return distance
