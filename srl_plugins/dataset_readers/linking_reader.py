"""Reads marked documents, and runs a finished model over them once, for its linking head."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any, Optional

import numpy as np
from allennlp.data import DatasetReader, Instance
from allennlp.data.fields import MetadataField

from srl_plugins.core.entities import TYPES
from srl_plugins.core.errors import InputError
from srl_plugins.dataset_readers.factuality_reader import without_head
from srl_plugins.formats.corpora import coreference
from srl_plugins.formats.corpora.coreference import ALL, ONE, Marked, MarkedDocument
from srl_plugins.labelling.marked import Matched, matched
from srl_plugins.labelling.onnx.backend import OnnxBackend
from srl_plugins.labelling.store.heads import Head
from srl_plugins.meaning.entities.candidates import NAME, PRONOUN, Candidate
from srl_plugins.meaning.entities.window import NEAR, Window

FEATURE_NAMESPACE = "candidate_features"
# A document is cut into examples that each teach so many candidates.
_LESSONS = 60


@dataclass
class Example:
    inputs: np.ndarray
    features: list[tuple[str, ...]]
    # Each candidate's index in `TYPES`, or -1.
    types: np.ndarray
    # The candidates that it teaches, whether each is a pronoun, and whether it may be a first
    # mention.
    taught: np.ndarray
    is_pronoun: np.ndarray
    is_new: np.ndarray
    # (pairs, 2 + features), as the head reads them, and whether each is a right link.
    pairs: np.ndarray
    is_right: np.ndarray
    # Whether its document marks one pronoun, which was chosen for being hard.
    is_asked: bool


class ExampleField(MetadataField):
    __slots__ = ()

    def count_vocab_items(self, counter: dict[str, dict[str, int]]) -> None:
        for features in self.metadata.features:
            for feature in filter(None, features):
                counter[FEATURE_NAMESPACE][feature] += 1


@DatasetReader.register("srl_linking")
class LinkingReader(DatasetReader):
    """
    # Parameters

    model : A ready model's name, or an exported model's folder. It needs a parser.
    extra_paths : More marked documents, which are read after any file. Give them only to the reader
        of the training data.
    extra_words : For any of those paths, the most words that are read of it, in whole documents.
        Running the model over them takes most of the time.
    repeats : How often each example of the main file is given.
    """

    def __init__(
        self,
        model: str,
        extra_paths: Optional[list[str]] = None,
        extra_words: Optional[dict[str, int]] = None,
        repeats: int = 1,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self._model, self._extra_paths, self._repeats = model, extra_paths or [], repeats
        self._extra_words = extra_words or {}

    def _read(self, file_path: str) -> Iterator[Instance]:
        backend = open_backend(self._model)
        for path in (file_path, *self._extra_paths):
            documents = coreference.read(Path(path))
            if (most := self._extra_words.get(path)) is not None:
                counts = accumulate(sum(map(len, document.sentences)) for document in documents)
                documents = documents[: sum(count <= most for count in counts)]
            for document, sentences in zip(documents, matched(backend, documents), strict=True):
                for example in examples_of(document, sentences):
                    for _ in range(self._repeats if path == file_path else 1):
                        yield Instance({"examples": ExampleField(example)})


def open_backend(model: str) -> OnnxBackend:
    exported = without_head(model)
    if Head.PARSER not in exported.heads:
        raise InputError(f"{model} has no parser, and mentions are found in its trees")
    return OnnxBackend(exported)


def examples_of(document: MarkedDocument, sentences: Sequence[Matched]) -> Iterator[Example]:
    candidates = [candidate for sentence in sentences for candidate in sentence.candidates]
    marks = [mark for sentence in sentences for mark in sentence.marks]
    lessons = list(_lessons(document, sentences, candidates, marks))
    inputs = np.concatenate([sentence.inputs for sentence in sentences])
    types = np.array([TYPES.index(mark.type) if mark and mark.type else -1 for mark in marks])
    for start in range(0, len(lessons), _LESSONS):
        taught, is_new, pairs, is_right = zip(*lessons[start : start + _LESSONS], strict=True)
        table = np.concatenate(pairs)
        used = np.unique([*taught, *table[:, 1]])
        table[:, :2] = used.searchsorted(table[:, :2])
        yield Example(
            inputs[used],
            [candidates[at].features for at in used],
            np.where(np.isin(used, taught), types[used], -1),
            used.searchsorted(np.array(taught)),
            np.array([candidates[at].kind == PRONOUN for at in taught]),
            np.array(is_new),
            table.astype(np.int16),
            np.concatenate(is_right),
            document.marks == ONE,
        )


def _lessons(
    document: MarkedDocument,
    sentences: Sequence[Matched],
    candidates: Sequence[Candidate],
    marks: Sequence[Marked | None],
) -> Iterator[tuple[int, bool, np.ndarray, np.ndarray]]:
    """Yields each candidate that the marks speak of: its index, whether it may be a first mention,
    its pairs, and which of those are right.
    """
    entities = np.array([mark.entity if mark else -1 for mark in marks])
    unknown, window = np.zeros(len(marks), bool), Window()
    if document.marks == ONE:
        entities, unknown = _spread(candidates, marks, entities)
    for sentence in sentences:
        for start in range(0, max(1, len(sentence.candidates)), NEAR):
            part = sentence.candidates[start : start + NEAR]
            if not (found := window.add(part, part)):
                continue
            numbers = np.array([seen.number for seen in found.seen])
            for at, allowed, features in zip(numbers[-len(part) :], *found[1:], strict=True):
                is_asked = (
                    marks[at] == document.mentions[-1] if document.marks == ONE else marks[at]
                )
                if not (is_asked or document.marks == ALL):
                    continue
                allowed = allowed & ~unknown[numbers]
                earlier = numbers[allowed]
                is_right = (entities[earlier] == entities[at]) & (entities[at] >= 0)
                if document.marks == ONE and not is_right.any():
                    # It is neither name, or its name comes later. Anything else may be right.
                    is_right, is_new = entities[earlier] < 0, True
                else:
                    is_new = not is_right.any()
                yield (
                    at,
                    is_new,
                    np.column_stack([earlier * 0 + at, earlier, features[allowed]]),
                    is_right,
                )


def _spread(
    candidates: Sequence[Candidate], marks: Sequence[Marked | None], entities: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Where one pronoun is marked, a name said again is taken for the same entity. Other pronouns
    of its class are unknown.
    """
    marked = [(one, mark.entity) for one, mark in zip(candidates, marks, strict=True) if mark]
    unknown = np.zeros(len(marks), bool)
    for at, candidate in enumerate(candidates):
        words = set(candidate.key)
        if marks[at] is None and candidate.kind == NAME:
            same = [entity for one, entity in marked if words <= {*one.key} or {*one.key} <= words]
            entities[at] = same[0] if len(same) == 1 else -1
        elif marks[at] is None and candidate.kind == PRONOUN:
            unknown[at] = any(one.gender == candidate.gender for one, _ in marked)
    return entities, unknown
