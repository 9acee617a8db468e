"""The best BIO tagging that repeats no core role, less a penalty for each argument off the parse.

A dynamic program over words, whose state is the last tag and the set of core roles used. A span
either grows word by word and pays the penalty, or is a parse span, taken in one jump at its own
cost: none, unless it is only predicted. So the time is linear in the words and parse spans.

The sets are over only those core roles that an earlier solution repeated, at first none. Each
round solves a relaxation, so the first solution that repeats no role is the best there is.
"""

from functools import cache

import numpy as np

from srl_plugins import moved
from srl_plugins.core.frames import is_forbidden
from srl_plugins.core.roles import is_unique, is_verb, number
from srl_plugins.decoders.compiling import compiled
from srl_plugins.decoders.decoder import ArrayDecoder, Decoded, Penalty
from srl_plugins.decoders.layout import begin_tag, inside_tag, is_inside, role_of
from srl_plugins.decoders.parse_index import MOST_SURPRISE, index_parses
from srl_plugins.decoders.scores import Rows

# Below, `O` counts as role 0, with spans of one word.

# Stands in for log 0, since the difference of two running sums must not be ∞ − ∞.
_LOWEST = -1e9


@compiled
def _inside_sums(scores: np.ndarray, transitions: np.ndarray) -> np.ndarray:
    """(words, roles): the score of the role's I tag after itself, summed up to each word."""
    length, tags = scores.shape
    sums = np.zeros((length, role_of(tags - 1) + 1))
    for word in range(1, length):
        for role in range(1, sums.shape[1]):
            tag = inside_tag(role)
            step = scores[word, tag]
            if transitions.size:
                step += transitions[tag, tag]
            sums[word, role] = sums[word - 1, role] + max(step, _LOWEST)
    return sums


@compiled
def _follow(
    closed: np.ndarray,
    transitions: np.ndarray,
    extremes: np.ndarray,
    entering: np.ndarray,
    earlier_tags: np.ndarray,
) -> None:
    """Fill in the best score with which each role can follow `closed`, and the tag it follows."""
    leader = closed.argmax()
    entering[:] = closed[leader]
    earlier_tags[:] = leader
    if not transitions.size:
        return
    for role in range(len(entering)):
        entering[role] += transitions[leader, begin_tag(role)]
    for tag in range(len(closed)):
        if closed[tag] + extremes[1, tag] > closed[leader] + extremes[0, leader]:
            for role in range(len(entering)):
                score = closed[tag] + transitions[tag, begin_tag(role)]
                if score > entering[role]:
                    entering[role], earlier_tags[role] = score, tag


@compiled
def _solve(
    scores: np.ndarray,
    transitions: np.ndarray,
    extremes: np.ndarray,
    offsets: np.ndarray,
    parse_starts: np.ndarray,
    costs: np.ndarray,
    penalties: np.ndarray,
    bits: np.ndarray,
) -> np.ndarray:
    """The best path in which each role that has a bit occurs at most once."""
    length, tags = scores.shape
    roles, subsets = len(bits), bits.sum() + 1
    inside = _inside_sums(scores, transitions)
    # A span of two words or more scores opened[start] + inside[end], with all that precedes it.
    opened = np.empty((length, subsets, roles))
    # The best `opened` so far, and its word.
    growing = np.full((subsets, roles), -np.inf)
    growing_starts = np.zeros((subsets, roles), np.int32)
    # The best prefixes whose last span is complete, by last tag.
    closed = np.full((subsets, tags), -np.inf)
    # Back pointers: where the span that ends in an I tag starts, and the tag before an opening.
    starts = np.zeros((length, subsets, roles), np.int32)
    earlier_tags = np.zeros((length, subsets, roles), np.int16)
    entering = np.full((subsets, roles), -np.inf)
    entering[0] = 0

    for word in range(length):
        first, last = offsets[word], offsets[word + 1]
        word_in_parse = last > first and parse_starts[last - 1] == word
        word_cost = costs[last - 1] if word_in_parse else np.inf
        for used in range(subsets):
            closed[used, 0] = entering[used, 0] + max(scores[word, 0], _LOWEST)
            for role in range(1, roles):
                bit, begin, later = bits[role], begin_tag(role), inside_tag(role)
                if used & bit != bit:
                    continue
                score = entering[used ^ bit, role] + scores[word, begin]
                penalty = penalties[role]
                closed[used, begin] = score - min(word_cost, penalty)

                best, start = growing[used, role] - penalty, growing_starts[used, role]
                for index in range(first, last - word_in_parse):
                    jump = opened[parse_starts[index], used, role] - costs[index]
                    if jump > best:
                        best, start = jump, parse_starts[index]
                closed[used, later] = best + inside[word, role]
                starts[word, used, role] = start

                score -= inside[word, role]
                if transitions.size:
                    score += transitions[begin, later] - transitions[later, later]
                opened[word, used, role] = score
                if score > growing[used, role]:
                    growing[used, role], growing_starts[used, role] = score, word
        if word + 1 < length:
            for used in range(subsets):
                _follow(
                    closed[used],
                    transitions,
                    extremes,
                    entering[used],
                    earlier_tags[word + 1, used],
                )

    path = np.zeros(length, np.int64)
    used, tag = divmod(closed.argmax(), tags)
    end = length - 1
    while end >= 0:
        role = role_of(tag)
        start = starts[end, used, role] if is_inside(tag) else end
        path[start] = begin_tag(role)
        path[start + 1 : end + 1] = tag
        used ^= bits[role]
        tag, end = earlier_tags[start, used, role], start - 1
    return path


