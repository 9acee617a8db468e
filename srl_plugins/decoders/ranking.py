"""A row's well-formed taggings, from the best down.

This is A* over spans, with no states merged. The heuristic is the best score of the remaining words
under the spans' own costs, so it is exact but for what roles cost each other. `O` counts as role 0,
with spans of one word. The agenda holds only each prefix's best untried span.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np

from srl_plugins.core.bio import begin_tag, inside_tag
from srl_plugins.decoders.span_search import Problem

# Stands in for log 0, since the difference of two running sums must not be ∞ − ∞.
_LOWEST = -1e9

# Takes the numbers of a prefix's roles, and whether it is whole. Returns what they cost together,
# which no further role may lower.
RoleCost = Callable[[Sequence[int], bool], float]


class _Prefix(NamedTuple):
    path: tuple[int, ...]
    roles: tuple[int, ...]
    cost: float
    # Less that cost.
    score: float


class _Spans:
    """The spans of one row that may follow a prefix, from the most promising down."""

    def __init__(self, problem: Problem, row: int) -> None:
        self.length = int(problem.lengths[row])
        scores = np.maximum(problem.scores[row, : self.length], _LOWEST).astype(np.float64)
        self._penalties, self._costs = problem.penalties[row], problem.costs[problem.owners[row]]
        self._insides = 2 * np.arange(len(self._penalties))
        self._begins = np.maximum(self._insides - 1, 0)
        self._opening, self._sums = scores[:, self._begins], scores[:, self._insides].cumsum(0)
        self._has_crf, tags = problem.transitions.size > 0, scores.shape[1]
        self._transitions = problem.transitions if self._has_crf else np.zeros((tags, tags))
        # (words + 1, tags): the best score from this word on, after this tag
        self._to_come = np.zeros((self.length + 1, tags))
        for start in reversed(range(self.length)):
            best = self._table(start)[1].max(0)
            self._to_come[start] = (self._transitions[:, self._begins] + best).max(1)
        self._ranked = cache(self._rank)

    def _table(self, start: int) -> tuple[np.ndarray, np.ndarray]:
        """Returns each span's score, and that with the best to come: (further words, roles)."""
        further = np.arange(self.length - start)[:, None]
        gains = self._opening[start] + self._sums[start:] - self._sums[start]
        gains -= np.minimum(self._costs[start : self.length, start, None], self._penalties)
        gains[1:] += self._transitions[self._begins, self._insides]
        gains[1:] += further[:-1] * self._transitions[self._insides, self._insides]
        gains[1:, 0] = -np.inf
        last = np.where(further > 0, self._insides, self._begins)
        return gains, gains + self._to_come[start + 1 + further, last]

    def _rank(self, start: int, tag: int | None) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        entering = 0.0 if tag is None else self._transitions[tag, self._begins]
        gains, hopes = (table + entering for table in self._table(start))
        order = np.argsort(-hopes, axis=None, kind="stable")
        return order[hopes.flat[order] > _LOWEST / 2], gains, hopes

    def after(self, path: tuple[int, ...], rank: int) -> tuple[int, int, float, float] | None:
        """Returns a span's role, its words after the first, its score, and that with the best to
        come; or None past the last span.
        """
        order, gains, hopes = self._ranked(len(path), path[-1] if path and self._has_crf else None)
        if rank >= len(order):
            return None
        further, role = divmod(int(order[rank]), len(self._penalties))
        return role, further, gains.item(further, role), hopes.item(further, role)


def ranked_paths(
    problem: Problem, row: int, role_cost: RoleCost, most: int
) -> Iterator[list[int] | None]:
    """Yields at most so many taggings, best first, and then None if it gave up before the last.

    One that it begins, and that `role_cost` then rules out or puts off, counts too.
    """
    spans, age = _Spans(problem, row), count()
    # A rank of −1 marks a whole tagging. Among equals the newest comes first.
    agenda: list[tuple[float, int, _Prefix, int]] = []

    def offer(prefix: _Prefix, rank: int) -> None:
        if len(prefix.path) == spans.length:
            heapq.heappush(agenda, (-prefix.score, -next(age), prefix, -1))
        elif span := spans.after(prefix.path, rank):
            heapq.heappush(agenda, (-prefix.score - span[3], -next(age), prefix, rank))

    offer(_Prefix((), (), 0.0, 0.0), 0)
    begun = 1
    while agenda:
        *_, prefix, rank = heapq.heappop(agenda)
        if rank < 0:
            yield list(prefix.path)
            continue
        begun += rank > 0
        if begun > most:
            yield None
            return
        offer(prefix, rank + 1)
        span = spans.after(prefix.path, rank)
        assert span is not None
        role, further, gain, _ = span
        path = (*prefix.path, begin_tag(role), *[inside_tag(role)] * further)
        roles, whole = (*prefix.roles, role) if role else prefix.roles, len(path) == spans.length
        cost = role_cost(roles, whole) if role or whole else prefix.cost
        if cost < np.inf:
            offer(_Prefix(path, roles, cost, prefix.score + gain + prefix.cost - cost), 0)
