"""A* search over tag prefixes, after He et al. 2017, with a penalty for each broken constraint.

A prefix scores its log-probabilities and transitions, less its penalties. The heuristic is the best
score of the remaining words under no constraint: with no CRF, the sum of their best
log-probabilities. It is consistent, so the first prefix to reach a state is the best one, and later
ones are merged into it. The agenda holds only each state's best untried successor.
"""

import heapq
import math
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from srl_plugins.core.roles import is_unique, is_verb
from srl_plugins.decoders.compiling import compiled
from srl_plugins.decoders.decoder import ArrayDecoder, Decoded, Penalty
from srl_plugins.decoders.exact import Exact
from srl_plugins.decoders.layout import begin_tag, inside_tag, role_of
from srl_plugins.decoders.obeying import obeying
from srl_plugins.decoders.parse_index import index_parses
from srl_plugins.decoders.scores import Rows, Scores
from srl_plugins.decoders.span_search import Problem

_MAX_BITS = 63


class _Penalties(NamedTuple):
    bio: float
    unique: float
    continuation: float
    reference: float
    syntax: float


class _State(NamedTuple):
    """All that the rest of a tagging's score depends on."""

    word: int
    tag: int
    # Where the open span starts, or −1 if it can owe no syntax penalty.
    start: int
    # Sets of roles, as bits: those that have occurred, and those that an `R-` span still awaits.
    seen: int
    awaited: int


# Rows of the rule table, whose columns are the roles, `O` first. Each of the first four holds one
# role's bit, or 0: the role's own, and the one it must not follow, must follow or must occur with.
_OWN, _EXCLUDES, _CONTINUES, _REFERS_TO, _IS_ARGUMENT = range(5)


@compiled
def _heuristic(scores: np.ndarray, transitions: np.ndarray) -> np.ndarray:
    """(words, tags): the best unconstrained score of the words after this word and tag."""
    length, tags = scores.shape
    to_come = np.zeros((length, tags))
    for word in range(length - 1, 0, -1):
        ahead = scores[word] + to_come[word]
        if not transitions.size:
            to_come[word - 1] = ahead.max()
            continue
        to_come[word - 1] = -np.inf
        for later in range(tags):
            for tag in range(tags):
                score = transitions[tag, later] + ahead[later]
                to_come[word - 1, tag] = max(to_come[word - 1, tag], score)
    return to_come


@compiled
def _continuation(tag: int) -> int:
    """The tag that continues this tag's span; −1 after `O`."""
    return inside_tag(role_of(tag)) if tag else -1


@compiled
def _advance(state: _State, tag: int, rules: np.ndarray, reach: np.ndarray) -> _State:
    word, start, seen, awaited = state.word + 1, state.start, state.seen, state.awaited
    if tag != _continuation(state.tag):
        role = role_of(tag)
        start = word if rules[_IS_ARGUMENT, role] else -1
        seen |= rules[_OWN, role]
        awaited = (awaited | rules[_REFERS_TO, role]) & ~seen
    if start >= 0 and reach[start] < word:
        start = -1
    return _State(word, tag, start, seen, awaited)


@compiled
def _costs(
    state: _State, closing: float, rules: np.ndarray, reach: np.ndarray, penalties: _Penalties
) -> np.ndarray:
    """(tags,): what each next tag pays. `closing` is the price of ending the open span here.

    A span pays for syntax as soon as it outgrows every parse span with its start. That is the same
    total as paying when it closes, and prunes sooner.
    """
    word = state.word + 1
    costs = np.full(inside_tag(rules.shape[1] - 1) + 1, closing)
    for role in range(1, rules.shape[1]):
        cost = closing
        if state.seen & rules[_EXCLUDES, role]:
            cost += penalties.unique
        if ~state.seen & rules[_CONTINUES, role]:
            cost += penalties.continuation
        if rules[_IS_ARGUMENT, role] and reach[word] < word:
            cost += penalties.syntax
        costs[begin_tag(role)], costs[inside_tag(role)] = cost, cost + penalties.bio
    if state.tag:
        outgrown = state.start >= 0 and reach[state.start] < word
        costs[_continuation(state.tag)] = penalties.syntax if outgrown else 0.0
    return costs


