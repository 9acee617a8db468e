"""Exports a trained factuality head, as a copy of the model that it was trained over."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from srl_plugins.compat.weights import load_tensors
from srl_plugins.core.errors import InputError
from srl_plugins.dataset_readers.factuality_reader import (
    CUE_NAMESPACE,
    FactualityReader,
    read_judged,
    without_head,
)
from srl_plugins.evaluation.factuality import CLEAR
from srl_plugins.formats.staging import staged
from srl_plugins.labelling.onnx.factuality import OnnxFactuality
from srl_plugins.models.archive import read_vocabulary, unpacked
from srl_plugins.modules.heads.factuality import FactualityHead
from srl_plugins.store import exported, ready
from srl_plugins.store.calibration import fit_scaling
from srl_plugins.store.factuality import StoredHead, fingerprint


def base_of(archive: Path) -> str | None:
    """The model that a factuality head was trained over. None for any other archive."""
    with unpacked(archive) as folder:
        model = json.loads((folder / "config.json").read_bytes())["model"]
        return str(model["model"]) if model["type"] == "srl_factuality" else None


def export_head(archive: Path, base: str, folder: Path, dev: Path | None = None) -> float:
    """Returns the most that storing moved a weight, as a share of the largest."""
    with unpacked(archive) as files:
        vocab = read_vocabulary(files / "vocabulary", (CUE_NAMESPACE,))
        saved = load_tensors(files / "weights.th")
        mark = f"{int(saved['fingerprint']):08x}"
        if mark != fingerprint(without_head(base)):
            raise InputError(f"{base} has changed since this head was trained over it")
        network = FactualityHead.from_weights(saved, "head")
    head = to_stored(network, list(vocab.get_token_to_index_vocabulary(CUE_NAMESPACE)), mark)
    weights = torch.cat([weight.flatten() for weight in network.state_dict().values()])
    distance = float((weights.half() - weights).abs().max() / weights.abs().max())
    if not distance < 0.01:
        raise InputError("its weights do not fit in float16. Train it at a lower rate", archive)
    if dev:
        found, judged = _judgements(head, base, dev)
        clear = np.abs(judged) >= CLEAR
        head.calibration = fit_scaling(found[clear].tolist(), (judged[clear] > 0).tolist())
    source = ready.resolve(base)
    with staged(folder) as stage:
        for name in exported.FILES:
            if name != exported.FACTUALITY:
                shutil.copyfile(source / name, stage / name)
        (stage / exported.FACTUALITY).write_bytes(head.to_bytes())
        exported.write_checksums(stage)
    return distance


def to_stored(network: FactualityHead, cues: Sequence[str], mark: str) -> StoredHead:
    """`mark` is the fingerprint of the model under it."""
    weights = {name: weight.half().numpy() for name, weight in network.state_dict().items()}
    return StoredHead(weights, list(cues), mark)


def _judgements(head: StoredHead, base: str, dev: Path) -> tuple[np.ndarray, np.ndarray]:
    """Returns the head's probabilities, and people's judgements of the same events."""
    network, found, judged = OnnxFactuality(head), [], []
    for example in FactualityReader(base).examples(read_judged(dev)):
        events = [event for event in example.events if event.is_own]
        queries = [[event.query for event in events]]
        found += network(example.vectors.astype(np.float32), [0, len(example)], queries)
        judged += [event.judgement for event in events]
    return np.array(found), np.array(judged)
