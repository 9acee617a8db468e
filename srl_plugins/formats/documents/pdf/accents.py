"""Puts accents back on their letters. TeX draws `ã` as a tilde, and then an `a` beneath it."""

import re
import unicodedata
from collections.abc import Callable, Iterator

# It stands for a character that was taken out, so that the others keep their indices.
GONE = "\x01"
_COMBINING = dict(
    zip(
        "`´ˆ^˜~¯ˉ˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0304\u0306\u0307\u0308\u030a\u030b\u030c"
        "\u0327\u0328",
        strict=True,
    )
)
_ACCENT = re.compile(f"[{''.join(_COMBINING)}]")
_DOTLESS = {"ı": "i", "ȷ": "j"}
# An accent comes just before or after its letter. A capital's is raised, so PDFium may give it
# anywhere in the line, within so many characters.
_NEAR, _FAR = (1, -1, 2, -2, 3, -3), 200
_SPACES = re.compile(r"\s+")

# It gives the left, top, right and bottom of the character that has an index.
Place = Callable[[int], tuple[float, ...]]


def composed(characters: str, place: Place) -> str:
    """Returns as many characters, with each accent that is drawn on a letter as part of it."""
    found, changed = list(characters), set[int]()
    for at in (accent.start() for accent in _ACCENT.finditer(characters)):
        for other in _candidates(characters, at):
            letter = _DOTLESS.get(found[other], found[other]) + _COMBINING[characters[at]]
            letter = unicodedata.normalize("NFC", letter)
            if len(letter) == 1 and letter.isalpha() and _is_on(place(at), place(other)):
                found[at], found[other] = " ", letter
                changed |= {at, other}
                break
    if not changed:
        return characters
    # The place of the accent, and any spaces that PDFium put around it, may be within a word.
    for start, end in (spaces.span() for spaces in _SPACES.finditer("".join(found))):
        is_beside = not changed.isdisjoint(range(start - 1, end + 1))
        if is_beside and start > 0 and end < len(found) and _touch(place(start - 1), place(end)):
            found[start:end] = GONE * (end - start)
    return "".join(found)


def _candidates(characters: str, at: int) -> Iterator[int]:
    yield from (at + step for step in _NEAR if 0 <= at + step < len(characters))
    if characters[at] not in "^~":
        around = range(max(0, at - _FAR), min(len(characters), at + _FAR))
        yield from (other for other in around if characters[other].isupper())


def _touch(letter: tuple[float, ...], later: tuple[float, ...]) -> bool:
    height = letter[3] - letter[1]
    return abs(later[0] - letter[2]) < 0.13 * height and abs(later[3] - letter[3]) < height / 2


def _is_on(accent: tuple[float, ...], letter: tuple[float, ...]) -> bool:
    left, top, right, bottom = letter
    middle, height = (accent[0] + accent[2]) / 2, bottom - top
    return left < middle < right and abs(accent[3] - bottom) < 0.6 * height
