"""Label plain text, tables, JSON or a corpus, as a stream, in the input's order.

Predicates and parses that the input gives are used. Results go to standard output, as UTF-8.
"""

import argparse
import json
import sys
import uuid
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import Any

from srl_plugins.commands.support.options import at_least
from srl_plugins.commands.support.signals import uninterrupted
from srl_plugins.core.errors import InputError
from srl_plugins.core.rows import COLUMNS
from srl_plugins.formats.corpus import FORMATS
from srl_plugins.formats.documents.paragraphs import LINE_MODES
from srl_plugins.formats.lines import STDIN
from srl_plugins.formats.outputs.output import OUTPUTS, Output
from srl_plugins.formats.requests import Request
from srl_plugins.formats.skipping import advising
from srl_plugins.formats.stream import InputReader
from srl_plugins.labelling.bulk.buffering import BUFFER_WORDS, buffered
from srl_plugins.labelling.bulk.job import Chunk, Job, in_context


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", metavar="MODEL", help="`en`, an exported model or a model.tar.gz")
    add("paths", metavar="PATH", nargs="*", help="files and folders; by default, standard input")

    add = parser.add_argument_group("input").add_argument
    add("--lines", choices=LINE_MODES, default="auto", help="what a line's end means in text")
    add("--text-column", metavar="NAME", help="the texts' column of CSV or TSV, or key of JSON")
    add(
        "--keep",
        metavar="NAME,…",
        type=_names,
        action="extend",
        default=[],
        help="other fields to copy",
    )
    add("--input-format", choices=FORMATS, help="by default, the name and first line tell")
    add("--skip-bad", action="store_true", help="report a bad line, and go on past it")
    add("--ignore-parses", action="store_true", help="decode without the input's parses")
    add("--find-predicates", action="store_true", help="ignore the input's predicates")

    add = parser.add_argument_group("output").add_argument
    add("--format", choices=OUTPUTS, default="jsonl", help="by default, jsonl")
    add("--rows", choices=COLUMNS, help="of CSV; by default, frames")
    add("--only-wrong", action="store_true", help="in HTML, only the frames that differ from gold")
    add("--min-confidence", type=float, metavar="P", help="leave out what is less sure")
    add(
        "--no-tags", action="store_true", help="leave each frame's tags and description out of JSON"
    )

    add = parser.add_argument_group("running").add_argument
    add("--options", type=_json_object, default={}, metavar="JSON", help="the predictor's options")
    add("--include-package", action="append", metavar="NAME", help="import it, for its decoder")
    add("--cuda-device", type=int, default=-1, metavar="N", help="by default, the CPU")
    add("--workers", type=at_least(1), default=1, metavar="N", help="processes; by default, 1")
    add(
        "--buffer",
        type=at_least(0),
        metavar="WORDS",
        help=f"how much to read before labelling: {BUFFER_WORDS}, or 1 from a terminal",
    )


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _json_object(text: str) -> dict[str, Any]:
    try:
        return dict(**json.loads(text))
    except (ValueError, TypeError):
        raise argparse.ArgumentTypeError("expected an object, as '{\"nouns\": false}'") from None


def _job(arguments: argparse.Namespace) -> Job:
    if arguments.rows and arguments.format != "csv":
        raise InputError("--rows needs --format csv")
    if arguments.only_wrong and arguments.format != "html":
        raise InputError("--only-wrong needs --format html")
    output = Output(
        arguments.format,
        not arguments.no_tags,
        arguments.rows or "frames",
        arguments.keep,
        arguments.only_wrong,
    )
    options = {"cuda_device": arguments.cuda_device, **arguments.options}
    if arguments.include_package:
        options["include_package"] = arguments.include_package
    if arguments.min_confidence is not None:
        options["min_confidence"] = arguments.min_confidence
    hidden: dict[str, Any] = {"parse_spans": None, "tree": None} if arguments.ignore_parses else {}
    hidden |= {"propositions": None, "labelled": False} if arguments.find_predicates else {}
    return Job(arguments.model, options, output, hidden, uuid.uuid4().hex)


def run(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from srl_plugins.labelling.model_language import model_language

    skipped = 0

    def report(message: str) -> None:
        tqdm.write(f"srl label: {message}", sys.stderr)

    def skip(error: InputError) -> None:
        nonlocal skipped
        skipped += 1
        report(f"skipped {error}")

    job = _job(arguments)
    paths = [STDIN if each == "-" else Path(each) for each in arguments.paths or "-"]
    if missing := [path for path in paths if path != STDIN and not path.exists()]:
        raise InputError(f"{missing[0]}: no such file or folder")
    typed = STDIN in paths and sys.stdin.isatty()
    limit = arguments.buffer or (1 if typed else BUFFER_WORDS)
    live = limit == 1 and not all(path.is_file() or path.is_dir() for path in paths)
    reader = InputReader(
        arguments.input_format,
        skip if arguments.skip_bad else None,
        arguments.lines,
        arguments.text_column,
        arguments.keep,
        live,
        report,
        model_language(arguments.model),
    )
    requests = _requests(reader, paths)
    # Input that is bad from its start is refused before the model loads.
    requests = chain([] if typed else list(islice(requests, 1)), requests)
    chunks = in_context(buffered(requests, lambda each: len(each.sentence.words), limit))
    with closing(_results(job, chunks, arguments.workers, live)) as results:
        done = _write(job.output, results)
    if skipped and not done:
        raise InputError("all of the input was bad, and nothing was labelled")


def _requests(reader: InputReader, paths: list[Path]) -> Iterator[Request]:
    with advising("give --skip-bad"):
        for path in paths:
            yield from reader.read(path)


def _results(
    job: Job, chunks: Iterable[Chunk], workers: int, live: bool
) -> Generator[tuple[int, bytes], None, None]:
    if workers == 1:
        job.labeller()
        yield from map(job, chunks)
        return
    from srl_plugins.labelling.bulk.workers import in_order
    from srl_plugins.store.ready import resolve

    # Any download happens once.
    resolve(job.model)
    yield from in_order(job, chunks, workers, 0 if live else 2 * workers)


def _write(output: Output, results: Iterator[tuple[int, bytes]]) -> int:
    """Nothing is written until the model is seen to open. Returns the count of sentences."""
    from tqdm import tqdm

    first, done = next(results), 0
    sys.stdout.buffer.write(output.opening().encode())
    try:
        with tqdm(unit=" sentences", disable=sys.stdout.isatty() or None) as progress:
            for count, content in chain([first], results):
                with uninterrupted():
                    # Under `python -u` a signal can end a write early.
                    while content := content[sys.stdout.buffer.write(content) :]:
                        pass
                    sys.stdout.flush()
                    done += count
                progress.update(count)
    finally:
        sys.stdout.buffer.write(output.closing(done).encode())
        sys.stdout.flush()
    return done
