"""Sentences and their propositions. Spans count words, and their ends are inclusive."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from srl_plugins.core.dependencies import DependencyTree

ParseSpans = frozenset[tuple[int, int]]


class Span(NamedTuple):
    role: str
    start: int
    end: int


@dataclass(frozen=True)
class Proposition:
    """One predicate with its role spans, `V` among them, in order and without overlap.

    `heads` has each argument's head word, as a span, if a corpus or a model gave them. If it is
    `partial`, the words outside its spans are unknown.
    """

    predicate: int
    spans: tuple[Span, ...] = ()
    roleset: str | None = None
    heads: tuple[Span, ...] | None = field(default=None, compare=False)
    partial: bool = False


@dataclass(frozen=True)
class Sentence:
    """`propositions` is None when the predicates are unknown, and `parse_spans` when the tree is.

    Unless `labelled` is set, the propositions only say where the predicates are. `phrases` has
    the tree's nodes with their labels, each after those below it. Unless `all_predicates` is set,
    other words may be predicates too. `conllu` has the sentence's own comments and rows, if it came
    from such a file, with no roles in them. `names` has each proper name, with its type as its
    `role`, and is None when they are unknown.
    """

    words: tuple[str, ...]
    propositions: tuple[Proposition, ...] | None = None
    labelled: bool = False
    parse_spans: ParseSpans | None = None
    pos_tags: tuple[str, ...] | None = None
    phrases: tuple[Span, ...] | None = field(default=None, compare=False, repr=False)
    all_predicates: bool = True
    lemmas: tuple[str, ...] | None = None
    tree: DependencyTree | None = None
    conllu: tuple[str, ...] | None = field(default=None, compare=False, repr=False)
    names: tuple[Span, ...] | None = None

    def without_labels(self) -> "Sentence":
        """The words, the tree and the predicates' positions; no roles and no rolesets."""
        if self.propositions is None:
            return self
        bare = tuple(Proposition(proposition.predicate) for proposition in self.propositions)
        return replace(self, propositions=bare, labelled=False)

    def to_json(self) -> dict[str, Any]:
        """The sentence as a line of a JSON lines corpus."""
        record: dict[str, Any] = {"words": list(self.words)}
        if self.parse_spans is not None:
            record["parse_spans"] = [list(span) for span in sorted(self.parse_spans)]
        if self.labelled:
            record["verbs"] = [
                {
                    "index": proposition.predicate,
                    "roleset": proposition.roleset,
                    "arguments": [span._asdict() for span in proposition.spans],
                }
                | ({"partial": True} if proposition.partial else {})
                for proposition in self.propositions or ()
            ]
        elif self.propositions is not None:
            record["predicates"] = [proposition.predicate for proposition in self.propositions]
        if not self.all_predicates:
            record["all_predicates"] = False
        if self.names is not None:
            record["names"] = [
                {"type": kind, "start": start, "end": end} for kind, start, end in self.names
            ]
        return record
