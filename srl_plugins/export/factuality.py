"""Exports a trained factuality head, as a copy of the model that it was trained over."""

import json
import shutil
from pathlib import Path

import numpy as np
import torch

from srl_plugins.compat.weights import load_tensors
from srl_plugins.core.errors import InputError
from srl_plugins.dataset_readers.factuality_reader import (
    ARC_NAMESPACE,
    CUE_NAMESPACE,
    TAG_NAMESPACE,
    FactualityReader,
    read_judged,
    without_head,
)
from srl_plugins.evaluation.factuality import CLEAR
from srl_plugins.facts.factuality import Query
from srl_plugins.formats.staging import staged
from srl_plugins.labelling.onnx.factuality import OnnxFactuality
from srl_plugins.models.archive import read_vocabulary, unpacked
from srl_plugins.models.factuality import FactualityModel
from srl_plugins.store import exported, ready
from srl_plugins.store.calibration import fit_scaling
from srl_plugins.store.factuality import StoredHead, fingerprint

_NAMESPACES = (TAG_NAMESPACE, ARC_NAMESPACE, CUE_NAMESPACE)


def base_of(archive: Path) -> str | None:
    """The model that a factuality head was trained over. None for any other archive."""
    with unpacked(archive) as folder:
        model = json.loads((folder / "config.json").read_bytes())["model"]
        return str(model["model"]) if model["type"] == "srl_factuality" else None


def export_head(archive: Path, base: str, folder: Path, dev: Path | None = None) -> float:
    """Returns how far the exported head's probabilities are from the archive's."""
    head, model = _open(archive, base)
    distance = _distance(head, model)
    if distance > 0.05:
        raise InputError(f"the exported head's scores are {distance:.2g} from its own", archive)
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


def _open(archive: Path, base: str) -> tuple[StoredHead, FactualityModel]:
    with unpacked(archive) as folder:
        vocab = read_vocabulary(folder / "vocabulary", (CUE_NAMESPACE,))
        saved = load_tensors(folder / "weights.th")
        mark = f"{int(saved['fingerprint']):08x}"
        if mark != fingerprint(without_head(base)):
            raise InputError(f"{base} has changed since this head was trained over it")
        model = FactualityModel.restore(vocab, base, saved)
    weights = {name: weight.numpy() for name, weight in model.head.state_dict().items()}
    tags, relations, cues = (
        list(vocab.get_token_to_index_vocabulary(namespace)) or [""] for namespace in _NAMESPACES
    )
    # As they will be stored.
    rounded = {name: weight.astype(np.float16) for name, weight in weights.items()}
    return StoredHead(rounded, tags, relations, cues, mark), model.eval()


@torch.no_grad()
def _distance(head: StoredHead, model: FactualityModel) -> float:
    """On random vectors, with each word as an event whose parent is the next."""
    length = 12
    generator = torch.Generator().manual_seed(0)
    vectors = 0.3 * torch.randn(length, model.head.word.in_features, generator=generator)
    states = model.head(vectors[None], torch.ones(1, length, dtype=torch.bool))[0]
    cues = torch.arange(length)[:, None] % len(head.cues)
    expected = model.head.event_logits(states, states.roll(-1, 0), cues).sigmoid().numpy()
    queries = [
        Query(word, (word + 1) % length, [head.cues[int(cues[word])]], False)
        for word in range(length)
    ]
    found = OnnxFactuality(head).read(vectors.numpy(), [0, length]).factuality([queries])
    return float(np.abs(found - expected).max())


def _judgements(head: StoredHead, base: str, dev: Path) -> tuple[np.ndarray, np.ndarray]:
    """The head's probabilities, and people's judgements of the same events."""
    network, found, judged = OnnxFactuality(head), [], []
    for example in FactualityReader(base).examples(read_judged(dev)):
        events = [(query, judgement) for query, judgement, is_own in example.events if is_own]
        judge = network.read(example.vectors.astype(np.float32), [0, len(example)])
        found += judge.factuality([[query for query, _ in events]])
        judged += [judgement for _, judgement in events]
    return np.array(found), np.array(judged)
