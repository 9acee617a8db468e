"""The one grammar of the bullets and numbers that start a list's items, such as `•` and `(ii)`."""

import re
from collections.abc import Sequence

# For a regular expression's class. Word's own bullets are in the range for private use.
BULLETS = "•‣◦▪▫■□●○◆◇►▸➢➤✓✔☐☑☒·⁃∙\ue000-\uf8ff"
# These are bullets only before a space.
_DASHES = "-*+–—"
ROMAN = r"(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})"
_CAPITAL_ROMAN = ROMAN.upper()
# In a long list, `aa` and `bb` follow `z`.
_DOUBLED = "|".join(2 * letter for letter in "abcdefghABCDEFGH")
# What counts an item, without its brackets or its stop.
COUNTER = rf"\d{{1,3}}[A-Z]?|{ROMAN}|{_CAPITAL_ROMAN}|{_DOUBLED}|[a-zA-Z]"
# Such as `2.1`, which may also be a quantity.
DOTTED = r"\d{1,2}(?:\.\d{1,2})+"
# One capital before a stop is more often a name's initial.
_BEFORE_A_STOP = rf"\d{{1,3}}|{ROMAN}|(?=\w\w){_CAPITAL_ROMAN}|[a-z]|{DOTTED}"
_SURE = rf"[{_DASHES}]|\(?(?:{COUNTER})\)|(?:{_BEFORE_A_STOP})\."
# A marker in a text, with the space around it.
MARKER = re.compile(
    rf"\s*(?:[{BULLETS}]\s*|(?:{_SURE}|{DOTTED}(?=\s+[A-Z]|\t|$))(?:\s+|$))",
)
_WHOLE = re.compile(rf"[{BULLETS}]|{_SURE}|\(?{DOTTED}\)")


def marker_at(words: Sequence[str], start: int) -> int:
    """Returns how many words the marker that starts at a word has, as `( ii )` has three, or 0."""
    for length in (3, 2, 1):
        pieces = words[start : start + length]
        # Later in a sentence, a number before a stop ends the sentence.
        is_ended = start > 0 and length > 1 and "." in pieces[-1:]
        if len(pieces) == length and not is_ended and _fits(pieces):
            return length
    return 0


def _fits(pieces: Sequence[str]) -> bool:
    """Whether the words make a marker, with its counter as one of them."""
    counters = sum(any(map(str.isalnum, piece)) for piece in pieces)
    return counters < 2 and _WHOLE.fullmatch("".join(pieces)) is not None
