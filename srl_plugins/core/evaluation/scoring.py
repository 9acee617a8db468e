"""Precision, recall and F1 of arguments, as CoNLL-2005's `srl-eval.pl` counts them."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from srl_plugins.core.sentence import Sentence, Span

Argument = tuple[str, tuple[tuple[int, int], ...]]


def join_continuations(spans: Iterable[Span]) -> set[Argument]:
    """Whole arguments, without the verb. `C-X` joins the latest X, or else becomes an X."""
    joined: list[tuple[str, list[tuple[int, int]]]] = []
    latest: dict[str, list[tuple[int, int]]] = {}
    for role, start, end in spans:
        base = role.removeprefix("C-")
        if base == role or base not in latest:
            latest[base] = []
            joined.append((base, latest[base]))
        latest[base].append((start, end))
    return {(role, tuple(pieces)) for role, pieces in joined if role != "V"}


class Counts(NamedTuple):
    correct: int
    predicted: int
    gold: int

    def scores(self) -> dict[str, float]:
        """Precision, recall and F1, in percent."""
        return {
            "precision": 100 * self.correct / max(self.predicted, 1),
            "recall": 100 * self.correct / max(self.gold, 1),
            "f1": 200 * self.correct / max(self.predicted + self.gold, 1),
        }


def _is_judged(found: tuple[int, Argument], gold: Sentence) -> bool:
    """Whether gold says that it is wrong, and is not just silent."""
    predicate, (_, pieces) = found
    for each in gold.propositions or ():
        if each.predicate == predicate:
            return not each.partial or any(
                start <= last and first <= end
                for _, start, end in each.spans
                for first, last in pieces
            )
    return gold.all_predicates


class Scorer:
    """Pools counts over sentences.

    Propositions pair up by predicate, so the arguments of a missed predicate are missed, and those
    of a spurious one are wrong. With `roles`, no other role counts on either side.
    """

    def __init__(self, roles: Collection[str] | None = None) -> None:
        self._roles = roles
        self._tallies: tuple[Counter[str], ...] = (Counter(), Counter(), Counter())

    def _arguments(self, sentence: Sentence, other: Sentence) -> set[tuple[int, Argument]]:
        return {
            (proposition.predicate, argument)
            for proposition in sentence.propositions or ()
            for argument in join_continuations(proposition.spans)
        }

    def sides(
        self, gold: Sentence, predicted: Sentence
    ) -> tuple[set[tuple[int, Argument]], set[tuple[int, Argument]]]:
        """The gold and the predicted arguments that count, each with its predicate."""
        wanted, found = self._arguments(gold, predicted), self._arguments(predicted, gold)
        if (roles := self._roles) is not None:
            wanted, found = ({one for one in own if one[1][0] in roles} for own in (wanted, found))
        return wanted, {each for each in found if each in wanted or _is_judged(each, gold)}

    def add(self, gold: Sentence, predicted: Sentence) -> Counts:
        """Count one sentence, and return its own counts."""
        wanted, found = self.sides(gold, predicted)
        groups = (wanted & found, found, wanted)
        for tally, group in zip(self._tallies, groups, strict=True):
            tally.update(role for _, (role, _) in group)
        return Counts(*map(len, groups))

    def overall(self) -> Counts:
        return Counts(*(tally.total() for tally in self._tallies))

    def by_label(self) -> dict[str, Counts]:
        labels = sorted(set().union(*self._tallies))
        return {label: Counts(*(tally[label] for tally in self._tallies)) for label in labels}


def predicate_scores(pairs: Iterable[tuple[Sentence, Sentence]]) -> dict[str, float]:
    """Over pairs of a gold and a predicted sentence: the F1 of the predicates' positions and, if
    both sides have rolesets, their accuracy on the predicates that both have.
    """
    correct = predicted = gold = 0
    rolesets: list[tuple[str, str | None]] = []
    for pair in pairs:
        wanted, found = (
            {each.predicate: each.roleset for each in side.propositions or ()} for side in pair
        )
        correct += len(wanted.keys() & found.keys())
        predicted, gold = predicted + len(found), gold + len(wanted)
        rolesets += [(name, found[at]) for at, name in wanted.items() if name and at in found]
    scores = {"predicate_f1": Counts(correct, predicted, gold).scores()["f1"]}
    if any(name for _, name in rolesets):
        scores["roleset_accuracy"] = 100 * sum(a == b for a, b in rolesets) / len(rolesets)
    return scores
