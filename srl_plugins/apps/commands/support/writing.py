"""The options that say how results are written, and the writing itself."""

import argparse
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import IO

from srl_plugins.apps.commands.support.resuming import ResumableFile
from srl_plugins.apps.commands.support.signals import uninterrupted
from srl_plugins.apps.commands.support.terminal import for_output
from srl_plugins.core.errors import InputError
from srl_plugins.formats.outputs.output import OUTPUTS, Output, Written
from srl_plugins.formats.outputs.parquet import ParquetSink, require_pyarrow
from srl_plugins.formats.readers import ends_with, named_format
from srl_plugins.meaning.views.rows import COLUMNS

_DEFAULT = "jsonl"
_COMPRESSED = (".gz", ".bz2", ".xz", ".zst", ".zip")


def add_arguments(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    group = parser.add_argument_group("output")
    add = group.add_argument
    add("--format", choices=OUTPUTS, help="by default, as an output file's name ends, or jsonl")
    add("--rows", choices=COLUMNS, help="a line or row for each; in a table, frames by default")
    add("--only-wrong", action="store_true", help="in HTML, only the frames that differ from gold")
    add("--min-confidence", type=float, metavar="P", help="leave out what is less sure")
    add(
        "--no-tags", action="store_true", help="leave each frame's tags and description out of JSON"
    )
    return group


def _format_of(file: Path | None) -> str:
    if file is None:
        return _DEFAULT
    for name, layout in OUTPUTS.items():
        if ends_with(file, layout.endings):
            return name
    if named_format(file):
        endings = ", ".join(layout.endings[0] for layout in OUTPUTS.values() if layout.endings)
        cause = f"no such format is written. End the name in one of {endings}"
        raise InputError(cause, file, advice="To keep the name, give {format}")
    return _DEFAULT


def output_of(arguments: argparse.Namespace, file: Path | None = None) -> Output:
    """`file` is where it goes, if not to standard output."""
    if file and file.suffix.lower() in _COMPRESSED:
        raise InputError("no output is compressed. Name a plain file, or use a pipe", file)
    format = arguments.format or _format_of(file)
    layout = OUTPUTS[format]
    if arguments.rows and arguments.rows not in layout.rows:
        formats = [name for name, other in OUTPUTS.items() if arguments.rows in other.rows]
        raise InputError(f"--rows {arguments.rows} needs --format {' or '.join(formats)}")
    if layout.is_parquet:
        require_pyarrow()
        if sys.stdout.isatty() and not file:
            raise InputError("Parquet is not text. Send it to a file, with > NAME.parquet")
    if arguments.only_wrong and not layout.compares:
        raise InputError("--only-wrong needs --format html")
    tags = not arguments.no_tags
    return Output(format, tags, arguments.rows, arguments.keep, arguments.only_wrong)


def write(output: Output, results: Iterator[Written]) -> int:
    """To standard output, once the model is seen to open. Returns the count of sentences."""
    first, done, layout = next(results), 0, output.layout
    stream = sys.stdout.buffer
    sink = ParquetSink(stream, output.column_types) if layout.is_parquet else stream
    sink.write(layout.opening(output).encode())
    try:
        for written in _counted(chain([first], results), sys.stdout.isatty()):
            with uninterrupted():
                _write_whole(sink, for_output(written.content))
                sys.stdout.flush()
                done += written.sentences
    finally:
        sink.write(layout.closing(done).encode())
        if isinstance(sink, ParquetSink):
            sink.close()
        sys.stdout.flush()
    return done


def write_file(output: Output, results: Iterator[Written], file: ResumableFile) -> int:
    """It goes on from where the file stopped. Returns the count of all its sentences."""
    first = next(results)
    with file.opened():
        if not file.size:
            _write_whole(file, output.layout.opening(output).encode())
        for written in _counted(chain([first], results), False):
            with uninterrupted():
                _write_whole(file, written.content)
                file.count(written)
        _write_whole(file, output.layout.closing(file.sentences).encode())
    return file.sentences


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
