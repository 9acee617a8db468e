"""Facts against CaRB, the usual benchmark of open information extraction. The last line is JSON.

GOLD is `data/gold/dev.tsv` of github.com/dair-iitd/CaRB (Bhardwaj, Aggarwal and Mausam 2019; MIT).
A tuple has three bags of words: its relation, its subject, and the rest.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from common import record

import srl_plugins

_BE = {"be", "is", "am", "are", "was", "were", "been", "being"}
_SAYING = ("said", "says", "told", "added", "adds")


class Parts(NamedTuple):
    relation: list[str]
    subject: list[str]
    rest: list[str]


def read_gold(file: Path) -> dict[str, list[Parts]]:
    gold = defaultdict(list)
    for line in file.read_text("utf-8").splitlines():
        sentence, relation, *arguments = line.strip().split("\t")
        subject, *rest = [text for text in arguments if "C: " not in text] or [""]
        gold[sentence].append(Parts(relation.split(), subject.split(), " ".join(rest).split()))
    return gold


def parts_of(fact: srl_plugins.Fact) -> Parts:
    rest = " ".join([fact.object or "", *fact.modifiers])
    return Parts(fact.relation.split(), fact.subject.split(), rest.split())


def _match(gold: Parts, found: Parts) -> tuple[float, float]:
    shared = [(Counter(a) & Counter(b)).total() for a, b in zip(gold, found, strict=True)]
    spare = Counter(found.relation) - Counter(gold.relation)
    shared[0] += "be" in spare and not _BE.isdisjoint(gold.relation)
    if not shared[0] or any(wanted and not got for wanted, got in zip(gold, found, strict=True)):
        return 0, 0
    given = sum(len(got) for wanted, got in zip(gold, found, strict=True) if wanted)
    return sum(shared) / given, sum(shared) / sum(map(len, gold))


def match(gold: Parts, found: Parts) -> tuple[float, float]:
    """Precision and recall. Who speaks and what is said may be in either order."""
    readings = [found]
    if any(word in " ".join(gold.relation) for word in _SAYING):
        readings.append(Parts(found.relation, found.rest, found.subject))
    return max(_match(gold, reading) for reading in readings)


def _paired(precisions: np.ndarray) -> float:
    """The sum over one-to-one pairs, taken best first."""
    left, total = precisions.copy(), 0.0
    for _ in range(min(left.shape)):
        row, column = np.unravel_index(left.argmax(), left.shape)
        total += left[row, column]
        left[row], left[:, column] = -1, -1
    return total


def scores(gold: list[list[Parts]], found: list[list[tuple[float, Parts]]]) -> dict[str, float]:
    """`found` has each sentence's tuples with their confidences."""
    # What each confidence adds to the sums of precision and recall, and to the count of tuples.
    gains: dict[float, np.ndarray] = defaultdict(lambda: np.zeros(3))
    for wanted, tuples in zip(gold, found, strict=True):
        pairs = np.array([[match(one, parts) for _, parts in tuples] for one in wanted])
        confidences, before = np.array([confidence for confidence, _ in tuples]), np.zeros(3)
        for least in sorted(set(confidences), reverse=True):
            kept = pairs[:, confidences >= least]
            now = np.array([_paired(kept[..., 0]), kept[..., 1].max(1).sum(), kept.shape[1]])
            gains[least] += now - before
            before = now
    sums = np.cumsum([gains[least] for least in sorted(gains, reverse=True)], 0)
    precision, recall = sums[:, 0] / sums[:, 2], sums[:, 1] / sum(map(len, gold))
    f1 = 2 * precision * recall / (precision + recall).clip(1e-9)
    heights = np.append(1, precision)
    area = (np.diff(recall, prepend=0) * (heights[1:] + heights[:-1]) / 2).sum()
    best = f1.argmax()
    figures = {"f1": f1[best], "precision": precision[best], "recall": recall[best], "area": area}
    return {
        name: round(100 * value, 1) for name, value in (figures | {"f1_of_all": f1[-1]}).items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", metavar="GOLD", type=Path)
    parser.add_argument("model", nargs="?", default="en")
    parser.add_argument("--save", type=Path, help="a results file, such as results/en.json")
    options = parser.parse_args()
    gold = read_gold(options.gold)
    results = srl_plugins.load(options.model).label([sentence.split() for sentence in gold])
    found = [[(fact.confidence, parts_of(fact)) for fact in result.facts] for result in results]
    record(scores(list(gold.values()), found), options.save, "carb_dev")


if __name__ == "__main__":
    main()
