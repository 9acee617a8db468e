"""The best BIO tagging that repeats no core role, less a penalty for each argument off the parse.

`span_search` finds the best path that repeats none of some tracked roles. Those are only the core
roles that an earlier solution repeated, at first none. Each round solves a relaxation, so the first
solution that repeats no role is the best there is.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache, partial

import numpy as np

from srl_plugins.core.bio import TagSet, role_of
from srl_plugins.core.frames import is_forbidden
from srl_plugins.core.roles import is_unique, is_verb
from srl_plugins.decoders.decoder import ArrayDecoder, Decoded, Penalty
from srl_plugins.decoders.obeying import obeying
from srl_plugins.decoders.parse_index import MOST_SURPRISE, span_costs
from srl_plugins.decoders.scores import Rows, Scores
from srl_plugins.decoders.span_search import Problem, best_paths, obvious_paths

# One search has about so many rows × words × sets of tracked roles, to bound its memory.
_STATES_A_SEARCH = 4096


class Exact(ArrayDecoder):
    """The best well-formed tagging under the constraints, with a CRF's transitions if any.

    # Parameters

    syntax_penalty : What each argument span that is not a parse span costs, in log-probability.
        `V` and `C-V` are exempt, and so is a sentence with no parse.
    unique_core_roles : Whether a core role may occur at most once.
    constituent_weight : With no parse but a constituent head, an argument costs this many times
        its surprise: −log p of its span, capped at `MOST_SURPRISE`.
    frame_penalty : What an argument costs if the predicted roleset lacks its numbered role.
    argument_penalty : What every argument costs. It trades recall for precision.
    max_frames : The most taggings to try for a proposition that breaks one of the model's own
        constraints. Past it, the note `bound_hit` is true, and arguments are dropped instead.
    """

    def __init__(
        self,
        syntax_penalty: Penalty = "inf",
        unique_core_roles: bool = True,
        constituent_weight: float = 1.0,
        frame_penalty: Penalty = 2.0,
        argument_penalty: float = 0.0,
        max_frames: int = 1000,
    ) -> None:
        self.syntax_penalty = self.penalty("syntax_penalty", syntax_penalty)
        self.unique_core_roles = unique_core_roles
        if not 0 <= constituent_weight < np.inf:
            raise self.setting_error(f"constituent_weight must be 0 or more: {constituent_weight}")
        self.constituent_weight = constituent_weight
        self.frame_penalty = self.penalty("frame_penalty", frame_penalty)
        self.argument_penalty = self.penalty("argument_penalty", argument_penalty)
        self.max_frames = self.bound("max_frames", max_frames)

    def __call__(self, scores: Rows) -> list[Decoded]:
        problem = self.problem(scores := scores.arrays())
        decoded = self.solve(problem, scores.tag_set)
        cost = partial(self._role_cost, scores.tag_set.unique)
        return obeying(decoded, scores, lambda: problem, cost, self.max_frames)

    def _role_cost(self, named: Collection[str] | None, roles: Sequence[str], whole: bool) -> float:
        unique = [role for role in roles if self.unique_core_roles and is_unique(role, named)]
        return np.inf if len(set(unique)) < len(unique) else 0.0

    def solve(self, problem: Problem, tag_set: TagSet) -> list[Decoded]:
        unique = _unique_tags(tag_set) if self.unique_core_roles else frozenset()
        bits = np.zeros(problem.penalties.shape, np.int64)
        paths = dict(enumerate(obvious_paths(problem)))
        found: dict[int, Decoded] = {}
        while paths:
            # The rows to search again, by their number of sets.
            waiting: dict[int, list[int]] = {}
            for row, path in paths.items():
                path = path or []
                repeated = [tag for tag in unique.intersection(path) if path.count(tag) > 1]
                fresh = [role for role in map(role_of, sorted(repeated)) if not bits[row, role]]
                if path and not fresh:
                    found[row] = Decoded(path)
                    continue
                for role in fresh:
                    bits[row, role] = bits[row].sum() + 1
                waiting.setdefault(int(bits[row].sum()) + 1, []).append(row)
            paths = {}
            for sets, rows in waiting.items():
                step = max(1, _STATES_A_SEARCH // (sets * problem.scores.shape[1]))
                for part in (rows[at : at + step] for at in range(0, len(rows), step)):
                    paths |= zip(part, best_paths(problem.of_rows(part), bits[part]), strict=True)
        return [found[row] for row in range(len(found))]

    def problem(self, scores: Scores) -> Problem:
        scores = scores.with_binding_parses()
        begins = _argument_tags(scores.tag_set)
        # (rows, tags): what a tag costs at any word
        tag_costs = np.zeros((len(scores.owners), len(scores.tag_set)), np.float32)
        tag_costs[:, begins] = self.argument_penalty
        for row, proposition in enumerate(scores.propositions if self.frame_penalty else ()):
            if allowed := scores.frames.get(proposition.roleset or ""):
                tag_costs[row] += _frame_costs(scores.tag_set, tuple(allowed), self.frame_penalty)

        weight = 0.0 if scores.span_logits is None else self.constituent_weight
        penalties = np.zeros((len(scores.owners), len(scores.tag_set.roles) + 1))
        penalties[:, (begins + 1) // 2] = [
            [weight * MOST_SURPRISE if parse is None else self.syntax_penalty]
            for parse in scores.parses
        ]
        return Problem(
            scores.log_probs - tag_costs[:, None],
            np.array(scores.lengths),
            penalties,
            span_costs(scores, weight),
            np.array(scores.owners),
            scores.transitions,
        )


@lru_cache(maxsize=8)
def _argument_tags(tag_set: TagSet) -> np.ndarray:
    """The B tags of all arguments."""
    pairs = zip(tag_set.roles, tag_set.begins, strict=True)
    return np.array([tag for role, tag in pairs if not is_verb(role)], np.int64)


@lru_cache(maxsize=256)
def _frame_costs(tag_set: TagSet, numbers: tuple[str, ...], penalty: float) -> np.ndarray:
    """For each tag, under any roleset that has just these numbered roles."""
    costs, frames = np.zeros(len(tag_set), np.float32), {"any": dict.fromkeys(numbers, "")}
    for role, tag in zip(tag_set.roles, tag_set.begins, strict=True):
        if is_forbidden(role, "any", frames):
            costs[tag] = penalty
    return costs


@lru_cache(maxsize=8)
def _unique_tags(tag_set: TagSet) -> frozenset[int]:
    pairs = zip(tag_set.roles, tag_set.begins, strict=True)
    return frozenset(tag for role, tag in pairs if is_unique(role, tag_set.unique))
