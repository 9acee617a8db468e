"""Decoding by scoring every path."""

import math
from collections import Counter
from functools import cache
from itertools import pairwise, product

import pytest

from srl_plugins.core.bio import to_spans
from srl_plugins.core.roles import arguments, is_core
from srl_plugins.modules.tag_scores import TagScores


def count_violations(tags: list[str]) -> tuple[dict[str, int], list[tuple[int, int]]]:
    """How often each constraint but syntax is broken, and the arguments' extents."""
    spans = to_spans(tags)
    roles = [span.role for span in spans]
    counts = {
        "bio": sum(tags[span.start].startswith("I-") for span in spans),
        "unique": sum(count - 1 for role, count in Counter(roles).items() if is_core(role)),
        "continuation": sum(
            role.startswith("C-") and role[2:] not in roles[:index]
            for index, role in enumerate(roles)
        ),
        "reference": sum(role.startswith("R-") and role[2:] not in roles for role in set(roles)),
    }
    return counts, [(span.start, span.end) for span in arguments(spans)]


@cache
def all_paths(tags: tuple[str, ...], length: int) -> dict:
    paths = product(range(len(tags)), repeat=length)
    return {path: count_violations([tags[tag] for tag in path]) for path in paths}


def score_paths(scores: TagScores, row: int, **penalties) -> dict[tuple[int, ...], float]:
    """Every path of finite score. `bio` is infinite unless given, and the other penalties 0."""
    penalties = {name: float(value) for name, value in {"bio": math.inf, **penalties}.items()}
    log_probs, parse = scores.log_probs[row].tolist(), scores.parses[row]
    transitions = None if scores.transitions is None else scores.transitions.tolist()
    scored = {}
    for path, (counts, extents) in all_paths(scores.tag_set.tags, scores.lengths[row]).items():
        off_parse = 0 if parse is None else sum(extent not in parse for extent in extents)
        counts = {**counts, "syntax": off_parse}
        cost = sum(penalty * counts[name] for name, penalty in penalties.items() if counts[name])
        if cost < math.inf:
            scored[path] = sum(log_probs[word][tag] for word, tag in enumerate(path)) - cost
            if transitions is not None:
                scored[path] += sum(transitions[earlier][tag] for earlier, tag in pairwise(path))
    return scored


def assert_best(decoded: list, scores: TagScores, **penalties) -> None:
    assert len(decoded) == len(scores.propositions)
    for row, result in enumerate(decoded):
        scored = score_paths(scores, row, **penalties)
        assert scored.get(tuple(result.path)) == pytest.approx(max(scored.values()), abs=1e-4)
