"""Labels roles from a dependency tree, with two regressions that a few sentences can train.

One gives each candidate head word its role. The other says how many of that word's dependents its
span takes in, on each side.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from srl_plugins.core.bio import TagSet
from srl_plugins.core.roles import is_unique, number
from srl_plugins.core.sentence import Proposition, Sentence, Span
from srl_plugins.training.trees.features import Candidate, TreeReading
from srl_plugins.training.trees.regression import Features, Regression

# A candidate that is less likely to be any argument is given no span.
_LEAST = 0.02
# What is left of a span's odds if the sentence's parse lacks it.
_OFF_THE_PARSE = 0.05
_KEEPS, _STOPS = (0.0, 1.0), (1.0, 0.0)


class Guess(NamedTuple):
    """One predicate's possible arguments."""

    predicate: int
    # (arguments, roles): each one's probability of each of the tag set's roles
    roles: np.ndarray
    # (arguments, words): the probability that its span opens at a word, and that it goes on there
    opens: np.ndarray
    goes_on: np.ndarray
    # (arguments,): each one's head word
    heads: Sequence[int] = ()

    def tag_probabilities(self, tag_set: TagSet) -> np.ndarray:
        """(words, tags). Where spans overlap, they share a word."""
        tags = np.zeros((self.opens.shape[1], len(tag_set)), np.float32)
        tags[:, tag_set.begins] = self.opens.T @ self.roles
        tags[:, tag_set.insides] = self.goes_on.T @ self.roles
        begin, inside = tag_set.index["B-V"], tag_set.index["I-V"]
        # A particle goes on from its verb.
        tags[:, inside] += tags[:, begin]
        tags[:, begin] = tags[self.predicate] = 0
        tags[self.predicate, begin] = 1
        tags[:, 0] = (1 - tags.sum(1)).clip(0)
        return tags / tags.sum(1, keepdims=True)


class _Row(NamedTuple):
    reading: TreeReading
    predicate: int
    candidate: Candidate


