"""A teacher's scores on some text: a folder of safetensors files, each with many sentences.

Scores are by word and by name, so the student may have another tokenizer and other labels. Read as
a corpus, it gives the words, the teacher's predicates and its parse spans, its
dependency trees and names, and no roles.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Proposition, Sentence, Span

# Format 2 may have dependency trees. It may also have names, which earlier releases pass over.
FORMAT_VERSION = 2
ENDING = ".scores"


class Scored(NamedTuple):
    sentence: Sentence
    # (words, kinds): the predicate finder's probabilities
    kinds: np.ndarray
    # (propositions, words, a few): the likeliest tags' numbers, and their probabilities
    tags: np.ndarray
    probabilities: np.ndarray
    # For each proposition, its candidates' probabilities.
    rolesets: list[dict[str, float]]


def write(file: Path, tag_names: Sequence[str], scored: Sequence[Scored]) -> None:
    """The file appears whole, or not at all."""
    header = {"format": FORMAT_VERSION, "tags": tag_names, "sentences": list(map(_record, scored))}
    arrays: dict[str, np.ndarray] = {
        "header": np.frombuffer(json.dumps(header, separators=(",", ":")).encode(), np.uint8),
        "kinds": np.concatenate([each.kinds for each in scored]).astype(np.float16),
        "tags": np.concatenate([_cells(each.tags) for each in scored]).astype(np.int16),
        "probabilities": np.concatenate([_cells(each.probabilities) for each in scored]).astype(
            np.float16
        ),
    }
    partial = file.with_suffix(".partial")
    partial.write_bytes(safetensors.numpy.save(arrays))
    partial.replace(file)


def _record(scored: Scored) -> dict[str, Any]:
    record, tree = scored.sentence.to_json() | {"rolesets": scored.rolesets}, scored.sentence.tree
    return record | {"tree": tree.to_json()} if tree else record


def _cells(values: np.ndarray) -> np.ndarray:
    return values.reshape(-1, values.shape[2])


def read(file: Path) -> tuple[list[str], list[Scored]]:
    """The names of the tags that the scores number, and the scores."""
    try:
        arrays = safetensors.numpy.load_file(file)
        header = json.loads(arrays["header"].tobytes())
    except (SafetensorError, ValueError, KeyError) as error:
        raise InputError(f"{file}: not a teacher's scores, or truncated: {error}") from None
    if header["format"] > FORMAT_VERSION:
        raise InputError(f"{file}: its format is {header['format']}. Upgrade srl_plugins")
    scored, word, cell = [], 0, 0
    for record in header["sentences"]:
        words, spans = tuple(record["words"]), record.get("parse_spans")
        propositions = tuple(map(Proposition, record["predicates"]))
        parse = None if spans is None else frozenset(map(tuple, spans))
        tree = DependencyTree.from_json(record["tree"], len(words)) if "tree" in record else None
        names = None
        if "names" in record:
            names = tuple(
                Span(name["type"], name["start"], name["end"]) for name in record["names"]
            )
        cells = len(propositions) * len(words)
        shape = (len(propositions), len(words), arrays["tags"].shape[1])
        scored.append(
            Scored(
                Sentence(words, propositions, parse_spans=parse, tree=tree, names=names),
                arrays["kinds"][word : word + len(words)],
                arrays["tags"][cell : cell + cells].reshape(shape),
                arrays["probabilities"][cell : cell + cells].reshape(shape),
                record["rolesets"],
            )
        )
        word, cell = word + len(words), cell + cells
    return header["tags"], scored


def score_files(folder: str | Path) -> list[Path]:
    if files := sorted(Path(folder).glob(f"*{ENDING}")):
        return files
    raise InputError(f"{folder}: no *{ENDING} files. `srl teach` writes them")


def read_sentences(folder: str | Path) -> Iterator[Sentence]:
    for file in score_files(folder):
        yield from (each.sentence for each in read(file)[1])