@compiled
def _best_path(
    scores: np.ndarray,
    transitions: np.ndarray,
    extremes: np.ndarray,
    offsets: np.ndarray,
    parse_starts: np.ndarray,
    costs: np.ndarray,
    penalties: np.ndarray,
    unique: np.ndarray,
) -> np.ndarray:
    bits = np.zeros(len(unique), np.int64)
    while True:
        path = _solve(scores, transitions, extremes, offsets, parse_starts, costs, penalties, bits)
        counts = np.bincount(path, minlength=scores.shape[1])
        tracked = bits.sum()
        for role in range(1, len(unique)):
            if unique[role] and not bits[role] and counts[begin_tag(role)] > 1:
                bits[role] = bits.sum() + 1
        if bits.sum() == tracked:
            return path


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
    """

    def __init__(
        self,
        syntax_penalty: Penalty = "inf",
        unique_core_roles: bool = True,
        constituent_weight: float = 1.0,
        frame_penalty: Penalty = 2.0,
        argument_penalty: float = 0.0,
    ) -> None:
        self.syntax_penalty = self.penalty("syntax_penalty", syntax_penalty)
        self.unique_core_roles = unique_core_roles
        if not 0 <= constituent_weight < np.inf:
            raise self.setting_error(f"constituent_weight must be 0 or more: {constituent_weight}")
        self.constituent_weight = constituent_weight
        self.frame_penalty = self.penalty("frame_penalty", frame_penalty)
        self.argument_penalty = self.penalty("argument_penalty", argument_penalty)

    def __call__(self, scores: Rows) -> list[Decoded]:
        scores = scores.arrays()
        log_probs, transitions, begins = scores.log_probs, scores.transitions, scores.tag_set.begins
        # (2, tags): each tag's lowest and highest transition, which tell when it cannot overtake
        extremes = np.stack(
            [transitions.min(1, initial=np.inf), transitions.max(1, initial=-np.inf)]
        )
        roles = ("O", *scores.tag_set.roles)
        unique = np.array(
            [self.unique_core_roles and is_unique(role, scores.tag_set.unique) for role in roles]
        )
        verbs = np.array([is_verb(role) for role in roles])
        numbered = [
            (role, tag) for role, tag in zip(roles[1:], begins, strict=True) if number(role)
        ]
        weight = 0.0 if scores.span_logits is None else self.constituent_weight
        given = np.where(verbs, 0.0, self.syntax_penalty)
        argument_costs = np.zeros(len(scores.tag_set), np.float32)
        argument_costs[begins] = np.where(verbs[1:], 0, self.argument_penalty)
        predicted = np.where(verbs, 0.0, weight * MOST_SURPRISE)

        @cache
        def forbidden_tags(roleset: str | None) -> np.ndarray:
            tags = [tag for role, tag in numbered if is_forbidden(role, roleset, scores.frames)]
            return np.array(tags, np.int64)

        decoded = []
        for row, (offsets, starts, surprises) in enumerate(index_parses(scores, weight > 0)):
            words = log_probs[row, : scores.lengths[row]] - argument_costs
            if self.frame_penalty and (roleset := scores.propositions[row].roleset):
                words[:, forbidden_tags(roleset)] -= self.frame_penalty
            penalties = predicted if scores.parses[row] is None else given
            path = _best_path(
                words, transitions, extremes, offsets, starts, weight * surprises, penalties, unique
            )
            decoded.append(Decoded(path.tolist()))
        return decoded


__getattr__ = moved.names_of(__name__)
