"""From the parser head's scores, whichever backend gave them, to trees."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Protocol

import numpy as np

from srl_plugins.core.dependencies import ROOT, DependencyTree
from srl_plugins.decoders.trees import best_tree

# Choosing parents is quadratic, so a longer sentence is parsed in stretches of so many words.
LONGEST = 256


class ParserScores(Protocol):
    """Words are counted through a batch, with its sentences end to end."""

    relations: Sequence[str]
    word_classes: Sequence[str]

    def class_logits(self) -> np.ndarray:
        """Returns (words, word classes)."""

    def arc_logits(self, start: int, end: int) -> np.ndarray:
        """Returns (children, parents) for a slice of the words. The root is its own parent."""

    def relation_logits(self, parents: np.ndarray) -> np.ndarray:
        """Returns (words, relations), given each word's parent."""


def read_trees(scores: ParserScores, starts: Sequence[int]) -> list[DependencyTree]:
    """`starts` has each sentence's first word, and then the count of words."""
    forests = [_parents(scores, start, end) for start, end in pairwise(starts)]
    local = np.concatenate(forests)
    is_root, origins = local == ROOT, np.repeat(starts[:-1], np.diff(starts))
    logits = scores.relation_logits(np.where(is_root, np.arange(len(local)), local + origins))
    # Where the treebank has a relation for the root, the root has it, and no other word does.
    for number, relation in enumerate(scores.relations):
        if relation.casefold() == "root":
            logits[:, number] = np.where(is_root, np.inf, -np.inf)
    relations = [scores.relations[number] for number in logits.argmax(1).tolist()]
    classes = [scores.word_classes[number] for number in scores.class_logits().argmax(1).tolist()]
    return [
        DependencyTree.from_classes(parents, relations[start:end], classes[start:end])
        for parents, (start, end) in zip(forests, pairwise(starts), strict=True)
    ]


def _parents(scores: ParserScores, start: int, end: int) -> list[int]:
    """The root of each later stretch goes under that of the first."""
    parents = best_tree(scores.arc_logits(start, min(start + LONGEST, end)))
    root = parents.index(ROOT)
    for first in range(start + LONGEST, end, LONGEST):
        stretch = best_tree(scores.arc_logits(first, min(first + LONGEST, end)))
        parents += [root if parent == ROOT else parent + first - start for parent in stretch]
    return parents
