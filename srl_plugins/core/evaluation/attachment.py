"""Scores dependency trees, as the CoNLL 2018 shared task does: every word counts, punctuation too,
and a relation's subtype does not (`nsubj:pass` is `nsubj`).
"""

from collections import Counter
from collections.abc import Iterable

from srl_plugins.core.dependencies import DependencyTree


def attachment_scores(pairs: Iterable[tuple[DependencyTree, DependencyTree]]) -> dict[str, float]:
    """From each gold tree and the one that was found, returns the shares of words with the right
    parent (`uas`), with the right parent and relation (`las`), and with the right tag (`upos`).
    """
    right: Counter[str] = Counter()
    words = 0
    for gold, found in pairs:
        words += len(gold.parents)
        for word, parent in enumerate(gold.parents):
            attached = parent == found.parents[word]
            relations = {tree.relations[word].partition(":")[0] for tree in (gold, found)}
            right.update(uas=attached, las=attached and len(relations) == 1)
        right["upos"] += sum(map(str.__eq__, gold.tags, found.tags))
    return {name: count / words for name, count in right.items()}
