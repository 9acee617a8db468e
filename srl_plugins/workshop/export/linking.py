"""Makes the file of a trained linking head."""

from collections.abc import Mapping
from pathlib import Path

import torch

from srl_plugins.dataset_readers.linking_reader import open_backend
from srl_plugins.formats.corpora import coreference
from srl_plugins.labelling.link_scoring import outcomes_of, trust_from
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
        # A pronoun's entity depends on which nouns were linked, so theirs are fitted first.
        for name, is_pronoun in (("nouns", False), ("pronouns", True)):
            network, language = head.network(), backend.assets.language
            found = [one for parts in documents for one in outcomes_of(network, parts, language)]
            setattr(head, name, trust_from([one for one in found if one.is_pronoun == is_pronoun]))
    return head.to_bytes()
