"""Makes the file of a trained linking head."""

from collections.abc import Mapping
from pathlib import Path

import torch

from srl_plugins.dataset_readers.linking_reader import open_backend
from srl_plugins.formats.corpora import coreference
from srl_plugins.labelling.link_scoring import calibrated
from srl_plugins.labelling.marked import matched
from srl_plugins.labelling.store.linking import StoredLinking


def linking_file(
    saved: Mapping[str, torch.Tensor], features: list[str], mark: str, base: str, dev: Path | None
) -> bytes:
    """Its confidences and thresholds are fitted on the marked documents `dev`."""
    weights = {name.removeprefix("head."): weight.half().numpy() for name, weight in saved.items()}
    head = StoredLinking(weights, features, mark)
    if dev:
        backend = open_backend(base)
        documents = list(matched(backend, coreference.read(dev)))
        network = calibrated(head.network(), documents, backend.assets.language)
        head.pronouns, head.nouns = network.pronouns, network.nouns
    return head.to_bytes()
