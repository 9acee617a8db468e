"""Words as places in raw text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from srl_plugins.core.documents import Offsets
from srl_plugins.core.errors import InputError
from srl_plugins.languages import ENGLISH, Language
from srl_plugins.languages.english.dictionary import PREFIXES, across_lines

_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
# With the line's end that may follow it. The other marks have no width either.
_SOFT_HYPHEN = re.compile(r"\xad\s*[\r\n]\s*|[\xad\u200b\u2060\ufeff]")
_BROKEN = re.compile(r"(?<![^\W\d_])([^\W\d_]+)[-‐][ \t]*[\r\n]\s*(?=([^\W\d_]+))")
_BREAK = re.compile(_BROKEN.pattern.replace("[-‐]", "[-‐\xad]"))
_RUN = re.compile(r"[\w\xad\u200b\u2060\ufeff]+(?:[-‐\xad][ \t]*[\r\n]\s*\w+)?|\S")


def word_offsets(text: str, language: Language = ENGLISH) -> Offsets:
    return list(language.word_offsets(text))


def unbroken(text: str, words: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """The words, with the pieces of one that a line's end broke as one."""
    breaks = (
        (found.end(1), found.end())
        for found in _BREAK.finditer(text)
        if "\xad" in found[0] or _is_one_word(found[1], found[2])
    )
    (left, right), held = next(breaks, (-1, -1)), None
    for start, end in words:
        if held and left <= start <= right:
            held = held[0], end
        else:
            yield from [held] if held else ()
            held = start, end
        if 0 <= right < end:
            left, right = next(breaks, (-1, -1))
    yield from [held] if held else ()


def _is_one_word(first: str, second: str) -> bool:
    joint = across_lines(first, second)
    return not joint or (joint == "-" and first.lower() in PREFIXES)


def words_at(text: str, offsets: Offsets) -> tuple[str, ...]:
    """As a reader sees them."""
    words = (text[start:end] for start, end in offsets)
    return tuple(word if word.isascii() and word.isalnum() else as_read(word) for word in words)


def as_read(word: str) -> str:
    """With letters for its ligatures, no soft hyphens, and whole if a line's end broke it."""
    return mend_breaks(plain_letters(word)) or word


def plain_letters(text: str) -> str:
    return text if text.isascii() else _SOFT_HYPHEN.sub("", text).translate(_LIGATURES)


def mend_breaks(text: str) -> str:
    """Joins the lines that end with a hyphen. The hyphen stays only if it belongs there."""
    return _BROKEN.sub(lambda found: found[1] + across_lines(found[1], found[2]), text)


def words_between(offsets: Offsets, start: int, end: int) -> tuple[int, int]:
    """The first and last word of a slice of the text. Space at its edges is no matter."""
    inside = [at for at, (first, last) in enumerate(offsets) if first < end and start < last]
    if not inside or start >= end:
        raise InputError(f"there is no word between the offsets {start} and {end}")
    for place, (first, last) in ((start, offsets[inside[0]]), (end, offsets[inside[-1]])):
        if first < place < last:
            raise InputError(f"the offset {place} falls inside the word at {first} to {last}")
    return inside[0], inside[-1]


def find_words(text: str, words: Iterable[str]) -> Offsets:
    """Returns the words' places in the text that they were read from. A word that the text spells
    otherwise, as with a ligature, gets the next run of characters.
    """
    offsets, at = [], 0
    for word in words:
        found = _RUN.search(text, at)
        start, end = found.span() if found else (at, at)
        at = start + len(word) if text.startswith(word, start) else end
        offsets.append((start, at))
    return offsets
