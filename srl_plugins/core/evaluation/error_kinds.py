"""Sorts the differences between gold and predicted arguments by kind."""

from collections import Counter

from srl_plugins.core.evaluation.scoring import Argument

KINDS = ("missed", "spurious", "wrong_label", "wrong_bounds")
NONE = "(none)"


class ErrorKinds:
    """`confusion` counts pairs of a gold and a predicted label.

    The same bounds make a wrong label, and the same label with an overlap makes wrong bounds.
    Whatever is left of gold is missed, and of the prediction spurious.
    """

    def __init__(self) -> None:
        self.counts = dict.fromkeys(KINDS, 0)
        self.confusion: Counter[tuple[str, str]] = Counter()

    def add(self, wanted: set[tuple[int, Argument]], found: set[tuple[int, Argument]]) -> None:
        missed, spurious = sorted(wanted - found), sorted(found - wanted)
        for kind in ("wrong_label", "wrong_bounds"):
            for gold in list(missed):
                if own := next((each for each in spurious if _kind(gold, each) == kind), None):
                    missed.remove(gold)
                    spurious.remove(own)
                    self._count(kind, gold[1][0], own[1][0])
        for _, (role, _) in missed:
            self._count("missed", role, NONE)
        for _, (role, _) in spurious:
            self._count("spurious", NONE, role)

    def _count(self, kind: str, gold: str, predicted: str) -> None:
        self.counts[kind] += 1
        self.confusion[gold, predicted] += 1


def _kind(gold: tuple[int, Argument], own: tuple[int, Argument]) -> str | None:
    (role, pieces), (own_role, own_pieces) = gold[1], own[1]
    if gold[0] != own[0]:
        return None
    if pieces == own_pieces:
        return "wrong_label"
    overlap = any(a <= d and c <= b for a, b in pieces for c, d in own_pieces)
    return "wrong_bounds" if overlap and role == own_role else None
