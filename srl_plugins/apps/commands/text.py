"""Print a document's text as it is labelled. It needs no model.

The offsets that `srl label` gives lead into this text. Several texts, such as a table's, have a
blank line between them.
"""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from srl_plugins import ENGLISH_CODE
from srl_plugins.apps.commands.support import reading
from srl_plugins.apps.commands.support.terminal import say
from srl_plugins.core.controls import harmless
from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.blocks import GAP
from srl_plugins.formats.documents.left_out import LeftOut
from srl_plugins.formats.lines import STDIN
from srl_plugins.formats.stream import InputReader
from srl_plugins.languages import get_language


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", metavar="PATH", nargs="*", help="files and folders; by default, standard input")
    add("--sentences", action="store_true", help="print a sentence a line, with its words apart")
    add("--left-out", action="store_true", help="list the text that the reader left out, and why")
    add("--language", default=ENGLISH_CODE, help="how raw text is split; by default, en")
    reading.add_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    skipped: list[InputError] = []

    report = partial(say, "text")

    def skip(error: InputError) -> None:
        skipped[:] = [error]
        report(f"skipped {error}")

    reader = reading.reader_of(arguments, get_language(arguments.language), report, skip)
    paths = [STDIN if path == "-" else Path(path) for path in arguments.paths or "-"]
    last, show = (
        "",
        _left_out if arguments.left_out else _sentences if arguments.sentences else _texts,
    )
    for last in show(reader, paths):
        sys.stdout.buffer.write(harmless(last).encode(errors="backslashreplace"))
    if skipped and not last:
        raise InputError("all of the input was bad")
    if last and not last.endswith(("\n", "\r")):
        sys.stdout.buffer.write(b"\n")


def _texts(reader: InputReader, paths: list[Path]) -> Iterator[str]:
    texts = (document.text for path in paths for document in reader.documents(path))
    for number, text in enumerate(filter(None, texts)):
        yield GAP + text if number else text


def _left_out(reader: InputReader, paths: list[Path]) -> Iterator[str]:
    """A line for each piece, with tabs between its file, its page, the reason and its text."""
    lines: list[str] = []

    def note(file: Path, piece: LeftOut) -> None:
        page = "" if piece.page is None else f"page {piece.page}"
        lines.append(
            "\t".join([str(file), page, piece.reason, " ".join(piece.text.split())]) + "\n"
        )

    reader.leave_out = note
    for path in paths:
        for _ in chain(reader.read(path), [None]):
            yield from lines
            lines.clear()


def _sentences(reader: InputReader, paths: list[Path]) -> Iterator[str]:
    for path in paths:
        yield from (" ".join(request.sentence.words) + "\n" for request in reader.read(path))
