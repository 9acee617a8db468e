"""Runs a model's encoder and parser over documents whose mentions are marked, and matches the marks
with the candidates that it finds. Training and scoring a linking head both start here.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora.coreference import Marked, MarkedDocument
from srl_plugins.labelling.backend import Backend
from srl_plugins.labelling.bulk.buffering import buffered
from srl_plugins.labelling.store.heads import Head
from srl_plugins.meaning.entities.candidates import NAME, Candidate, find_candidates
from srl_plugins.meaning.entities.network import inputs_of
from srl_plugins.meaning.facts.reconcile.parse import Parse


class Matched(NamedTuple):
    """One sentence. `inputs` has a row for each candidate, and `marks` its mention if it
    has one.
    """

    words: tuple[str, ...]
    candidates: list[Candidate]
    inputs: np.ndarray
    marks: list[Marked | None]


def matched(backend: Backend, documents: Sequence[MarkedDocument]) -> Iterator[list[Matched]]:
    """Yields each document's sentences."""
    for group in buffered(documents, lambda document: sum(map(len, document.sentences))):
        sentences = [Sentence(words) for document in group for words in document.sentences]
        found: dict[int, tuple[Parse, np.ndarray]] = {}
        for batch in backend.batches(sentences):
            encoded = backend.encode([sentences[at] for at in batch])
            names = encoded.names() if Head.NAMES in backend.heads else [None] * len(batch)
            for at, tree, own, vectors in zip(
                batch, encoded.trees(), names, encoded.word_vectors(), strict=True
            ):
                words, language = sentences[at].words, backend.assets.language
                annotation = Annotation(words, language=language, tree=tree, names=own)
                found[at] = Parse(annotation), vectors
        parsed = (found[at] for at in range(len(sentences)))
        for document in group:
            marks: list[list[Marked]] = [[] for _ in document.sentences]
            for mention in document.mentions:
                marks[mention.sentence].append(mention)
            yield [_match(backend, *next(parsed), mentions) for mentions in marks]


def _match(backend: Backend, parse: Parse, vectors: np.ndarray, mentions: list[Marked]) -> Matched:
    """A mention goes to the highest candidate in it that no narrower mention has."""
    candidates = find_candidates(parse)
    heads = [candidate.head for candidate in candidates]
    # A title may stand beside its name in the tree, and not under it.
    ranks = {one.head: (parse.depths[one.head], one.kind != NAME) for one in candidates}
    taken: dict[int, Marked] = {}
    for mention in sorted(mentions, key=lambda mention: mention.end - mention.start):
        within = [head for head in heads if mention.start <= head <= mention.end]
        # A surname alone may be marked, where the tree has the whole name.
        around = [
            one.head for one in candidates if one.start <= mention.start <= mention.end <= one.end
        ]
        if within or (around and parse.kinds[mention.end] == "flat"):
            taken.setdefault(min(within or around[-1:], key=ranks.__getitem__), mention)
    inputs = np.zeros((0, 3 * vectors.shape[1]))
    if candidates:
        inputs = inputs_of(candidates, parse.words, vectors, backend.embed)
    return Matched(parse.words, candidates, inputs.astype(np.float16), list(map(taken.get, heads)))
