"""The options that say how results are written, and the writing itself."""

import argparse
import sys
from collections.abc import Iterator
from itertools import chain
from typing import IO

from srl_plugins.apps.commands.support.resuming import ResumableFile
from srl_plugins.apps.commands.support.signals import uninterrupted
from srl_plugins.core.errors import InputError
from srl_plugins.formats.outputs.output import OUTPUTS, Output, Written
from srl_plugins.formats.outputs.parquet import ParquetSink, require_pyarrow
from srl_plugins.meaning.views.rows import COLUMNS, column_types


def add_arguments(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    group = parser.add_argument_group("output")
    add = group.add_argument
    add("--format", choices=OUTPUTS, default="jsonl", help="by default, jsonl")
    add("--rows", choices=COLUMNS, help="a line or row for each; in a table, frames by default")
    add("--only-wrong", action="store_true", help="in HTML, only the frames that differ from gold")
    add("--min-confidence", type=float, metavar="P", help="leave out what is less sure")
    add(
        "--no-tags", action="store_true", help="leave each frame's tags and description out of JSON"
    )
    return group


def output_of(arguments: argparse.Namespace, to_file: bool = False) -> Output:
    layout = OUTPUTS[arguments.format]
    if arguments.rows and arguments.rows not in layout.rows:
        formats = [name for name, other in OUTPUTS.items() if arguments.rows in other.rows]
        raise InputError(f"--rows {arguments.rows} needs --format {' or '.join(formats)}")
    if layout.is_parquet:
        require_pyarrow()
        if sys.stdout.isatty() and not to_file:
            raise InputError("Parquet is not text. Send it to a file, with > NAME.parquet")
    if arguments.only_wrong and not layout.compares:
        raise InputError("--only-wrong needs --format html")
    tags = not arguments.no_tags
    return Output(arguments.format, tags, arguments.rows, arguments.keep, arguments.only_wrong)


def parquet_sink(output: Output, stream: IO[bytes]) -> ParquetSink:
    return ParquetSink(stream, column_types(output.rows or "frames", output.keep))


def write(output: Output, results: Iterator[Written]) -> int:
    """To standard output, once the model is seen to open. Returns the count of sentences."""
    first, done, layout = next(results), 0, output.layout
    sink = parquet_sink(output, sys.stdout.buffer) if layout.is_parquet else sys.stdout.buffer
    sink.write(layout.opening(output).encode())
    try:
        for written in _counted(chain([first], results), sys.stdout.isatty()):
            with uninterrupted():
                _write_whole(sink, written.content)
                sys.stdout.flush()
                done += written.sentences
    finally:
        sink.write(layout.closing(done).encode())
        if isinstance(sink, ParquetSink):
            sink.close()
        sys.stdout.flush()
    return done


def write_file(output: Output, results: Iterator[Written], file: ResumableFile) -> int:
    """It goes on from the file's `progress`. Returns the count of all its sentences."""
    first, done = next(results), file.progress.sentences
    with file:
        if not file.progress.size:
            _write_whole(file, output.layout.opening(output).encode())
        for written in _counted(chain([first], results), False):
            with uninterrupted():
                _write_whole(file, written.content)
                done += written.sentences
                if written.is_settled:
                    file.mark(done)
        _write_whole(file, output.layout.closing(done).encode())
    return done


def _write_whole(sink: IO[bytes] | ParquetSink | ResumableFile, content: bytes) -> None:
    """With no buffer, a signal or a full disk can end a write early."""
    while content := content[sink.write(content) :]:
        pass


def _counted(results: Iterator[Written], is_hidden: bool) -> Iterator[Written]:
    from tqdm import tqdm

    with tqdm(unit=" sentences", disable=is_hidden or None) as progress:
        for written in results:
            yield written
            progress.update(written.sentences)
