"""Holds a decoder to constraints that it knows nothing about.

Where its answer breaks one, taggings are tried from the best down, until one breaks none. If the
search is cut short, or runs out, arguments are dropped from the decoder's answer instead.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np

from srl_plugins.core.bio import TagSet
from srl_plugins.core.roles import arguments
from srl_plugins.decoders.constraint import Constraint, own_rules
from srl_plugins.decoders.decoder import Decoded
from srl_plugins.decoders.ranking import RoleCost, ranked_paths
from srl_plugins.decoders.scores import Scores
from srl_plugins.decoders.span_search import Problem


def obeying(
    decoded: list[Decoded],
    scores: Scores,
    problem: Callable[[], Problem],
    role_cost: Callable[[Sequence[str], bool], float],
    most: int,
) -> list[Decoded]:
    """Returns the decoder's answers, mended. `problem` and `role_cost` say how it scores a tagging.

    With no constraint but the parse's, they are as they came.
    """
    if not (rules := own_rules(scores.constraints)):
        return decoded
    names, mended = ("O", *scores.tag_set.roles), []
    cost: RoleCost = cache(lambda roles, whole: role_cost([names[role] for role in roles], whole))
    for row, best in enumerate(decoded):
        violation = partial(_violation, scores, row, rules)
        path, bound_hit = best.path, best.notes.get("bound_hit", False)
        if violation(path):
            ranked = ranked_paths(problem(), row, cost, most)
            found = next((each for each in ranked if each is None or not violation(each)), [])
            bound_hit = found is None
            path = found or _thinned(
                path, scores.log_probs[row], scores.tag_set, violation, role_cost
            )
        notes = {"bound_hit": bound_hit, "constraint_broken": violation(path) > 0}
        mended.append(Decoded(path, best.notes | notes))
    return mended


def _violation(scores: Scores, row: int, rules: Sequence[Constraint], path: list[int]) -> float:
    return scores.violation(row, path, rules) or 0.0


def _thinned(
    path: list[int],
    log_probs: np.ndarray,
    tag_set: TagSet,
    violation: Callable[[list[int]], float],
    role_cost: Callable[[Sequence[str], bool], float],
) -> list[int]:
    """Drops one argument at a time: the one that helps most, or else the least likely. Returns the
    first of the taggings on the way that has the least violation.
    """
    words, best = np.arange(len(path)), path
    while violation(best):
        thinner = [
            path[:start] + [0] * (end + 1 - start) + path[end + 1 :]
            for _, start, end in arguments(tag_set.decode(path))
        ]
        allowed = [
            each
            for each in thinner
            if role_cost([span.role for span in tag_set.decode(each)], True) < np.inf
        ]
        if not allowed:
            break
        path = min(allowed, key=lambda each: (violation(each), -log_probs[words, each].sum()))
        best = min(best, path, key=violation)
    return best
