"""Turn the JSON lines that `srl label` saved into other rows or another format, with no model.

Sources, offsets and confidences are kept. Results go to standard output.
"""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from srl_plugins.apps.commands.support import naming, writing
from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.lines import STDIN
from srl_plugins.formats.outputs.output import Output, Placed, Writer, Written
from srl_plugins.formats.outputs.parquet import ParquetSink
from srl_plugins.formats.outputs.spreadsheet import BYTE_ORDER_MARK, to_csv
from srl_plugins.formats.skipping import advising
from srl_plugins.meaning.entities.graph import ENTITY_COLUMNS, entity_table
from srl_plugins.meaning.views.results import Result


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", metavar="SAVED", nargs="*", help="JSON lines; by default, standard input")
    add(
        "--keep",
        type=lambda names: names.split(","),
        metavar="NAME,…",
        help="the kept fields that get columns; by default, those of the first line",
    )
    add("--skip-bad", action="store_true", help="report a bad line, and go on past it")
    add(
        "--across-documents",
        action="store_true",
        help="with --rows entities: a row for each entity of the graph, over all the documents",
    )
    naming.add_arguments(parser)
    writing.add_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    least = arguments.min_confidence
    if least is not None and not 0 <= least <= 1:
        raise InputError(f"--min-confidence must be from 0 to 1, not {least}")
    if arguments.only_wrong:
        raise InputError("--only-wrong needs gold roles, and saved results have none")
    if arguments.across_documents and (arguments.rows != "entities" or arguments.keep):
        raise InputError("--across-documents needs --rows entities, and takes no --keep")
    aliases = naming.aliases_of(arguments)
    paths = [STDIN if name == "-" else Path(name) for name in arguments.paths or "-"]
    results: Iterator[Result] = _read(paths, arguments.skip_bad)
    first = list(islice(results, 1))
    results, chosen = chain(first, results), arguments.keep is not None
    if not chosen:
        arguments.keep = [name for result in first for name in result.source.kept or ()]
    output = writing.output_of(arguments)
    if least:
        results = (result.above(least) for result in results)
    if arguments.across_documents:
        _write_entities(output, list(entity_table(naming.said(results, aliases), aliases)))
        return
    if output.layout.is_table and not chosen:
        results = _with_no_other_fields(results, arguments.keep)
    results = (naming.corrected(result, aliases) for result in results)
    writing.write(output, _written(output, results))


def _write_entities(output: Output, rows: Iterable[dict[str, Any]]) -> None:
    layout, stream = output.layout, sys.stdout.buffer
    if layout.is_table and not layout.is_parquet:
        cells = ((row | {"names": " | ".join(row["names"])}).values() for row in rows)
        text = BYTE_ORDER_MARK + to_csv([ENTITY_COLUMNS, *cells])
    else:
        text = "".join(json.dumps(row) + "\n" for row in rows)
    sink = ParquetSink(stream, ENTITY_COLUMNS) if layout.is_parquet else stream
    sink.write(text.encode(errors="backslashreplace"))
    if isinstance(sink, ParquetSink):
        sink.close()
    sys.stdout.flush()


def _read(paths: list[Path], skips: bool) -> Iterator[Result]:
    from srl_plugins.formats.saved import read_results

    has_skipped = has_read = False

    def skip(error: InputError) -> None:
        nonlocal has_skipped
        has_skipped = True
        print(f"srl table: skipped {error}", file=sys.stderr)

    with advising("give --skip-bad"):
        for path in paths:
            if path != STDIN and not path.is_file() and not path.is_fifo():
                raise InputError("no such file", path)
            for result in read_results(path, skip if skips else None):
                has_read = True
                yield result
    if has_skipped and not has_read:
        raise InputError("all of the input was bad")


def _with_no_other_fields(results: Iterator[Result], names: list[str]) -> Iterator[Result]:
    for result in results:
        if others := [name for name in result.source.kept or () if name not in names]:
            raise InputError(
                f"a later line has the kept field {others[0]!r}, and the first does not. "
                f"Give --keep {','.join(names + others)}"
            )
        yield result


def _written(output: Output, results: Iterator[Result]) -> Iterator[Written]:
    last, writer = None, Writer(output)
    for number, result in enumerate(results):
        yield Written.of(
            1, writer.sentence(Placed(Sentence(result.words), number, last), result, {})
        )
        last = result.source.document
    yield writer.close()
