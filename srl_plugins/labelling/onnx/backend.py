"""The backend that serves exported models."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from srl_plugins.core.bio import TagSet
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.sentence import Proposition, Sentence, Span
from srl_plugins.decoders.scores import Scores
from srl_plugins.labelling.excerpts import Excerpt
from srl_plugins.labelling.naming import read_names
from srl_plugins.labelling.onnx.encoder import OnnxEncoder
from srl_plugins.labelling.onnx.factuality import OnnxFactuality
from srl_plugins.labelling.onnx.fit import fitting
from srl_plugins.labelling.onnx.heads import OnnxHeads
from srl_plugins.labelling.onnx.parser import OnnxParser, OnnxParserScores
from srl_plugins.labelling.onnx.taggers import OnnxTagger
from srl_plugins.labelling.parsing import read_trees
from srl_plugins.labelling.store.exported import Exported
from srl_plugins.labelling.store.factuality import read_head
from srl_plugins.labelling.store.heads import Head
from srl_plugins.labelling.store.linking import read_linking
from srl_plugins.meaning.facts.factuality import Query

_PIECES_A_BATCH = 2048


class OnnxBackend:
    def __init__(self, exported: Exported, threads: int | None = None) -> None:
        self.assets, self.span_rule = exported.assets, exported.span_rule
        self.heads = exported.heads
        with fitting(exported):
            self.tag_set = TagSet(exported.roles, self.assets.unique_roles)
            self.transitions = exported.weights.get("transitions", np.empty((0, 0), np.float32))
            self.encoder, self.word_heads = OnnxEncoder(exported, threads), OnnxHeads(exported)
            self.parser = OnnxParser(exported) if Head.PARSER in self.heads else None
            self.tagger = OnnxTagger(exported, threads)
            file = exported.factuality_file
            self.factuality = OnnxFactuality(read_head(file, exported)) if file else None
            self.linking = read_linking(exported).network() if exported.linking_file else None
            self._try_out()

    def _try_out(self) -> None:
        """The decoders are compiled and check no bounds, so the shapes are checked here."""
        sentence, tags = Sentence(("a", "b"), (Proposition(0),)), len(self.tag_set)
        encoded = self.encode([sentence])
        if self.parser:
            encoded.trees()
        if Head.NAMES in self.heads:
            encoded.names()
        scores = encoded.score([Excerpt(0, 0, sentence)])
        if scores.log_probs.shape[2] != tags or self.transitions.shape not in (
            (0, 0),
            (tags, tags),
        ):
            raise ValueError("the roles are not those of the tagger")

    def embed(self, words: Sequence[str]) -> np.ndarray:
        return self.encoder.embed(words)

    def batches(self, sentences: Sequence[Sentence]) -> list[list[int]]:
        """In order of length, so that many sentences of a batch share a run of the encoder."""
        split = self.encoder.pieces.split
        sizes = [sum(map(len, map(split, sentence.words))) for sentence in sentences]
        batches: list[list[int]] = []
        room = 0
        for index in sorted(range(len(sizes)), key=sizes.__getitem__):
            if room <= 0:
                batches.append([])
                room = _PIECES_A_BATCH
            batches[-1].append(index)
            room -= sizes[index]
        return batches

    def encode(self, sentences: Sequence[Sentence]) -> "OnnxBatch":
        return OnnxBatch(self, sentences)


class OnnxBatch:
    cells_a_call = 4096

    def __init__(self, backend: OnnxBackend, sentences: Sequence[Sentence]) -> None:
        self._backend, self.heads = backend, backend.heads
        self._vectors = backend.encoder([sentence.words for sentence in sentences])
        self._starts = np.cumsum([0, *(len(sentence.words) for sentence in sentences)])
        if backend.parser:
            self.parser_scores = OnnxParserScores(
                backend.parser, self._vectors, self._starts.tolist()
            )
            self._vectors = self.parser_scores.vectors

    def trees(self) -> list[DependencyTree]:
        return read_trees(self.parser_scores, self._starts.tolist())

    def name_logits(self) -> list[np.ndarray]:
        return np.split(self._backend.word_heads.name_logits(self._vectors), self._starts[1:-1])

    def names(self) -> list[tuple[Span, ...]]:
        return list(map(read_names, self.name_logits()))

    def factuality(self, queries: Sequence[Sequence[Query]]) -> list[float]:
        assert self._backend.factuality
        return self._backend.factuality(self._vectors, self._starts.tolist(), queries)

    def word_vectors(self) -> list[np.ndarray]:
        return np.split(self._vectors, self._starts[1:-1])

    @cached_property
    def _predicate_probabilities(self) -> list[np.ndarray]:
        probabilities = self._backend.word_heads.predicate_probabilities(self._vectors)
        return np.split(probabilities, self._starts[1:-1])

    def predicate_probabilities(self) -> list[np.ndarray]:
        return self._predicate_probabilities

    def head_scores(self) -> list[np.ndarray] | None:
        scores = self._backend.word_heads.head_scores(self._vectors)
        return None if scores is None else np.split(scores, self._starts[1:-1])

    def roleset_logits(self, sentences: Sequence[Sentence]) -> list[dict[str, float]] | None:
        return self._backend.word_heads.roleset_logits(self._vectors, self._starts, sentences)

    def score(self, group: Sequence[Excerpt]) -> Scores:
        parts = [
            self._vectors[self._starts[source] + offset :][: len(sentence.words)]
            for source, offset, sentence in group
        ]
        backend, sentences = self._backend, [excerpt.sentence for excerpt in group]
        log_probs, spans = backend.tagger(np.concatenate(parts), sentences)
        frames = backend.assets.frames
        return Scores(log_probs, sentences, backend.tag_set, backend.transitions, frames, spans)