@compiled
def _search(
    scores: np.ndarray,
    transitions: np.ndarray,
    offsets: np.ndarray,
    parse_starts: np.ndarray,
    rules: np.ndarray,
    penalties: _Penalties,
    max_states: int,
) -> np.ndarray:
    """The best path, or an empty one if the search gives up."""
    length, tags = scores.shape
    to_come = _heuristic(scores, transitions)
    # For each word, the furthest end of a parse span that starts there.
    reach = np.full(length, -1)
    for end in range(length):
        for index in range(offsets[end], offsets[end + 1]):
            reach[parse_starts[index]] = end

    # For each state expanded: its parent, and by tag the priorities of its untried successors.
    states, parents = [_State(-1, 0, -1, 0, 0)], [-1]
    untried = [scores[0] + to_come[0] - _costs(states[0], 0.0, rules, reach, penalties)]
    expanded = {states[0]}
    # Entries are negated, so that the best comes first and, among equals, the newest.
    agenda = [(-untried[0].max(), 0)]
    for _ in range(max_states):
        priority, parent = -agenda[0][0], -agenda[0][1]
        if not priority > -np.inf:
            break
        if states[parent].word == length - 1:
            path = np.zeros(length, np.int64)
            while parent > 0:
                path[states[parent].word] = states[parent].tag
                parent = parents[parent]
            return path

        tag = untried[parent].argmax()
        untried[parent][tag] = -np.inf
        heapq.heapreplace(agenda, (-untried[parent].max(), -parent))
        state = _advance(states[parent], tag, rules, reach)
        word = state.word
        # With no CRF, a role's B and I tags have the same future.
        last = tag if transitions.size else _continuation(tag)
        merged = _State(word, last, state.start, state.seen, state.awaited)
        if merged in expanded:
            continue
        expanded.add(merged)

        closing = penalties.syntax if state.start >= 0 else 0.0
        for index in range(offsets[word], offsets[word + 1]):
            if parse_starts[index] == state.start:
                closing = 0.0
        score = priority - to_come[word, tag]
        if word == length - 1:
            successors, awaited = np.full(1, score - closing), state.awaited
            while awaited:
                successors[0] -= penalties.reference
                awaited &= awaited - 1
        else:
            successors = _costs(state, closing, rules, reach, penalties)
            for later in range(tags):
                gain = scores[word + 1, later] + to_come[word + 1, later]
                if transitions.size:
                    gain += transitions[tag, later]
                successors[later] = score + gain - successors[later]
        heapq.heappush(agenda, (-successors.max(), -len(states)))
        states.append(state)
        parents.append(parent)
        untried.append(successors)
    return np.zeros(0, np.int64)


