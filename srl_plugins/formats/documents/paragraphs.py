"""Gathers the lines of plain text into blocks, which no sentence crosses."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.wrapping import has_stop, wraps
from srl_plugins.formats.lines import Line
from srl_plugins.languages import ENGLISH, Language

LINE_MODES = ("auto", "keep", "join", "sentences")
# So many lines are judged together.
_WINDOW = 100
_LONG_BLOCK = 20_000


def check_mode(mode: str) -> str:
    if mode not in LINE_MODES:
        raise InputError(f"lines must be one of {', '.join(LINE_MODES)}, not {mode!r}")
    return mode


def blocks(lines: Iterable[Line], mode: str, language: Language = ENGLISH) -> Iterator[Line]:
    """A block is a `Line` whose text may hold line ends. A line that cannot be read is its own."""
    for has_text, run in groupby(
        lines, lambda line: isinstance(line.text, str) and bool(line.text.strip())
    ):
        if not has_text:
            yield from (line for line in run if isinstance(line.text, InputError))
        elif mode in ("keep", "sentences"):
            yield from run
        else:
            yield from _joined(_with_joins(run, mode, language), language)


def _with_joins(
    paragraph: Iterator[Line], mode: str, language: Language
) -> Iterator[tuple[Line, bool]]:
    """Each line, and whether the next goes on from it."""
    window = [next(paragraph)]
    while more := list(islice(paragraph, _WINDOW)):
        window = [window[-1], *more]
        texts = [str(line.text) for line in window]
        joins = wraps(texts, language) if mode == "auto" else [True] * len(more)
        yield from zip(window, joins, strict=False)
    yield window[-1], False


def _joined(lines: Iterable[tuple[Line, bool]], language: Language) -> Iterator[Line]:
    block: list[Line] = []
    for line, goes_on in lines:
        if block and _is_cut_before(block, line, language):
            yield _merged(block)
            block = []
        block.append(line)
        if not goes_on:
            yield _merged(block)
            block = []


def _is_cut_before(block: list[Line], line: Line, language: Language) -> bool:
    """A long block ends where a sentence surely does, which keeps memory flat."""
    size = line.start - block[0].start
    if not _LONG_BLOCK < size <= limits.MAX_LINE_BYTES:
        return size > _LONG_BLOCK
    return has_stop(str(block[-1].text)) and str(line.text).split()[0] in language.openers


def _merged(block: list[Line]) -> Line:
    text = "".join(f"{line.text}{line.ending}" for line in block[:-1]) + str(block[-1].text)
    return Line(block[0].number, block[0].start, text, block[-1].ending)
