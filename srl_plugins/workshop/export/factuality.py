"""Makes the file of a trained factuality head."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch

from srl_plugins.core.evaluation.factuality import CLEAR
from srl_plugins.dataset_readers.factuality_reader import FactualityReader, read_judged
from srl_plugins.labelling.onnx.factuality import OnnxFactuality
from srl_plugins.labelling.store.calibration import fit_scaling
from srl_plugins.labelling.store.factuality import StoredHead
from srl_plugins.modules.heads.factuality import FactualityHead


def factuality_file(
    saved: Mapping[str, torch.Tensor], cues: list[str], mark: str, base: str, dev: Path | None
) -> bytes:
    """It is calibrated on the judged sentences `dev`."""
    head = to_stored(FactualityHead.from_weights(saved, "head"), cues, mark)
    if dev:
        found, judged = _judgements(head, base, dev)
        clear = np.abs(judged) >= CLEAR
        head.calibration = fit_scaling(found[clear].tolist(), (judged[clear] > 0).tolist())
    return head.to_bytes()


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