class AStar(ArrayDecoder):
    """The best tagging under five constraints. Each penalty is in log-probability, or `"inf"`.

    # Parameters

    bio_penalty : For each `I-X` that follows neither `B-X` nor `I-X`. Such a tag opens a span.
    unique_penalty : For each span of a core role after its first.
    continuation_penalty : For each `C-X` span with no earlier `X`.
    reference_penalty : Once for each role `R-X` that occurs with no `X` anywhere.
    syntax_penalty : For each argument span that is not a parse span, if there is a parse.
    max_states : The most states to take from the agenda for a proposition, merged ones included.
        Past it, the note `bound_hit` is true and the tagging is the exact decoder's. That has the
        same syntax penalty, keeps core roles unique if their penalty is infinite, and knows
        nothing of continuations and references.
    max_frames : As for the exact decoder. Those taggings are well formed, whatever `bio_penalty`.
    """

    def __init__(
        self,
        bio_penalty: Penalty = "inf",
        unique_penalty: Penalty = "inf",
        continuation_penalty: Penalty = 0.0,
        reference_penalty: Penalty = 0.0,
        syntax_penalty: Penalty = "inf",
        max_states: int = 10_000,
        max_frames: int = 1000,
    ) -> None:
        self.bio_penalty = self.penalty("bio_penalty", bio_penalty)
        self.unique_penalty = self.penalty("unique_penalty", unique_penalty)
        self.continuation_penalty = self.penalty("continuation_penalty", continuation_penalty)
        self.reference_penalty = self.penalty("reference_penalty", reference_penalty)
        self.syntax_penalty = self.penalty("syntax_penalty", syntax_penalty)
        self.penalties = _Penalties(
            *(getattr(self, f"{name}_penalty") for name in _Penalties._fields)
        )
        self.max_states = self.bound("max_states", max_states)
        self.max_frames = self.bound("max_frames", max_frames)
        self.fallback = Exact(
            syntax_penalty, self.penalties.unique == math.inf, constituent_weight=0, frame_penalty=0
        )

    def __call__(self, scores: Rows) -> list[Decoded]:
        scores = scores.arrays()
        problem = cache(partial(self.fallback.problem, scores))
        decoded = self._solve(scores.with_binding_parses(), problem)
        cost = partial(self._role_cost, scores.tag_set.unique)
        return obeying(decoded, scores, problem, cost, self.max_frames)

    def _role_cost(self, named: Collection[str] | None, roles: Sequence[str], whole: bool) -> float:
        cost = 0.0
        for place, role in enumerate(roles):
            if is_unique(role, named) and role in roles[:place]:
                cost += self.penalties.unique
            if role.startswith("C-") and role[2:] not in roles[:place]:
                cost += self.penalties.continuation
        awaited = {role[2:] for role in roles if whole and role.startswith("R-")} - set(roles)
        return cost + sum(self.penalties.reference for _ in awaited)

    def _solve(self, scores: Scores, problem: Callable[[], Problem]) -> list[Decoded]:
        log_probs, transitions = scores.log_probs, scores.transitions
        with_parse = self._rules(("O", *scores.tag_set.roles), scores.tag_set.unique)
        without_parse = with_parse.copy()
        without_parse[_IS_ARGUMENT] = 0
        decoded = []
        fallbacks: list[Decoded] = []
        for row, (offsets, starts, _) in enumerate(index_parses(scores)):
            words = np.ascontiguousarray(log_probs[row, : scores.lengths[row]])
            rules = without_parse if scores.parses[row] is None else with_parse
            path = _search(
                words, transitions, offsets, starts, rules, self.penalties, self.max_states
            ).tolist()
            if not path:
                fallbacks = fallbacks or self.fallback.solve(problem(), scores.tag_set)
            decoded.append(Decoded(path or fallbacks[row].path, {"bound_hit": not path}))
        return decoded

    def _rules(self, roles: tuple[str, ...], unique: Collection[str] | None) -> np.ndarray:
        """The rule table. It leaves out a constraint that costs nothing, so more states merge."""
        bits: dict[str, int] = {}

        def bit(role: str) -> int:
            if role not in bits and len(bits) == _MAX_BITS:
                raise self.setting_error(
                    f"A* can track {_MAX_BITS} roles, and this model has more; "
                    "set continuation_penalty or reference_penalty to 0"
                )
            return bits.setdefault(role, 1 << len(bits))

        rules = np.zeros((5, len(roles)), np.int64)
        for column, role in enumerate(roles[1:], 1):
            if self.penalties.unique and is_unique(role, unique):
                rules[_EXCLUDES, column] = bit(role)
            if self.penalties.continuation and role.startswith("C-"):
                rules[_CONTINUES, column] = bit(role[2:])
            if self.penalties.reference and role.startswith("R-"):
                rules[_REFERS_TO, column] = bit(role[2:])
            rules[_IS_ARGUMENT, column] = self.penalties.syntax > 0 and not is_verb(role)
        rules[_OWN, 1:] = [bits.get(role, 0) for role in roles[1:]]
        return rules
