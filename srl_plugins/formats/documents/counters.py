"""A list's level in Word, and its counter as letters or as a Roman numeral."""

from typing import NamedTuple

_NUMERALS = dict(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        "m cm d cd c xc l xl x ix v iv i".split(),
        strict=True,
    )
)
_LARGEST = 3999


class Level(NamedTuple):
    """What the items of one of Word's lists share."""

    identity: str
    depth: int
    # Styles such as `List Number 2` are lists of their own, which only their indent nests.
    indent: int = 0


def roman(number: int) -> str:
    text = ""
    for value, numeral in _NUMERALS.items():
        count, number = divmod(number, value)
        text += numeral * count
    return text


def written(number: int, first: str) -> str:
    """In the series that starts with `first`: `1`, `01`, `a`, `A`, `i` or `I`. `aa` follows `z`."""
    if first.isdigit() or not 0 < number <= _LARGEST:
        return str(number).zfill(len(first))
    rounds, letter = divmod(number - 1, 26)
    text = roman(number) if first in "iI" else chr(ord("a") + letter) * (rounds + 1)
    return text.upper() if first.isupper() else text
