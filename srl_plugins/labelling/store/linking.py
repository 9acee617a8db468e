"""The file of a linking head: its weights, with its features and its trust as metadata."""

import json
from dataclasses import dataclass

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from srl_plugins.core.errors import InputError
from srl_plugins.labelling.store.calibration import Scaling
from srl_plugins.labelling.store.exported import Exported
from srl_plugins.labelling.store.factuality import fingerprint
from srl_plugins.meaning.entities.network import Network
from srl_plugins.meaning.entities.trust import UNCALIBRATED, Trust
from srl_plugins.meaning.entities.window import PAIR_FEATURES

FORMAT_VERSION = 2
_HEADER = "header"


@dataclass
class StoredLinking:
    weights: dict[str, np.ndarray]
    # The first stands for any other.
    features: list[str]
    # The `fingerprint` of the model that it was trained over.
    model: str
    pronouns: Trust = UNCALIBRATED
    nouns: Trust = UNCALIBRATED

    def to_bytes(self) -> bytes:
        described = {key: value for key, value in vars(self).items() if key != "weights"}
        header = json.dumps(described | {"format": FORMAT_VERSION}).encode()
        halved = {
            name: np.ascontiguousarray(array, np.float16) for name, array in self.weights.items()
        }
        return safetensors.numpy.save(halved | {_HEADER: np.frombuffer(header, np.uint8)})

    @classmethod
    def from_bytes(cls, content: bytes) -> "StoredLinking":
        try:
            weights = safetensors.numpy.load(content)
            described = json.loads(weights.pop(_HEADER).tobytes())
            if (version := described["format"]) > FORMAT_VERSION:
                raise ValueError(
                    f"its format is {version}, and this release reads {FORMAT_VERSION}"
                )
            read = _trust_of_format_1 if version == 1 else _trust
            trusts = [read(*described[kind]) for kind in ("pronouns", "nouns")]
            return cls(weights, described["features"], described["model"], *trusts)
        except (ValueError, LookupError, TypeError, SafetensorError) as error:
            raise InputError(
                f"the linking head is truncated or damaged: {error}. Train it again, or delete it"
            ) from None

    def network(self) -> Network:
        weights = {name: array.astype(np.float32) for name, array in self.weights.items()}
        # The features that it never learnt count for nothing.
        unknown = max(0, PAIR_FEATURES - len(weights["pair.weight"]))
        weights["pair.weight"] = np.pad(weights["pair.weight"], ((0, unknown), (0, 0)))
        numbers = {feature: number for number, feature in enumerate(self.features)}
        return Network(weights, numbers, self.pronouns, self.nouns)


def _trust(weights: dict[str, float], threshold: float) -> Trust:
    return Trust({cue: float(weight) for cue, weight in dict(weights).items()}, float(threshold))


def _trust_of_format_1(numbers: list[float], least: float) -> Trust:
    """It weighed only the network's probability, and its threshold was on that."""
    scaling = Scaling(*map(float, numbers))
    weights = dict(zip(("guess odds", "guess", "guess log"), scaling, strict=True))
    return Trust({**UNCALIBRATED.weights, **weights}, scaling(least) if least <= 1 else least)


def read_linking(exported: Exported) -> StoredLinking:
    assert exported.linking_file
    head = StoredLinking.from_bytes(exported.linking_file.read_bytes())
    if head.model != fingerprint(exported):
        raise InputError(
            f"{exported.linking_file.name} was trained over another model. Train the head again, "
            "or delete the file"
        )
    return head
