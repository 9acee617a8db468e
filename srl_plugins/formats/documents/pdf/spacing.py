"""Joins letters that are set apart, as in `N O T I C E`. PDFium puts a space after many of them."""

import re
from collections.abc import Callable
from statistics import median

from srl_plugins.formats.documents.pdf.accents import GONE, Place

_SPACED = re.compile(r"(?<!\S)(?:[^\W\d_] ){3}")
_LINE = re.compile(r"[^\r\n]+")
_PAIR = re.compile(r"\S(?=( ?)\S)")
_LETTERS = re.compile(r"[^\W\d_](?=( ?)[^\W\d_])")
# A line's spacing is judged from so many pairs of letters, and from no more than so many.
_FEWEST_PAIRS, _MOST_PAIRS = 3, 15
# In heights of the type: the least and the most by which letters are set apart, and how much wider
# than that a gap within a word may be.
_LEAST, _MOST, _UNEVEN = 0.08, 0.45, 0.12


def closed_up(characters: str, place: Place, is_added: Callable[[int], bool]) -> str:
    """Returns as many characters. `is_added` tells the spaces that the file does not have."""
    if not _SPACED.search(characters):
        return characters

    def gap(pair: re.Match[str]) -> float:
        _, top, right, bottom = place(pair.start())
        return (place(pair.end(1))[0] - right) / max(bottom - top, 1)

    found, usual = list(characters), 0.0
    for line in _LINE.finditer(characters):
        letters = list(_LETTERS.finditer(characters, *line.span()))[:_MOST_PAIRS]
        # A paragraph's last line may be too short to tell.
        usual = median(map(gap, letters)) if len(letters) >= _FEWEST_PAIRS else usual
        if not _LEAST < usual < _MOST:
            continue
        for pair in _PAIR.finditer(characters, *line.span()):
            if pair[1] and is_added(pair.end()) and gap(pair) < usual + _UNEVEN:
                found[pair.end()] = GONE
    return "".join(found)
