"""Tells which line ends of plain text only wrap a paragraph, and which end something.

Hard-wrapped prose has lines of much the same width, which stop in mid-sentence. A list of
sentences, headlines or items does not.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from srl_plugins.languages import ENGLISH, Language
from srl_plugins.languages.markers import MARKER

_NARROWEST, _WIDEST = 25, 132
# From this width on, a full line with no full stop is unlikely to be a headline.
_WIDE = 55
# A line is full if the next word would have taken it past this share of the widest line.
_FULL = 0.85
_SHARE_OF_FULL_LINES = 0.7
# In a proportional font, a full line may have so few of the widest line's characters.
_FULL_OF_WIDE_LETTERS, _WIDEST_OF_NARROW_LETTERS = 0.6, 200
_BROKEN_WORD = re.compile(r"[^\W\d_][-‐\xad]$")
_STOP = re.compile(r"""[.!?…]["'”’)\]]*$""")
_PUNCTUATED = re.compile(r"""[.!?…;:]["'”’)\]]*(\s|$)""")
# A heading that is typed as in Markdown stands apart as an item does.
_ITEM = re.compile(rf"\s*#+\s|(?:{MARKER.pattern})(?=\S)")


def has_stop(line: str) -> bool:
    return _STOP.search(line.rstrip()[-8:]) is not None


def wraps(lines: Sequence[str], language: Language = ENGLISH) -> list[bool]:
    """For each line of a paragraph but the last, whether the next goes on from it."""
    lines = [line.rstrip() for line in lines]
    pairs = list(pairwise(lines))
    # A web address is left whole, however long it is.
    width = max((len(line) for line in lines if " " in line.lstrip()), default=0)
    full = [len(line) + 1 + len(later.split()[0]) > _FULL * width for line, later in pairs]
    listed = sum(_ITEM.match(line) is not None for line in lines) > 1
    items = [
        _ITEM.match(later) is not None and (listed or not is_full or line.endswith(":"))
        for (line, later), is_full in zip(pairs, full, strict=True)
    ]
    # The line ends that come in mid-sentence, if this is prose.
    open_ends = [at for at, (line, _) in enumerate(pairs) if not (has_stop(line) or items[at])]
    lower = [later.lstrip()[0].islower() for _, later in pairs]

    wrapped = (
        _NARROWEST <= width <= _WIDEST
        and sum(full[at] for at in open_ends) >= _SHARE_OF_FULL_LINES * len(open_ends)
        and any(
            full[at] and _runs_on(*pairs[at], lines, width, language)
            for at in open_ends or _titles(pairs, language)
        )
    )
    # Lines of any width, such as a sentence in a program's string.
    broken = (
        lines[0].lstrip()[0].isupper()
        and has_stop(lines[-1])
        and 2 * len(open_ends) >= len(pairs)
        and all(lower[at] for at in open_ends)
    )
    joins = [wrapped and full[at] and not items[at] for at in range(len(pairs))]
    for at in open_ends:
        hangs = listed and _indent(pairs[at][1]) > _indent(pairs[at][0])
        is_cut = _BROKEN_WORD.search(pairs[at][0][-2:]) is not None
        joins[at] |= lower[at] and (wrapped or broken or hangs or is_cut)
    for at in _in_uneven_prose(pairs, open_ends, width, language):
        joins[at] = True
    return joins


def _in_uneven_prose(
    pairs: Sequence[tuple[str, str]], open_ends: list[int], width: int, language: Language
) -> list[int]:
    """The line ends that wrap prose whose lines vary in length. Its words must show that it is."""
    lines = [pairs[0][0], *(later for _, later in pairs)] if pairs else []
    has_sentences = any(line.lstrip()[0].isupper() for line in lines) and any(
        map(_PUNCTUATED.search, lines)
    )
    if not (has_sentences and _NARROWEST <= width <= _WIDEST_OF_NARROW_LETTERS):
        return []

    def reach(at: int) -> float:
        return (len(pairs[at][0]) + 1 + len(pairs[at][1].split()[0])) / width

    full = [at for at in open_ends if reach(at) > _FULL_OF_WIDE_LETTERS]
    running = {
        at
        for at in full
        if pairs[at][1].lstrip()[0].islower()
        or pairs[at][0].endswith(",")
        or language.joining_words.fullmatch(pairs[at][0].split()[-1])
    }
    if len(running) < 2 or len(running) < len(open_ends) / 2:
        return []
    # A shorter line before a capital may be a heading.
    return [at for at in full if at in running or reach(at) > (_FULL + _FULL_OF_WIDE_LETTERS) / 2]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _titles(pairs: Sequence[tuple[str, str]], language: Language) -> list[int]:
    """The lines that end as `Dr.` does."""
    lasts = (line.split()[-1] for line, _ in pairs)
    return [at for at, last in enumerate(lasts) if language.joining_words.fullmatch(last)]


def _runs_on(line: str, later: str, lines: Sequence[str], width: int, language: Language) -> bool:
    """Whether a full line with no stop is a sign of wrapping."""
    first = later.split()[0]
    if language.joining_words.fullmatch(line.split()[-1]):
        return True
    if first[0].islower():
        return any(map(_PUNCTUATED.search, lines))
    return width >= _WIDE and has_stop(lines[-1]) and first not in language.openers
