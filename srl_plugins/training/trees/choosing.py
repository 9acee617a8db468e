"""Chooses the trees that `xx` learns from, and says which of their words are predicates."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.sentence import Proposition, Sentence

# A longer sentence costs more than it teaches.
LONGEST = 55
_MOST_LAPS = 2


def chosen(trees: Sequence[Sentence], words: int) -> Iterator[Sentence]:
    """Yields about so many words. A small treebank is gone through twice."""
    short = [sentence for sentence in trees if len(sentence.words) <= LONGEST]
    random.Random(0).shuffle(short)
    for sentence in short * _MOST_LAPS:
        if (words := words - len(sentence.words)) < 0:
            return
        predicates = (at for at, kind in enumerate(tree_kinds(sentence)) if kind)
        yield replace(sentence, propositions=tuple(map(Proposition, predicates)))


def tree_kinds(sentence: Sentence) -> list[PredicateKind]:
    """Verbs and copulas are predicates. A tree does not say which nouns are."""
    assert sentence.tree is not None
    return [
        PredicateKind.VERB
        if relation == "cop" or (tag == "VERB" and relation not in ("fixed", "flat"))
        else PredicateKind.NONE
        for tag, relation in zip(sentence.tree.tags, sentence.tree.relations, strict=True)
    ]
