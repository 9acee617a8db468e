"""Tells whether a file has numbered rows, and in which layout."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile
from typing import Any, TypeVar

L = TypeVar("L", bound=Sequence[Any])

# The first sentences may have no predicates, so roles are looked for in so many lines.
_LOOK_AHEAD = 5000
_COMMENT, _METADATA = re.compile("#"), re.compile(r"# ?(new(doc|par)\b|\S+ ?=|\S+-\S+:)")
_FIRST_NUMBER = re.compile(r"1|1-\d+|0\.1")
_PLUS = re.compile(r"# ?global\.columns.*\b(UP|GOLD):PRED")
_HEAD = re.compile(r"\d+|_")
_ROLES = re.compile(
    r"\d+(\t[^\t]*){7}\t(Y\t|[^\t]*\d:PBArg|[^\t]*\t[^\t]*(PBSENSE=|Roleset=|\t\S))"
)


def sniff(lines: Iterator[L], at: int, live: bool = False) -> tuple[str | None, Iterator[L]]:
    """The layout, and all the lines again. Item `at` of a line is its text.

    If they are `live`, nothing past the first sentence is waited for.
    """
    opening = []
    for line in islice(lines, _LOOK_AHEAD):
        opening.append(line)
        if (text := str(line[at]).strip()) and not (_METADATA if live else _COMMENT).match(text):
            break
    if layout_of(str(line[at]) for line in opening) == "conllu":
        for line in islice(lines, _LOOK_AHEAD):
            opening.append(line)
            if live and not str(line[at]).strip():
                break
    return layout_of(str(line[at]) for line in opening), chain(opening, lines)


def layout_of(lines: Iterable[str]) -> str | None:
    """From a file's first lines. None if it is no such file."""
    lines = [line.strip() for line in lines if line.strip()]
    comments = list(takewhile(_COMMENT.match, lines))
    if any(map(_PLUS.match, comments)):
        return "up2"
    rows = [line if "\t" in line else "\t".join(line.split()) for line in lines[len(comments) :]]
    cells = rows[0].split("\t", 14) if rows else []
    if len(cells) < 10 or not _FIRST_NUMBER.fullmatch(cells[0]) or "*" in cells[5]:
        return None
    # Prose can start with a number too.
    if "\t" not in lines[len(comments)] and "_" not in cells:
        return None
    if len(cells) > 12 and cells[12] in ("Y", "_", "-") and not cells[6].isdecimal():
        marks = (row.split("\t", 13)[12:13] for row in rows)
        if cells[8].isdecimal() or cells[9].isdecimal() or ["Y"] in marks:
            return "conll2009"
    if not _HEAD.fullmatch(cells[6]):
        return None
    return "up1" if any(map(_ROLES.match, rows)) else "conllu"
