"""Frames as annotation tools hold them: by character offsets into a text."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from srl_plugins.core import limits
from srl_plugins.core.documents import Offsets
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.roles import ROLE_NAME, ROLE_RULE
from srl_plugins.core.sentence import Proposition, Sentence, Span
from srl_plugins.formats.corpora.conll.propbank import as_cell
from srl_plugins.formats.raw_text import words_at, words_between

# A note that names a roleset, such as `sell.01` or `take.LV`, and is no free text.
ROLESET = re.compile(r"\S+\.(\d\w*|[A-Z]{2}|yy)")


class Marked(NamedTuple):
    """`pieces` have a role and the bounds of a slice. The first is the predicate's."""

    pieces: list[tuple[str, int, int]]
    roleset: str | None = None
    partial: bool = False
    # Where it stands in its file, for errors.
    place: str = ""


def to_marked(sentence: Sentence, start: int = 0) -> tuple[str, list[Marked]]:
    """The words with a space between each two, and the frames, as if the text were at `start`."""
    words = list(map(as_cell, sentence.words))
    starts = list(accumulate((len(word) + 1 for word in words), initial=start))
    frames = []
    for each in (sentence.propositions or ()) if sentence.labelled else ():
        at = each.predicate
        # The rest of a `V` of several words follows as pieces of its own.
        spans = [Span("V", at, at)]
        for role, first, last in each.spans:
            parts = [(first, at - 1), (at + 1, last)] if first <= at <= last else [(first, last)]
            spans += [Span(role, a, b) for a, b in parts if a <= b]
        pieces = [(role, starts[first], starts[last + 1] - 1) for role, first, last in spans]
        frames.append(Marked(pieces, each.roleset, each.partial))
    return " ".join(words), frames


def to_sentences(
    text: str, sentences: Sequence[Offsets], frames: Sequence[Marked]
) -> Iterator[Sentence]:
    """Sentences that one frame spans become one."""
    starts = [each[0][0] for each in sentences]
    joined: set[int] = set()
    own: dict[int, list[Marked]] = {}
    for frame in frames:
        if not sentences:
            raise InputError(f"{frame.place}: the text has no words")
        places = [
            at for _, start, end in frame.pieces for at in (_past_space(text, start), end - 1)
        ]
        first, last = (max(bisect_right(starts, pick(places)) - 1, 0) for pick in (min, max))
        joined.update(range(first + 1, last + 1))
        own.setdefault(first, []).append(frame)
    bounds = [at for at in range(len(sentences) + 1) if at not in joined]
    for first, end in pairwise(bounds):
        offsets = [word for each in sentences[first:end] for word in each]
        limits.check_words(len(offsets))
        found = [
            _proposition(each, offsets) for at in range(first, end) for each in own.get(at, ())
        ]
        found.sort(key=lambda each: each[0].predicate)
        for (left, _), (right, place) in pairwise(found):
            if left.predicate == right.predicate:
                raise InputError(f"{place}: its word is the predicate of another frame too")
        yield Sentence(words_at(text, offsets), tuple(each for each, _ in found), True)


def _past_space(text: str, at: int) -> int:
    while text[at : at + 1].isspace():
        at += 1
    return at


def _proposition(frame: Marked, offsets: Offsets) -> tuple[Proposition, str]:
    with located(frame.place):
        found = [
            Span(role, *words_between(offsets, start, end)) for role, start, end in frame.pieces
        ]
        spans: list[Span] = []
        for span in sorted(set(found), key=lambda each: each[1:]):
            if not ROLE_NAME.fullmatch(span.role):
                raise InputError(f"{span.role!r:.60} is not a role's name. {ROLE_RULE}")
            if spans and span.start <= spans[-1].end:
                raise InputError(f"{spans[-1].role} and {span.role} overlap")
            if spans and span.role == spans[-1].role == "V" and span.start == spans[-1].end + 1:
                span = spans.pop()._replace(end=span.end)
            spans.append(span)
    own = Proposition(found[0].start, tuple(spans), frame.roleset, partial=frame.partial)
    return own, frame.place
