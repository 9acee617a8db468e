"""The file of a factuality head: its weights, with its labels and its calibration as metadata."""

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError, safe_open

from srl_plugins.core.errors import InputError
from srl_plugins.core.facts import ASKED, DENIED, REPORTED, STANCES, SUPPOSED
from srl_plugins.labelling.store.calibration import Scaling
from srl_plugins.labelling.store.exported import Exported
from srl_plugins.meaning.facts.factuality import Query

# Format 1 names its cues otherwise. It also has a rough parser, which nothing reads.
FORMAT_VERSION = 2
_KEY = "factuality"


@dataclass
class StoredHead:
    weights: dict[str, np.ndarray]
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


def event_arrays(
    queries: Sequence[Sequence[Query]], starts: Sequence[int], numbers: Mapping[str, int]
) -> tuple[np.ndarray, np.ndarray]:
    """Returns what a head reads of each sentence's queries: (events, 2), the rows of each one's
    word and parent, given the rows at which the sentences start; and (events, cues), the numbers of
    its cues. A cue that the head does not know counts as padding.
    """
    rows = [
        (start + query.word, start + query.parent)
        for start, asked in zip(starts, queries, strict=False)
        for query in asked
    ]
    cues = [[numbers.get(cue, 0) for cue in query.cues] for asked in queries for query in asked]
    width = max(1, *map(len, cues))
    padded = [row + [0] * (width - len(row)) for row in cues]
    return np.array(rows, np.int64), np.array(padded, np.int64)


def fingerprint(exported: Exported) -> str:
    """Any training changes it, and the precision of an export does not."""
    return f"{zlib.crc32(exported.weights['predicate_finder.output.weight'].tobytes()):08x}"


def _from_format_1(head: StoredHead) -> StoredHead:
    """Each cue for a clause's meaning gets the weights of the cues that said the same. Those had a
    status: it holds (`+`), fails (`-`), is open (`?`) or is reported (`~`).
    """
    table, rows = head.weights["cue.weight"], {}
    numbers = {cue: number for number, cue in enumerate(head.cues)}
    modalities = (None, "obligation", "permission", "possibility", "ability", "future")
    for stance, rests, negated, modality in product(STANCES, *[(False, True)] * 2, modalities):
        if stance in (SUPPOSED, ASKED) or modality == "possibility":
            status = "?"
        elif negated != (stance == DENIED):
            status = "-"
        else:
            status = "?" if modality else "~" if stance == REPORTED else "+"
        cues = [f"status {status}", f"status {status} {negated} {modality}"]
        cues += [f"supposed False {rests}", f"end {stance == ASKED} True"]
        known = [numbers[cue] for cue in cues if cue in numbers]
        rows[f"meaning {stance} {rests} {negated:d} {modality}"] = table[known].sum(0)
    weights = head.weights | {"cue.weight": np.vstack([table, *rows.values()])}
    return replace(head, weights=weights, cues=[*head.cues, *rows])


def read_head(file: Path, exported: Exported) -> StoredHead:
    advice = "Train the head again, or delete the file"
    try:
        with safe_open(file, "np") as tensors:
            described = json.loads(tensors.metadata()[_KEY])
        if (version := described["format"]) > FORMAT_VERSION:
            raise ValueError(f"its format is {version}, and this release reads {FORMAT_VERSION}")
        calibration = Scaling(*map(float, described["calibration"]))
        weights = safetensors.numpy.load_file(file)
        head = StoredHead(weights, described["cues"], described["model"], calibration)
        head = _from_format_1(head) if version == 1 else head
    except (ValueError, LookupError, TypeError, AttributeError, SafetensorError) as error:
        raise InputError(f"{file.name} is truncated or damaged: {error}. {advice}") from None
    if head.model != fingerprint(exported):
        raise InputError(f"{file.name} was trained over another model. {advice}")
    return head
