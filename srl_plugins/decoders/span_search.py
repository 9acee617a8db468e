"""The dynamic program of the exact decoder, over many rows at once.

Its state is the last tag, and the set of tracked roles that are used. A span either grows word by
word and pays its role's penalty, or is a listed span, taken in one jump at its own cost. So the
time is linear in the words and the listed spans. `O` counts as role 0, with spans of one word.
"""

from typing import NamedTuple

import numpy as np

from srl_plugins.core.bio import begin_tag, is_inside, role_of

# Stands in for log 0, since the difference of two running sums must not be ∞ − ∞.
_LOWEST = -1e9


class Problem(NamedTuple):
    # (rows, words, tags)
    scores: np.ndarray
    lengths: np.ndarray
    # A span costs the less of two things. (rows, roles): its role's penalty.
    penalties: np.ndarray
    # (sentences, ends, starts): its own cost, which is ∞ unless it is listed.
    costs: np.ndarray
    # Each row's sentence.
    owners: np.ndarray
    # (tags, tags), or empty
    transitions: np.ndarray

    def of_rows(self, rows: list[int]) -> "Problem":
        lengths = self.lengths[rows]
        return self._replace(
            scores=self.scores[rows, : lengths.max()],
            lengths=lengths,
            penalties=self.penalties[rows],
            owners=self.owners[rows],
        )


class _Chart(NamedTuple):
    # (words, rows, sets, tags): the best prefix whose last span is complete, by its last tag
    closed: np.ndarray
    # (words, rows, sets, roles): the best prefix that opens a span of several words here, less
    # the role's running sum of I tags
    opened: np.ndarray


def best_paths(problem: Problem, bits: np.ndarray) -> list[list[int]]:
    """`bits` is (rows, roles). A role that has a bit occurs at most once."""
    roles = _useful_roles(problem)
    tags = np.stack([2 * roles - 1, 2 * roles], 1).ravel()[1:]
    problem = problem._replace(
        scores=problem.scores[..., tags], penalties=problem.penalties[:, roles]
    )
    # A role that is left out keeps its bit, so the sets are counted first.
    sets, bits = int(bits.sum(1).max()) + 1, bits[:, roles]
    chart = _fill(problem, bits, sets)
    paths = (_trace(problem, chart, row, own) for row, own in enumerate(bits.tolist()))
    return [tags[path].tolist() for path in paths]


def _useful_roles(problem: Problem) -> np.ndarray:
    """`O`, and the roles that beat it at some word. Any other role's span does no better than `O`s,
    unless there are transitions. That leaves about a quarter of a ready model's roles.
    """
    if problem.transitions.size:
        return np.arange(problem.penalties.shape[1])
    real = np.arange(problem.scores.shape[1]) < problem.lengths[:, None]
    words = problem.scores[real]
    best = np.maximum(words[:, 1::2], words[:, 2::2])
    return np.append(True, (best > words[:, :1]).any(0)).nonzero()[0]


def _fill(problem: Problem, bits: np.ndarray, sets: int) -> _Chart:
    rows, width, tags = problem.scores.shape
    roles, transitions = bits.shape[1], problem.transitions
    begins = np.maximum(2 * np.arange(roles) - 1, 0)
    scores = problem.scores.transpose(1, 0, 2)[:, :, None]
    penalties, words = problem.penalties[:, None], np.arange(width)

    # (words, rows, 1, roles), for each of these three
    insides, opening = scores[..., ::2].astype(np.float64), scores[..., begins].astype(np.float64)
    opening[..., 0] = np.maximum(opening[..., 0], _LOWEST)
    word_costs = problem.costs[problem.owners, words[:, None], words[:, None]]
    alone = opening - np.minimum(word_costs[..., None, None], penalties)
    if transitions.size:
        repeats = transitions.diagonal()[::2]
        insides += repeats
        opening += transitions[begins, 2 * np.arange(roles)] - repeats
    sums = np.maximum(insides, _LOWEST).cumsum(0)
    opening -= sums

    # (rows, sets, roles): the set that a span of the role was entered from, if it can have been
    used, bits = np.arange(sets)[:, None], bits[:, None]
    earlier, barred = used ^ bits, np.where(used & bits == bits, 0, -np.inf)
    every_row, every_role = np.arange(rows)[:, None, None], np.arange(roles)
    listed = np.isfinite(problem.costs[np.unique(problem.owners), :width, :width]).any(0)

    chart = _Chart(np.empty((width, rows, sets, tags)), np.empty((width, rows, sets, roles)))
    growing = np.full((rows, sets, roles), -np.inf)
    entering = np.where(used == 0, 0, growing)
    for word, (closed, opened) in enumerate(zip(*chart, strict=True)):
        if sets > 1:
            entering = np.broadcast_to(entering, barred.shape)
            entering = entering[every_row, earlier, every_role] + barred
        longer = growing - penalties
        if len(starts := listed[word, :word].nonzero()[0]):
            jumps = chart.opened[starts]
            jumps -= problem.costs[problem.owners, word, starts[:, None]][..., None, None]
            np.maximum(longer, jumps.max(0), out=longer)
        np.add(longer, sums[word], out=closed[..., ::2])
        single = entering + alone[word]
        closed[..., 0], closed[..., 1::2] = single[..., 0], single[..., 1:]
        np.add(entering, opening[word], out=opened)
        np.maximum(growing, opened, out=growing)
        if transitions.size:
            entering = (closed[..., None] + transitions[:, begins]).max(2)
        else:
            entering = closed.max(2, keepdims=True)
    return chart


