"""Reads judged sentences, and runs a finished model over them once, for its factuality head."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Union

import numpy as np
from allennlp.data import DatasetReader, Instance
from allennlp.data.fields import MetadataField

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.evaluation.factuality import JUDGEMENT_KEY, SUREST
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.formats.corpora.conll.word_rows import Block, read_blocks
from srl_plugins.labelling.onnx.backend import OnnxBackend
from srl_plugins.labelling.options import array_decoder
from srl_plugins.labelling.steps import Batch, steps_for
from srl_plugins.labelling.store import ready
from srl_plugins.labelling.store.exported import Exported, is_exported, read_exported
from srl_plugins.meaning.facts.factuality import Query
from srl_plugins.meaning.facts.reading import queries_of

CUE_NAMESPACE = "cues"
_COLUMNS = 10


@dataclass
class Judged:
    words: tuple[str, ...]
    # By word, from −3 to 3.
    judgements: dict[int, float]
    tree: DependencyTree | None


class Event(NamedTuple):
    query: Query
    judgement: float
    # Whether it is the judged word's own, and not its copula's.
    is_own: bool


@dataclass
class Example:
    vectors: np.ndarray
    events: list[Event]

    def __len__(self) -> int:
        return len(self.vectors)


class ExampleField(MetadataField):
    __slots__ = ()

    def count_vocab_items(self, counter: dict[str, dict[str, int]]) -> None:
        for event in self.metadata.events:
            for cue in event.query.cues:
                counter[CUE_NAMESPACE][cue] += 1


@DatasetReader.register("srl_factuality")
class FactualityReader(DatasetReader):
    """
    # Parameters

    model : A ready model's name, or an exported model's folder.
    extra_path : A file of more judged sentences, or a list of such files. They are read after any
        other. Give it only to the reader of the training data.
    """

    def __init__(
        self, model: str, extra_path: Union[str, list[str], None] = None, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        self._model = model
        self._extra_paths = [extra_path] if isinstance(extra_path, str) else extra_path or []

    @cached_property
    def _opened(self) -> tuple[OnnxBackend, Any]:
        exported = without_head(self._model)
        return OnnxBackend(exported), array_decoder(exported.config["decoder"], {})

    def _read(self, file_path: str) -> Iterator[Instance]:
        for path in (file_path, *self._extra_paths):
            for example in self.examples(read_judged(Path(path))):
                yield Instance({"examples": ExampleField(example)})

    def examples(self, judged: Sequence[Judged]) -> Iterator[Example]:
        backend, decoder = self._opened
        sentences = [
            Sentence(given.words, tuple(map(Proposition, sorted(given.judgements))))
            for given in judged
        ]
        for batch in backend.batches(sentences):
            part = [sentences[at] for at in batch]
            encoded = backend.encode(part)
            blank = [Annotation(given.words, language=backend.assets.language) for given in part]
            done = Batch(backend, decoder, (), part, encoded, blank)
            for step in steps_for(backend.heads):
                step.run(done)
            for at, vectors, reading in zip(
                batch, encoded.word_vectors(), done.readings, strict=True
            ):
                # The rules failed on it, and `contained` has said so.
                if reading is None:
                    continue
                queries = dict(zip(reading.parse.frames, queries_of(reading), strict=True))
                yield to_example(judged[at], vectors, queries)


def without_head(model: str) -> Exported:
    folder = ready.resolve(model)
    if not is_exported(folder):
        raise InputError("expected a ready model's name, or a folder from `srl export`", folder)
    return replace(read_exported(folder), factuality_file=None, linking_file=None)


def to_example(judged: Judged, vectors: np.ndarray, queries: dict[int, Query]) -> Example:
    """Of `is cold` the corpus judges `cold`. The frame of `is` learns the same judgement."""
    tree, events = judged.tree, []
    for word, judgement in judged.judgements.items():
        events.append(Event(queries[word], judgement, True))
        copulas = [at for at in tree.children[word] if tree.relations[at] == "cop"] if tree else []
        for copula in copulas:
            if copula in queries and queries[copula] != queries[word]:
                events.append(Event(queries[copula], judgement, False))
    return Example(vectors.astype(np.float16), events)


def read_judged(path: Path) -> list[Judged]:
    sentences = list(map(_judged, read_blocks(path)))
    with located(path):
        if not any(sentence.judgements for sentence in sentences):
            raise InputError(f"no word has `{JUDGEMENT_KEY}=` in its last column")
    return [sentence for sentence in sentences if sentence.judgements]


def _judged(block: Block) -> Judged:
    judgements = {}
    for at, row in enumerate(block.rows):
        if len(row) != _COLUMNS:
            raise block.error(at, f"expected the {_COLUMNS} columns of CoNLL-U, not {len(row)}")
        for key, _, value in (entry.partition("=") for entry in row[-1].split("|")):
            if key == JUDGEMENT_KEY:
                judgements[at] = _number(value)
                if not abs(judgements[at]) <= SUREST:
                    raise block.error(at, f"{key} must be from -3 to 3, not {value!r:.40}")
    return Judged(block.column(1), judgements, block.tree(6, 7))


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
