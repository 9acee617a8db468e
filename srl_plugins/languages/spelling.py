"""Splits a language that has spaces between its words, given the few habits that are its own.

What is written as one word stays one word, such as French `du` and German `zum`. So every word has
its place in the text.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from srl_plugins.core import limits
from srl_plugins.core.documents import Offsets

# A longer run with no space stays one word. That bounds the work on any one run.
_LONGEST_RUN = 256
_RUN = re.compile(r"\S+")
# It has the combining accents, which `\w` lacks.
_LETTER = r"[\w\u0300-\u036f\u00ad]"
_END = re.compile(r"[.!?…]+")
_CLOSER = re.compile(r"""[.!?…"'“”‘’«»)\]]+|\[\w{1,3}\]""")
_GOES_ON = re.compile(r"[,;:]")
# Foreign names bring these into any language.
_IN_NAMES = frozenset("Dr Jr Mr Mrs Ms Prof St".split())
_NEXT_WORD = re.compile(r"\s{1,3}(\w+\.?)")
_ORDINAL = re.compile(r"\d{1,3}|[IVX]{1,5}|\d\d?\.\d\d?")


@dataclass(frozen=True)
class Spelling:
    # In lower case. They keep their full stop, and so end no sentence.
    abbreviations: frozenset[str] = frozenset()
    # They are words of their own before an apostrophe, as in `l'eau`.
    elided: frozenset[str] = frozenset()
    # They are words of their own after a hyphen, as in `dit-il`.
    clitics: frozenset[str] = frozenset()
    # Whether a full stop makes a number an ordinal, as in `3. Mai`.
    has_ordinal_stops: bool = False
    # After a number or an abbreviation with a full stop, these start a new sentence.
    openers: frozenset[str] = frozenset()

    @cached_property
    def _word(self) -> re.Pattern[str]:
        elided, clitics = (
            "|".join(sorted(words, key=lambda word: (-len(word), word))) or "(?!)"
            for words in (self.elided, self.clitics)
        )
        clitic = rf"[-‐‑](?i:{clitics})(?!{_LETTER})"
        kinds = [
            r"""(?:(?i:https?|ftp)://|www\.)[^\s<>"“”«»]*[^\s<>"“”«»'’.,;:!?)\]]""",
            r"\w[\w.+-]*@\w+(?:[.-]\w+)*",
            r"[@#][^\W\d]\w+",
            rf"(?i:{elided})['’](?=\S)",
            clitic,
            r"(?:[^\W\d_]\.){2,}(?!\.)",
            rf"{_LETTER}+(?:(?:(?!{clitic})[-‐‑'’&]|(?<=\d)[.,:/](?=\d)|[.:](?=[a-zäö])){_LETTER}+)*",
            r"(?<=[.,;:!?\]\"”»])\[(?:\d{1,3}|[a-z])\]",
            r"[.!?…]+|([-*=+~#<>'’`])\1*",
            r"\S(?:[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d\S)*",
        ]
        return re.compile("|".join(kinds))

    def word_offsets(self, text: str) -> Iterator[tuple[int, int]]:
        """Each word's place, as the bounds of a slice. Every character but space is in one word."""
        for run in _RUN.finditer(text):
            start, end = run.span()
            if end - start > _LONGEST_RUN or run[0].isalpha():
                yield start, end
                continue
            while start < end:
                word = self._word.match(text, start)
                assert word is not None
                stop = word.end() + self._keeps_stop(text, word)
                yield start, stop
                start = stop

    def _keeps_stop(self, text: str, found: re.Match[str]) -> bool:
        word, end = found[0], found.end()
        if not text.startswith(".", end) or text.startswith("..", end):
            return False
        later = _NEXT_WORD.match(text, end + 1)
        if (later and later[1] in self.openers) or not text[end + 1 : end + 9].strip():
            return False
        is_initial = len(word) == 1 and word.isupper()
        if is_initial or word in _IN_NAMES or word.lower() in self.abbreviations:
            return True
        is_number = self.has_ordinal_stops and _ORDINAL.fullmatch(word)
        return bool(later and (is_number or (word.isalpha() and later[1][0].islower())))

    def sentences(self, text: str, words: Iterable[tuple[int, int]]) -> Iterator[Offsets]:
        """Groups the places of the words of one paragraph."""
        offsets: Offsets = []
        ended = is_soft = False
        open_guillemets = 0
        for start, end in words:
            word = text[start:end]
            # French has a space before the mark that closes a quotation.
            closes = ended and (start == offsets[-1][1] or (word == "»" and open_guillemets > 0))
            if closes and _CLOSER.fullmatch(word) and not text[end : end + 1].isalnum():
                is_soft = True
            elif ended:
                if not (_GOES_ON.match(word) or (is_soft and _is_lower_next(text, start))):
                    yield offsets
                    offsets = []
                ended = False
            open_guillemets = max(0, open_guillemets + (word == "«") - (word == "»"))
            numbers_an_item = len(offsets) == 1 and text[slice(*offsets[0])].isdigit()
            if not ended and _END.fullmatch(word) and not numbers_an_item:
                ended, is_soft = True, word != "."
            offsets.append((start, end))
            limits.check_words(len(offsets))
        if offsets:
            yield offsets


def _is_lower_next(text: str, start: int) -> bool:
    """A dash may come between a quotation and who said it."""
    return text[start : start + 4].lstrip("-–— ")[:1].islower()
