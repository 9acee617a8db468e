"""What the pipeline needs of whatever runs the weights: torch, or ONNX Runtime."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from srl_plugins.core.bio import TagSet
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.sentence import Sentence, Span
from srl_plugins.decoders.scores import Rows
from srl_plugins.labelling.excerpts import Excerpt
from srl_plugins.labelling.parsing import ParserScores
from srl_plugins.labelling.store.assets import Assets
from srl_plugins.labelling.store.heads import Head
from srl_plugins.meaning.entities.network import Network
from srl_plugins.meaning.facts.factuality import Query


class Encoded(Protocol):
    """A batch of sentences that has been through the encoder."""

    # How many pairs of predicate and word the tagger should take at once.
    cells_a_call: int

    @property
    def heads(self) -> frozenset[Head]:
        """Those that its model has."""

    def word_vectors(self) -> list[np.ndarray]:
        """For each sentence, (words, features): what the heads read."""

    def predicate_probabilities(self) -> list[np.ndarray]:
        """For each sentence, (words, kinds of predicate)."""

    def roleset_logits(self, sentences: Sequence[Sentence]) -> list[dict[str, float]] | None:
        """Each proposition's candidates, in the same sentences. None with no roleset head."""

    def head_scores(self) -> list[np.ndarray] | None:
        """For each sentence, (words,): a span's head has its highest. None with no head finder."""

    @property
    def parser_scores(self) -> ParserScores:
        """It needs `Head.PARSER`."""

    def trees(self) -> list[DependencyTree]:
        """One for each sentence. It needs `Head.PARSER`."""

    def name_logits(self) -> list[np.ndarray]:
        """For each sentence, (words, tags of names). It needs `Head.NAMES`."""

    def names(self) -> list[tuple[Span, ...]]:
        """Returns each sentence's proper names. It needs `Head.NAMES`."""

    def factuality(self, queries: Sequence[Sequence[Query]]) -> list[float]:
        """For each query of each sentence, in order. It needs `Head.FACTUALITY`."""

    def score(self, group: Sequence[Excerpt]) -> Rows:
        """The tag scores and span scores of stretches of the sentences."""


class Backend(Protocol):
    tag_set: TagSet
    assets: Assets
    heads: frozenset[Head]
    # Which spans of a tree the model takes for parse spans.
    span_rule: str
    # It is there with `Head.LINKING`.
    linking: Network | None

    def embed(self, words: Sequence[str]) -> np.ndarray:
        """Returns (words, features): the mean embedding of each word's pieces, out of context."""

    def batches(self, sentences: Sequence[Sentence]) -> list[list[int]]:
        """The sentences' indices, in batches that it runs well."""

    def encode(self, sentences: Sequence[Sentence]) -> Encoded:
        """Every sentence has a word."""