class TreeLabeller:
    """`vectors` has an array of (words, features) for each sentence. Each sentence has a tree.

    `numbers` has the numbered roles of a lemma, where frame files give them.
    """

    def __init__(
        self,
        sentences: Sequence[Sentence],
        vectors: Sequence[np.ndarray],
        tag_set: TagSet,
        numbers: Mapping[str, str],
    ) -> None:
        self._tag_set, self._numbers = tag_set, numbers
        every = np.concatenate(vectors)
        self._mean, self._scale = every.mean(0), every.std(0) * every.shape[1] ** 0.5 + 1e-6
        rows, dense, classes = [], [], []
        sides: list[Features] = []
        taken: list[tuple[float, float]] = []
        for sentence, words in zip(sentences, vectors, strict=True):
            reading = TreeReading(sentence, numbers)
            for proposition in sentence.propositions or ():
                spans = _by_head(reading, proposition)
                for candidate in reading.candidates(proposition.predicate):
                    span = spans.get(candidate.word)
                    if span is None and proposition.partial:
                        continue
                    rows.append(row := _Row(reading, proposition.predicate, candidate))
                    dense.append(self._dense(row, words))
                    classes.append(tag_set.roles.index(span.role) + 1 if span else 0)
                    for features, inside in _taken(row, span) if span else ():
                        sides.append(features)
                        taken.append(_KEEPS if inside else _STOPS)
        targets = np.eye(len(tag_set.roles) + 1, dtype=np.float32)[classes]
        self._roles = Regression(
            list(map(_features, rows)), np.array(dense), targets, _sharing(tag_set.roles)
        )
        self._extents = None
        if sides:
            wanted = np.array(taken, np.float32)
            self._extents = Regression(sides, _no_vectors(sides), wanted, np.eye(2), rate=0.15)

    def _dense(self, row: _Row, words: np.ndarray) -> np.ndarray:
        return 4 * (words[row.candidate.word] - self._mean) / self._scale

    def guess(
        self, sentences: Sequence[Sentence], vectors: Sequence[np.ndarray]
    ) -> list[list[Guess]]:
        """For each sentence, one for each of its predicates."""
        groups, dense = [], []
        for sentence, words in zip(sentences, vectors, strict=True):
            reading = TreeReading(sentence, self._numbers)
            for proposition in sentence.propositions or ():
                predicate = proposition.predicate
                rows = [_Row(reading, predicate, found) for found in reading.candidates(predicate)]
                groups.append((sentence, predicate, rows))
                dense += [self._dense(row, words) for row in rows]
        features = [_features(row) for _, _, rows in groups for row in rows]
        roles = np.zeros((0, len(self._tag_set.roles)), np.float32)
        if features:
            roles = np.exp(self._roles(features, np.array(dense)))[:, 1:]
        bounds = np.cumsum([len(rows) for _, _, rows in groups])[:-1]
        guesses = (
            self._guess(*group, self._once_each(part))
            for group, part in zip(groups, np.split(roles, bounds), strict=False)
        )
        return [[next(guesses) for _ in sentence.propositions or ()] for sentence in sentences]

    def _once_each(self, roles: np.ndarray) -> np.ndarray:
        """Each role's probabilities, given that no two candidates have the same unique role."""
        unique = [is_unique(role, self._tag_set.unique) for role in self._tag_set.roles]
        odds = roles[:, unique] / (1 - roles[:, unique]).clip(1e-4)
        nothing, roles = (1 - roles.sum(1, keepdims=True)).clip(1e-6), roles.copy()
        roles[:, unique] /= 1 + odds.sum(0) - odds
        return roles / (nothing + roles.sum(1, keepdims=True))

    def _guess(
        self, sentence: Sentence, predicate: int, rows: list[_Row], roles: np.ndarray
    ) -> Guess:
        likely = (roles.sum(1) >= _LEAST).nonzero()[0]
        opens, goes_on = np.zeros((2, len(likely), len(sentence.words)), np.float32)
        for at, index in enumerate(likely):
            for (start, end), probability in self._spans(sentence, rows[index]).items():
                opens[at, start] += probability
                goes_on[at, start + 1 : end + 1] += probability
        heads = [rows[index].candidate.word for index in likely]
        return Guess(predicate, roles[likely], opens, goes_on, heads)

    def _spans(self, sentence: Sentence, row: _Row) -> dict[tuple[int, int], float]:
        reading, predicate, candidate = row
        edges = []
        for edge, side in enumerate(reading.outwards(predicate, candidate.word)):
            keeps = np.ones(len(side))
            if side and self._extents:
                features = reading.extent_features(predicate, candidate, side)
                keeps = np.exp(self._extents(features, _no_vectors(features))[:, 1])
            chances = np.cumprod([1, *keeps]) * (1 - np.append(keeps, 0))
            words = [candidate.word, *(reading.extents[child][edge] for child in side)]
            edges.append(list(zip(words, chances.tolist(), strict=True)))
        parse, spans = sentence.parse_spans or (), {}
        for start, left in edges[0]:
            for end, right in edges[1]:
                spans[start, end] = left * right * (1 if (start, end) in parse else _OFF_THE_PARSE)
        total = sum(spans.values())
        return {span: odds / total for span, odds in spans.items()}


def _features(row: _Row) -> Features:
    return row.reading.argument_features(row.predicate, row.candidate)


def _no_vectors(rows: Sequence[Features]) -> np.ndarray:
    return np.zeros((len(rows), 0), np.float32)


def _by_head(reading: TreeReading, proposition: Proposition) -> dict[int, Span]:
    """The words of the predicate's own span after its first count as spans of `V`."""
    spans: dict[int, Span] = {}
    for span in proposition.spans:
        if span.start <= proposition.predicate <= span.end:
            later = range(proposition.predicate + 1, span.end + 1)
            spans |= {word: Span(span.role, word, word) for word in later}
        else:
            spans[reading.tree.head_of(span.start, span.end)] = span
    return spans


def _taken(row: _Row, span: Span) -> list[tuple[Features, bool]]:
    """Each dependent, outwards, up to the first that the span leaves out."""
    reading, predicate, candidate = row
    found: list[tuple[Features, bool]] = []
    for side in reading.outwards(predicate, candidate.word):
        described = reading.extent_features(predicate, candidate, side)
        for child, features in zip(side, described, strict=True):
            found.append((features, inside := span.start <= child <= span.end))
            if not inside:
                break
    return found


def _sharing(roles: Sequence[str]) -> np.ndarray:
    """(weights, classes). The first class is no role. See `Regression`."""
    groups = [
        ["any", role, role.removeprefix("R-").removeprefix("C-"), role[:2], bool(number(role))]
        for role in roles
    ]
    groups.insert(0, [None])
    names = dict.fromkeys(name for group in groups for name in group)
    return np.array([[name in group for group in groups] for name in names], np.float32)
