"""Follows quotations through a document, over any number of sentences, and finds who speaks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from srl_plugins.core.annotation import Annotation, Quote
from srl_plugins.core.entities import ORGANIZATION, PERSON, Mention
from srl_plugins.languages import get_language
from srl_plugins.meaning.facts.document.speakers import Speaker, speaker_before, speaker_of_quote
from srl_plugins.meaning.faults import contained

# A sentence waits for its speaker, or for its quotation's end, behind so many others at most.
WINDOW = 200
# Each mark's family, and whether it opens. None says that its place tells.
_MARKS: dict[str, tuple[str, bool | None]] = {
    **{mark: ('"', opens) for mark, opens in (('"', None), ("“", True), ("”", False))},
    "„": ('"', True),
    **{mark: ('"', opens) for mark, opens in (("``", True), ("«", True), ("»", False))},
    "''": ('"', False),
    **{mark: ("'", opens) for mark, opens in (("'", None), ("‘", True), ("’", False), ("`", True))},
}
_STOPS = frozenset(",.!?…")


@dataclass(eq=False)
class _Quotation:
    family: str
    speaker: Speaker | None = None
    # Who speaks if no sentence of it says so: the speaker of the sentence before.
    likely: Speaker | None = None
    # Its paragraph ended with no closing mark, and so many sentences were waiting then.
    doubted_from: int | None = None


class Quotations:
    """It is given a document's sentences in order, and gives each back once its quotes
    are known.
    """

    def __init__(self) -> None:
        self._open: _Quotation | None = None
        self._waiting: list[tuple[Annotation, list[tuple[int, int, _Quotation]]]] = []
        self._previous: Annotation | None = None

    def add(self, annotation: Annotation) -> list[Annotation]:
        spans = self._spans(annotation) if self._open or _MARKS.keys() & annotation.words else []
        annotation.quotes = tuple(Quote(start, end) for start, end, _ in spans)
        for start, end, found in spans:
            speaker = partial(speaker_of_quote, start=start, end=end)
            found.speaker = found.speaker or contained(speaker, annotation, None)
        self._waiting.append((annotation, spans))
        self._previous, quotation = annotation, self._open
        if quotation and not (quotation.speaker and quotation.doubted_from is None):
            if len(self._waiting) < WINDOW:
                return []
            if quotation.doubted_from is not None:
                self._end_at_paragraph()
        return self._release()

    def close(self) -> list[Annotation]:
        if self._open and self._open.doubted_from is not None:
            self._end_at_paragraph()
        return self._release()

    def _spans(self, annotation: Annotation) -> list[tuple[int, int, _Quotation]]:
        previous, spans, start = self._previous, [], 0
        paragraph = annotation.source.paragraph
        is_new = previous is None or previous.source.paragraph != paragraph
        if self._open and is_new and self._open.doubted_from is None:
            self._open.doubted_from = len(self._waiting)
        for at, family, opens in _marks(annotation):
            quotation = self._open
            if quotation and family != quotation.family:
                continue
            opens = quotation is None if opens is None else opens
            if quotation and opens and at == 0 and is_new:
                # Each paragraph of a long quotation opens with a mark, and only the last closes.
                quotation.doubted_from, start = None, 1
            elif opens:
                if quotation and quotation.doubted_from is not None:
                    self._end_at_paragraph()
                elif quotation:
                    spans.append((start, at - 1, quotation))
                self._open, start = _Quotation(family), at + 1
                if at == 0 and previous:
                    speaker = partial(speaker_before, is_same_paragraph=not is_new)
                    self._open.likely = contained(speaker, previous, None)
            elif quotation:
                spans.append((start, at - 1, quotation))
                self._open = None
            elif not spans and at and annotation.words[at - 1] in _STOPS and family == '"':
                spans.append((0, at - 1, _Quotation(family)))
        if self._open:
            spans.append((start, len(annotation.words) - 1, self._open))
            # A lone single mark within a sentence is an apostrophe, as in `the '90s`.
            if self._open.family == "'" and start > 1 and annotation.words[start - 2] not in ":,":
                spans.pop()
                self._open = None
        return [span for span in spans if span[0] <= span[1]]

    def _end_at_paragraph(self) -> None:
        assert self._open
        for _, spans in self._waiting[self._open.doubted_from :]:
            spans.clear()
        self._open = None

    def _release(self) -> list[Annotation]:
        done, self._waiting = self._waiting, []
        for annotation, spans in done:
            speakers = [quotation.speaker or quotation.likely for *_, quotation in spans]
            annotation.quotes = tuple(
                speaker.quoted(start, end) if speaker else Quote(start, end)
                for (start, end, _), speaker in zip(spans, speakers, strict=True)
            )
            for quote, speaker in zip(annotation.quotes, speakers, strict=True):
                if speaker and speaker.mention and annotation.mentions is not None:
                    found = (*annotation.mentions, *_selves(annotation, quote, speaker.mention))
                    annotation.mentions = tuple(sorted(found, key=lambda mention: mention.head))
        return [annotation for annotation, _ in done]


def _marks(annotation: Annotation) -> Iterator[tuple[int, str, bool | None]]:
    """Yields each quotation mark's index and family, and whether it opens, if that can be told."""
    words, offsets, tree = annotation.words, annotation.offsets, annotation.tree
    is_either = get_language(annotation.language).fact_words.grammar.turns_quotes
    for at, word in enumerate(words):
        if word not in _MARKS:
            continue
        family, opens = _MARKS[word]
        if family == "'" and tree and tree.tags and tree.tags[at] == "PART":
            continue
        if offsets and (opens is None or word == "''" or (is_either and word != "„")):
            joins_left = (
                at > 0 and offsets[at - 1][1] == offsets[at][0] and words[at - 1] not in "([—–:"
            )
            joins_right = at + 1 < len(words) and offsets[at + 1][0] == offsets[at][1]
            joins_right = joins_right and words[at + 1] not in (",", ".", ";", ":", ")")
            opens = False if joins_left else True if joins_right else opens
        yield at, family, opens


def _selves(annotation: Annotation, quote: Quote, speaker: Mention) -> Iterator[Mention]:
    """Yields a mention of the speaker for each `I` of a person, or each `we` of an organization."""
    known, words = get_language(annotation.language).entity_words, annotation.words
    pronouns = {PERSON: known.selves, ORGANIZATION: known.groups}.get(speaker.type, frozenset())
    # Within a quotation in the quotation, someone else speaks.
    if any(quote.start <= at <= quote.end for at, *_ in _marks(annotation)):
        return
    for at in range(quote.start, quote.end + 1):
        if words[at].lower() in pronouns:
            first, last = annotation.offsets[at] if annotation.offsets else (None, None)
            place = {"start": at, "end": at, "head": at, "start_char": first, "end_char": last}
            yield replace(speaker, text=words[at], **place)  # type: ignore[arg-type]
