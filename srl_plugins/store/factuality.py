"""The file of a factuality head: its weights, with its labels and its calibration as metadata."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError, safe_open

from srl_plugins.core.errors import InputError
from srl_plugins.store.calibration import Scaling
from srl_plugins.store.exported import Exported

# It changes with the network's shape, and with the meaning of the cues.
FORMAT_VERSION = 1
_KEY = "factuality"


@dataclass
class StoredHead:
    weights: dict[str, np.ndarray]
    tags: list[str]
    relations: list[str]
    # The first is padding.
    cues: list[str]
    # The `fingerprint` of the model that it was trained over.
    model: str
    calibration: Scaling = Scaling(1.0, 0.0)  # noqa: RUF009

    def to_bytes(self) -> bytes:
        described = {key: value for key, value in vars(self).items() if key != "weights"}
        metadata = json.dumps(described | {"format": FORMAT_VERSION}, separators=(",", ":"))
        halved = {
            name: np.ascontiguousarray(weight, np.float16) for name, weight in self.weights.items()
        }
        return safetensors.numpy.save(halved, {_KEY: metadata})


def fingerprint(exported: Exported) -> str:
    """Any training changes it, and the precision of an export does not."""
    return f"{zlib.crc32(exported.weights['predicate_finder.output.weight'].tobytes()):08x}"


def read_head(file: Path, exported: Exported) -> StoredHead:
    advice = "Train the head again, or delete the file"
    try:
        with safe_open(file, "np") as tensors:
            described = json.loads(tensors.metadata()[_KEY])
        if (version := described.pop("format")) != FORMAT_VERSION:
            raise ValueError(f"its format is {version}, and this release reads {FORMAT_VERSION}")
        calibration = Scaling(*map(float, described.pop("calibration")))
        head = StoredHead(safetensors.numpy.load_file(file), **described, calibration=calibration)
    except (ValueError, LookupError, TypeError, AttributeError, SafetensorError) as error:
        raise InputError(f"{file.name} is truncated or damaged: {error}. {advice}") from None
    if head.model != fingerprint(exported):
        raise InputError(f"{file.name} was trained over another model. {advice}")
    return head
