"""What a tagger says about a batch, as NumPy arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from srl_plugins.core.bio import TagSet
from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.sentence import ParseSpans, Proposition, Sentence
from srl_plugins.decoders.constraint import DEFAULT_CONSTRAINTS, Constraint, Parse, worst_violation


class Rows:
    """One row for each proposition of each sentence, in order. There is at least one row."""

    sentences: Sequence[Sentence]
    tag_set: TagSet
    constraints: Sequence[Constraint]

    def arrays(self) -> "Scores":
        raise NotImplementedError

    def violation(
        self, row: int, path: Sequence[int], constraints: Sequence[Constraint]
    ) -> float | None:
        """Returns how badly a row's tagging breaks the worst of them, or None if none can tell."""
        given, spans = self.propositions[row], self.tag_set.decode(path[: self.lengths[row]])
        frame = Proposition(given.predicate, spans, given.roleset)
        return worst_violation(constraints, frame, self.sentences[self.owners[row]])

    @cached_property
    def propositions(self) -> list[Proposition]:
        return [each for sentence in self.sentences for each in sentence.propositions or ()]

    @cached_property
    def owners(self) -> list[int]:
        """For each row, the index of its sentence."""
        return [row for row, each in enumerate(self.sentences) for _ in each.propositions or ()]

    @cached_property
    def lengths(self) -> list[int]:
        return [len(self.sentences[owner].words) for owner in self.owners]

    @cached_property
    def parses(self) -> list[ParseSpans | None]:
        return [self.sentences[owner].parse_spans for owner in self.owners]


@dataclass
class Scores(Rows):
    # (propositions, words, tags): float32, normalised over tags, finite but arbitrary in padding
    log_probs: np.ndarray
    sentences: Sequence[Sentence]
    tag_set: TagSet
    # (tags, tags): a CRF's score for the row's tag followed by the column's; or empty
    transitions: np.ndarray = field(default_factory=lambda: np.empty((0, 0), np.float32))
    frames: RoleInventory = field(default_factory=dict)
    # (sentences, starts, ends): the constituent head's logit that the parse has the span
    span_logits: np.ndarray | None = None
    constraints: Sequence[Constraint] = DEFAULT_CONSTRAINTS

    def arrays(self) -> "Scores":
        return self

    def with_binding_parses(self) -> "Scores":
        """Returns the same rows, without their parses unless the parse's rule is a constraint."""
        if Parse in map(type, self.constraints):
            return self
        return replace(self, sentences=[replace(one, parse_spans=None) for one in self.sentences])
