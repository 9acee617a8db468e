"""Label text, documents, tables, JSON or a corpus, as a stream, in the input's order.

Predicates and parses that the input gives are used. Results go to standard output, as UTF-8.
"""

import argparse
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

from srl_plugins.apps.commands.support import reading, writing
from srl_plugins.apps.commands.support.options import MODELS, at_least, json_object
from srl_plugins.apps.commands.support.progress import Files, Run, locked
from srl_plugins.apps.commands.support.resuming import ResumableFile, Start
from srl_plugins.apps.commands.support.terminal import say
from srl_plugins.core.errors import InputError
from srl_plugins.formats.folders import all_files
from srl_plugins.formats.lines import STDIN
from srl_plugins.formats.requests import Request
from srl_plugins.formats.skipping import advising
from srl_plugins.formats.stream import InputReader
from srl_plugins.labelling.bulk.buffering import BUFFER_WORDS, buffered
from srl_plugins.labelling.bulk.job import Chunk, Finisher, Job, Labelled, finished, in_context


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", metavar="MODEL", help=MODELS)
    add("paths", metavar="PATH", nargs="*", help="files and folders; by default, standard input")

    add = reading.add_arguments(parser).add_argument
    add("--ignore-parses", action="store_true", help="decode without the input's parses")
    add("--find-predicates", action="store_true", help="ignore the input's predicates")
    add("--language", metavar="CODE", help="for `xx`; by default, each document's is found")
    add("--any-language", action="store_true", help="label text in any language, unchecked")

    add = writing.add_arguments(parser).add_argument
    add("-o", "--output", type=Path, metavar="FILE", help="its ending chooses the format")
    add("--resume", action="store_true", help="go on with the --output of a run that stopped")

    add = parser.add_argument_group("running").add_argument
    add("--options", type=json_object, default={}, metavar="JSON", help="the predictor's options")
    add("--include-package", action="append", metavar="NAME", help="import it, for its decoder")
    add("--cuda-device", type=int, default=-1, metavar="N", help="by default, the CPU")
    add("--workers", type=at_least(1), default=1, metavar="N", help="processes; by default, 1")
    add(
        "--buffer",
        type=at_least(0),
        metavar="WORDS",
        help=f"how much to read before labelling: {BUFFER_WORDS}, or 1 from a terminal",
    )


def _job(arguments: argparse.Namespace) -> Job:
    from srl_plugins.labelling.labeller import Labeller

    output = writing.output_of(arguments, arguments.output)
    options = {"cuda_device": arguments.cuda_device, **arguments.options}
    if arguments.include_package:
        options["include_package"] = arguments.include_package
    if arguments.language:
        options["language"] = arguments.language
    if arguments.min_confidence is not None:
        options["min_confidence"] = arguments.min_confidence
    hidden: dict[str, Any] = {"parse_spans": None, "tree": None} if arguments.ignore_parses else {}
    hidden |= {"propositions": None, "labelled": False} if arguments.find_predicates else {}
    return Job(Labeller.unopened(arguments.model, **options), output, hidden)


def run(arguments: argparse.Namespace) -> None:
    skipped = 0

    def skip(error: InputError) -> None:
        nonlocal skipped
        skipped += 1
        _report(f"skipped {error}")

    paths = [STDIN if name == "-" else Path(name) for name in arguments.paths or "-"]
    if missing := [path for path in paths if path != STDIN and not path.exists()]:
        raise InputError(f"{missing[0]}: no such file or folder")
    _check_output(arguments, paths)
    job = _job(arguments)
    typed = STDIN in paths and sys.stdin.isatty()
    limit = arguments.buffer or (1 if typed else BUFFER_WORDS)
    live = limit == 1 and not _are_files(paths)
    reader = reading.reader_of(arguments, job.labeller.language, _report, skip, live)
    reader.checks_language = not (arguments.any_language or job.labeller.any_language)
    with _output_file(arguments, job, paths, reader) as file:
        start = Start(_requests(reader, paths))
        if file:
            start = file.start(start.requests)
            if file.is_done:
                return
        # Input that is bad from its start is refused before the model loads.
        requests = chain([] if typed else list(islice(start.requests, 1)), start.requests)
        sized = buffered(requests, lambda request: len(request.sentence.words), limit)
        chunks = in_context(sized, start.before, start.last)
        with closing(_results(job, chunks, arguments.workers, live)) as results:
            finisher = start.finisher or Finisher(job)
            if file:
                written = finished(finisher, results, live, file.keep)
                done = writing.write_file(job.output, written, file)
            else:
                done = writing.write(job.output, finished(finisher, results, live))
        if skipped and not done:
            raise InputError("all of the input was bad, and nothing was labelled")
        if file:
            file.finish()


def _report(message: str) -> None:
    say("label", message)


def _are_files(paths: list[Path]) -> bool:
    return all(path.is_file() or path.is_dir() for path in paths)


def _check_output(arguments: argparse.Namespace, paths: list[Path]) -> None:
    if (output := arguments.output) is None:
        if arguments.resume:
            raise InputError("--resume needs --output")
    elif arguments.resume and not _are_files(paths):
        raise InputError("--resume needs files, since a pipe cannot be read again")
    elif not output.parent.is_dir():
        raise InputError(f"there is no folder {output.parent}. Make it first", output)
    elif output.exists() and (
        not output.is_file() or any(path.exists() and path.samefile(output) for path in paths)
    ):
        raise InputError("it is one of the inputs, or no plain file. Name another output", output)


@contextmanager
def _output_file(
    arguments: argparse.Namespace, job: Job, paths: list[Path], reader: InputReader
) -> Iterator[ResumableFile | None]:
    from srl_plugins.labelling.store.ready import resolve

    if arguments.output is None:
        yield None
        return
    files = Files.of(arguments.output)
    reader.outputs = list(files)
    with locked(files):
        inputs = [file for path in paths for file in all_files(path, files)]
        options = vars(arguments) | {"format": job.output.format}
        run = Run(options, resolve(arguments.model), inputs if _are_files(paths) else None)
        yield ResumableFile(files, job.output, run, _report)


def _requests(reader: InputReader, paths: list[Path]) -> Iterator[Request]:
    with advising("give --skip-bad"):
        for path in paths:
            yield from reader.read(path)


def _results(
    job: Job, chunks: Iterable[Chunk], workers: int, live: bool
) -> Generator[Labelled, None, None]:
    if workers == 1:
        job.prepare()
        yield from map(job, chunks)
        return
    from srl_plugins.labelling.bulk.workers import in_order

    yield from in_order(job, chunks, workers, 0 if live else 2 * workers)
