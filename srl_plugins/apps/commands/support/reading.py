"""The options that say how input is read."""

import argparse
from collections.abc import Callable

from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.paragraphs import LINE_MODES
from srl_plugins.formats.readers import READERS
from srl_plugins.formats.stream import InputReader
from srl_plugins.languages import Language
from srl_plugins.meaning.dates.stated import checked_day


def add_arguments(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    group = parser.add_argument_group("input")
    add = group.add_argument
    add("--lines", choices=LINE_MODES, default="auto", help="what a line's end means in text")
    add("--text-column", metavar="NAME", help="the texts' column of a table, or key of JSON")
    add("--sheet", metavar="NAME", help="of a workbook; by default, the one that has the column")
    add(
        "--keep",
        metavar="NAME,…",
        type=_names,
        action="extend",
        default=[],
        help="other fields to copy",
    )
    add("--date", metavar="DAY", help="when the text was written, such as 2021-03-04")
    add("--date-column", metavar="NAME", help="the column or key that has each text's date")
    add("--input-format", choices=READERS, help="by default, the name and the content tell")
    add("--encoding", metavar="NAME", help="of text that is not UTF-8, such as cp1252 or utf-16")
    add("--skip-bad", action="store_true", help="report a bad line, and go on past it")
    return group


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def reader_of(
    arguments: argparse.Namespace,
    language: Language,
    report: Callable[[str], None],
    skip: Callable[[InputError], None],
    live: bool = False,
) -> InputReader:
    return InputReader(
        arguments.input_format,
        skip if arguments.skip_bad else None,
        arguments.lines,
        arguments.text_column,
        arguments.keep,
        live,
        report,
        language,
        arguments.encoding,
        arguments.sheet,
        date=checked_day(arguments.date, "--date"),
        date_column=arguments.date_column,
    )