def _trace(problem: Problem, chart: _Chart, row: int, bits: list[int]) -> list[int]:
    """From the last word back. Each choice is made again, which is cheaper than to keep all."""
    length, costs = problem.lengths[row], problem.costs[problem.owners[row]]
    closed, opened = chart.closed[:length, row], chart.opened[:length, row]
    leaders = closed.argmax(2).tolist()
    used, tag = divmod(int(closed[-1].argmax()), closed.shape[2])
    path, end = [0] * length, length - 1
    while end >= 0:
        role, start = role_of(tag), end
        if is_inside(tag):
            paid = np.minimum(costs[end, :end], problem.penalties[row, role])
            start = int((opened[:end, used, role] - paid).argmax())
        path[start : end + 1] = [begin_tag(role)] + [tag] * (end - start)
        used, end = used ^ bits[role], start - 1
        tag = leaders[end][used]
        if problem.transitions.size:
            tag = int((closed[end, used] + problem.transitions[:, path[start]]).argmax())
    return path


def obvious_paths(problem: Problem) -> list[list[int] | None]:
    """Each word's best tag, for a row where that is sure to be the best path. Most rows are so.

    Another path saves a span's cost only by changing one of its words, or the next word. That loses
    the word's lead: how far its best tag is ahead of the second. So a well-formed path wins if each
    word's lead is more than changing it could save.
    """
    scores = problem.scores
    if problem.transitions.size or scores.shape[2] < 2:
        return [None] * len(scores)
    cells = scores.reshape(-1, scores.shape[2]).copy()
    places, tags = np.arange(len(cells)), cells.argmax(1)
    best = np.maximum(cells[places, tags], _LOWEST)
    cells[places, tags] = -np.inf
    leads = (best - cells[places, cells.argmax(1)]).reshape(scores.shape[:2])
    real = np.arange(scores.shape[1]) < problem.lengths[:, None]
    paths = tags.reshape(real.shape) * real
    sure = ((leads > _savings(problem, paths)) | ~real).all(1)
    rows = zip(paths.tolist(), problem.lengths.tolist(), sure.tolist(), strict=True)
    return [path[:length] if is_sure else None for path, length, is_sure in rows]


def _savings(problem: Problem, paths: np.ndarray) -> np.ndarray:
    """(rows, words): the cost of each word's span, plus that of a span that ends just before it.
    It is ∞ at an I tag that continues nothing.
    """
    roles, inside = (paths + 1) // 2, (paths > 0) & (paths % 2 == 0)
    # (rows, words + 1): whether a word is in the span of the one before
    goes_on = np.zeros((len(paths), paths.shape[1] + 1), bool)
    goes_on[:, 1:-1] = inside[:, 1:] & (roles[:, 1:] == roles[:, :-1])
    first, last = (paths > 0) & ~goes_on[:, :-1], (paths > 0) & ~goes_on[:, 1:]
    (rows, starts), ends = first.nonzero(), last.nonzero()[1]
    costs = np.minimum(
        problem.costs[problem.owners[rows], ends, starts], problem.penalties[rows, roles[first]]
    )
    savings = np.zeros(goes_on.shape)
    savings[:, :-1][paths > 0] = costs.repeat(ends - starts + 1)
    savings[rows, ends + 1] += costs
    return np.where(first & inside, np.inf, savings[:, :-1])
