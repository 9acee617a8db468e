"""What the pipeline needs of whatever runs the weights: torch, or ONNX Runtime."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from srl_plugins.core.bio import TagSet
from srl_plugins.core.sentence import Sentence
from srl_plugins.decoders.scores import Rows
from srl_plugins.facts.factuality import Query
from srl_plugins.facts.syntax import Syntax
from srl_plugins.labelling.excerpts import Excerpt
from srl_plugins.store.assets import Assets


class Judge(Protocol):
    """A batch of sentences that has been through the factuality head."""

    syntax: list[Syntax]

    def factuality(self, queries: Sequence[Sequence[Query]]) -> list[float]:
        """For each query of each sentence, in order."""


class Encoded(Protocol):
    """A batch of sentences that has been through the encoder.

    It may also have a `judge`, if the model has a factuality head, and `finds_predicates = False`.
    """

    # How many pairs of predicate and word the tagger should take at once.
    cells_a_call: int

    def predicate_probabilities(self) -> list[np.ndarray]:
        """For each sentence, (words, kinds of predicate)."""

    def roleset_logits(self, sentences: Sequence[Sentence]) -> list[dict[str, float]] | None:
        """Each proposition's candidates, in the same sentences. None with no roleset head."""

    def head_scores(self) -> list[np.ndarray] | None:
        """For each sentence, (words,): a span's head has its highest. None with no head finder."""

    def score(self, group: Sequence[Excerpt]) -> Rows:
        """The tag scores and span scores of stretches of the sentences."""


class Backend(Protocol):
    tag_set: TagSet
    assets: Assets
    # Which spans of a tree the model takes for parse spans.
    span_rule: str

    def batches(self, sentences: Sequence[Sentence]) -> list[list[int]]:
        """The sentences' indices, in batches that it runs well."""

    def encode(self, sentences: Sequence[Sentence]) -> Encoded:
        """Every sentence has a word."""
