"""Tells an agreement from a story, by the weight of what a document has said so far.

In an agreement `will` lays a duty and `may` gives a right. In a story they do not. No sentence
settles it for good: each adds its evidence, and later ones may outweigh it.
"""

from srl_plugins.core.annotation import AGREEMENT, STORY, Annotation
from srl_plugins.core.dependencies import ROOT
from srl_plugins.meaning.facts.reconcile.clauses import graph_of
from srl_plugins.meaning.facts.reconcile.graph import Graph
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.subjects import says_things
from srl_plugins.meaning.facts.reconcile.tree import PAST
from srl_plugins.meaning.faults import contained

# A title is among the first sentences, and has few words.
_TITLE_SENTENCES, _TITLE_WORDS = 3, 12
# The bounds of the weight. A document is an agreement from `_ENOUGH` up, and a story under 0.
_LEAST, _ENOUGH, _MOST = -3, 2, 8


class Genre:
    def __init__(self) -> None:
        self._weight = 0

    def add(self, annotation: Annotation) -> None:
        """Sets the sentence's `genre`."""
        evidence = contained(_evidence, annotation, 0) if annotation.words else 0
        # A contract's recitals are in the past tense, and its own name outweighs them.
        start = max(self._weight, 0) if evidence > _ENOUGH else self._weight
        self._weight = min(max(start + evidence, _LEAST), _MOST)
        is_agreement = self._weight >= _ENOUGH or (self._weight > 0 and evidence > 0)
        annotation.genre = AGREEMENT if is_agreement else STORY if self._weight < 0 else None


def _evidence(annotation: Annotation) -> int:
    """Returns how much a sentence speaks for an agreement, or if it is negative, for a story."""
    graph = graph_of(annotation)
    parse, known = graph.parse, graph.parse.known
    root = graph.clauses[parse.children[ROOT][0]]
    if _reports(graph):
        return -2
    if named := _names_itself(parse):
        return max(named, _ENOUGH * parse.is_one_of(root.head, known.enactings))
    is_short = len(parse.words) <= _TITLE_WORDS and not root.is_finite and not root.frame
    is_title = is_short and (annotation.source.sentence_number or 0) <= _TITLE_SENTENCES
    if is_title and not known.agreements.isdisjoint(parse.lower):
        return _ENOUGH
    if parse.has(root.tensed, PAST) and root.is_finite:
        return -1
    subject = "" if root.subject is None else parse.lower[root.subject]
    return int(subject not in known.first_persons and not known.legalese.isdisjoint(parse.lower))


def _reports(graph: Graph) -> bool:
    """Whether it tells what someone said, as news does."""
    parse = graph.parse
    return any(
        parse.is_one_of(clause.head, parse.known.tellings) and says_things(parse, clause.head)
        for clause in graph.clauses.values()
        if clause.is_finite
        and clause.modal is None
        and parse.kinds[clause.head] in ("root", "parataxis")
    )


def _names_itself(parse: Parse) -> int:
    """Returns the weight of `this Agreement` or `this tenancy agreement`, or 0 if it has none."""
    known, lower = parse.known, parse.lower
    for word in (word for word, text in enumerate(lower) if text in known.agreements):
        if not known.demonstratives.isdisjoint(lower[max(word - 2, 0) : word]):
            return 1 if parse.words[word].islower() else _ENOUGH + 1
    return 0
