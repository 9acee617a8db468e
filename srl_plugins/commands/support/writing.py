"""The options that say how results are written, and the writing itself."""

import argparse
import sys
from collections.abc import Iterator
from itertools import chain
from typing import IO

from srl_plugins.commands.support.signals import uninterrupted
from srl_plugins.core.errors import InputError
from srl_plugins.formats.outputs.output import OUTPUTS, Output, Written
from srl_plugins.formats.outputs.parquet import ParquetSink, require_pyarrow
from srl_plugins.views.rows import COLUMNS, column_types


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("output").add_argument
    add("--format", choices=OUTPUTS, default="jsonl", help="by default, jsonl")
    add("--rows", choices=COLUMNS, help="a line or row for each; in a table, frames by default")
    add("--only-wrong", action="store_true", help="in HTML, only the frames that differ from gold")
    add("--min-confidence", type=float, metavar="P", help="leave out what is less sure")
    add(
        "--no-tags", action="store_true", help="leave each frame's tags and description out of JSON"
    )


def output_of(arguments: argparse.Namespace) -> Output:
    takes_rows = (
        "jsonl",
        "csv",
        "parquet",
        *(("text", "html") if arguments.rows == "facts" else ()),
    )
    if arguments.rows and arguments.format not in takes_rows:
        raise InputError(f"--rows {arguments.rows} needs --format {' or '.join(takes_rows)}")
    if arguments.format == "parquet":
        require_pyarrow()
        if sys.stdout.isatty():
            raise InputError("Parquet is not text. Send it to a file, with > NAME.parquet")
    if arguments.only_wrong and arguments.format != "html":
        raise InputError("--only-wrong needs --format html")
    return Output(
        arguments.format,
        not arguments.no_tags,
        arguments.rows or "frames",
        arguments.keep,
        arguments.only_wrong,
        arguments.rows is not None,
    )


def write(output: Output, results: Iterator[Written]) -> int:
    """Nothing is written until the model is seen to open. Returns the count of sentences."""
    from tqdm import tqdm

    first, done = next(results), 0
    sink: IO[bytes] | ParquetSink = sys.stdout.buffer
    if output.format == "parquet":
        sink = ParquetSink(sys.stdout.buffer, column_types(output.rows, output.keep))
    sink.write(output.opening().encode())
    try:
        with tqdm(unit=" sentences", disable=sys.stdout.isatty() or None) as progress:
            for count, content in chain([first], results):
                with uninterrupted():
                    # Under `python -u` a signal can end a write early.
                    while content := content[sink.write(content) :]:
                        pass
                    sys.stdout.flush()
                    done += count
                progress.update(count)
    finally:
        sink.write(output.closing(done).encode())
        if isinstance(sink, ParquetSink):
            sink.close()
        sys.stdout.flush()
    return done
