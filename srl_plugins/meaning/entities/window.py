"""The earlier candidates that each one may refer back to, and the features of each such pair."""

import zlib
from collections import OrderedDict, deque
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from srl_plugins.meaning.entities.candidates import NAME, PRONOUN, Candidate

# A candidate sees so many of those just before it, and so many earlier ones that share a word.
NEAR, FAR = 50, 4
# The last candidate is remembered for so many words.
_WORDS_REMEMBERED = 5_000
_BUCKETS = np.array([0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 7, *[8] * 5, *[9] * 8, *[10] * 12, 11])
# New features go last, since a stored head has the weights of those that it knew.
_SIZES = (12, 12, 3 * 3 * 4, 4, 3, 12 * 3, 2, 12 * 2, 12, 4 * 3, 3 * 2 * 2, 2 * 2 * 2, 3 * 2 * 2, 5)
# Each feature of a pair has its own range of numbers, and there are so many in all.
_OFFSETS, PAIR_FEATURES = np.cumsum([0, *_SIZES[:-1]]), sum(_SIZES)
_KINDS = {PRONOUN: 0, NAME: 1}


class Seen(NamedTuple):
    candidate: Candidate
    # Its place among the document's candidates, and its sentence's among the sentences.
    number: int
    sentence: int
    # Whatever the caller keeps with it.
    payload: Any


class Pairs(NamedTuple):
    """For a sentence's candidates, which are the last of `seen`."""

    seen: list[Seen]
    # (candidates, seen): whether the one may refer back to the other.
    allowed: np.ndarray
    # (candidates, seen, features)
    features: np.ndarray


class Window:
    def __init__(self) -> None:
        self._near: deque[tuple[Seen, tuple[int, ...]]] = deque(maxlen=NEAR)
        self._by_word: OrderedDict[str, tuple[Seen, tuple[int, ...]]] = OrderedDict()
        self._count = self._sentences = 0
        # How often each of the words in `_by_word` has ended a mention.
        self._times: dict[str, int] = {}

    def add(self, candidates: Sequence[Candidate], payloads: Sequence[Any]) -> Pairs | None:
        """Takes the next sentence's candidates."""
        self._sentences += 1
        if not candidates:
            return None
        new = []
        for candidate, payload in zip(candidates, payloads, strict=True):
            seen = Seen(candidate, self._count, self._sentences, payload)
            word = candidate.key[-1]
            times = self._times[word] = self._times.get(word, 0) + 1
            new.append((seen, (*_columns(seen), times, *_flags(candidate))))
            self._count += 1
        oldest = self._near[0][0].number if self._near else 0
        far = {
            entry[0].number: entry
            for candidate in candidates
            for word in candidate.key[-FAR:]
            if (entry := self._by_word.get(word)) and entry[0].number < oldest
        }
        entries = [*(far[number] for number in sorted(far)), *self._near, *new]
        self._near.extend(new)
        for entry in new:
            for word in entry[0].candidate.key[-FAR:] if entry[0].candidate.kind != PRONOUN else ():
                self._by_word[word] = entry
                self._by_word.move_to_end(word)
        while len(self._by_word) > _WORDS_REMEMBERED:
            self._times.pop(self._by_word.popitem(last=False)[0], None)
        table = np.array([columns for _, columns in entries]).T
        return Pairs([seen for seen, _ in entries], *_pair_features(table, len(new)))


@lru_cache(maxsize=4096)
def _hash(text: str) -> int:
    """It is the same in every process, since a stopped run goes on in another."""
    return zlib.crc32(text.encode(errors="replace"))


def _columns(seen: Seen) -> tuple[int, ...]:
    """Words are compared by their hashes. That of no gender is 0."""
    candidate, key = seen.candidate, seen.candidate.key
    hashes = map(_hash, (" ".join(key), key[0], key[-1], candidate.gender or ""))
    places = candidate.head, candidate.start, candidate.end, candidate.governor
    return seen.number, seen.sentence, _KINDS.get(candidate.kind, 2), *hashes, *places


def _flags(candidate: Candidate) -> tuple[int, ...]:
    return candidate.is_subject, candidate.speaks, candidate.is_quoted, *candidate.reach


def _pair_features(table: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    number, sentence, kind, key, first, last, gender, head, _, end, governor = table[:11]
    times, subject, speaks, quoted, reach_start, reach_end = table[11:]
    later = [column[-count:, None] for column in table]
    distance, sentences = later[0] - number, later[1] - sentence
    shares = (later[4] == first) | (later[5] == last) | (later[4] == last) | (later[5] == first)
    match = np.where(later[3] == key, 3, np.where(later[5] == last, 2, shares))
    is_nested = (later[7] <= end) | (later[8] <= head) | (later[10] == head)
    place = np.where(is_nested, 3, 1 + (later[10] == governor)) * (sentences == 0)
    agreement = (later[6] != 0) * (gender != 0) * (1 + (later[6] == gender))
    is_before = distance > 0
    # Within one sentence: whether the later is under the earlier's governor.
    command = (sentences == 0) * (1 + ((reach_start <= later[7]) & (later[7] <= reach_end)))
    features = [
        _bucket(distance),
        _bucket(sentences),
        (later[2] * 3 + kind) * 4 + match,
        place,
        agreement,
        _bucket(times) * 3 + kind,
        # Whether the same word comes again between the two.
        (is_before @ np.tril(last[:, None] == last, -1).astype(np.float32) > 0),
        _bucket(_between(is_before * subject)) * 2 + subject,
        _bucket(_between(is_before * (kind == _KINDS[NAME]))),
        np.minimum(_between(is_before * (agreement == 2)), 3) * 3 + kind,
        np.minimum(_between(is_before * speaks), 2) * 4 + later[13] * 2 + speaks,
        (sentences == 0) * 4 + later[14] * 2 + quoted,
        command * 4 + later[12] * 2 + subject,
        # Whether the one that is looked back to stands later in the sentence.
        (sentences == 0) * (later[7] < head) * (1 + subject + 2 * later[12]),
    ]
    stacked = np.empty((*distance.shape, len(features)), np.int64)
    for at, feature in enumerate(features):
        stacked[:, :, at] = feature
    return is_before & ((distance <= NEAR) | (match > 0)), stacked + _OFFSETS


def _bucket(counts: np.ndarray) -> np.ndarray:
    return _BUCKETS.take(counts, mode="clip")


def _between(counted: np.ndarray) -> np.ndarray:
    """For each column, how many later columns of its row are counted."""
    return counted.sum(1, keepdims=True) - counted.cumsum(1)
