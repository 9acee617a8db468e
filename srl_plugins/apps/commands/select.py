"""Choose the sentences most worth annotating, and write them labelled, as JSON lines.

They are drawn from the quarter that the model doubts most, or labels against their trees. No two
are nearly the same. Any roles in the pool are ignored.
"""

import argparse
import json
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path

from srl_plugins.apps.commands.support import reading
from srl_plugins.apps.commands.support.options import MODELS, at_least, skipping
from srl_plugins.apps.commands.support.terminal import for_output, say
from srl_plugins.formats.requests import Request
from srl_plugins.formats.stream import InputReader


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", metavar="MODEL", help=MODELS)
    add("pool", metavar="POOL", type=Path, help="what `srl label` reads: a file or folder")
    add("--count", metavar="N", type=at_least(1), required=True, help="how many sentences")
    add(
        "--exclude",
        metavar="PATH",
        type=Path,
        action="append",
        default=[],
        help="leave out the sentences of this corpus or text, and those like them",
    )
    add("--seed", type=int, default=0, metavar="N", help="of the draw; by default, 0")
    add("--include-package", action="append", metavar="NAME", help="import it, for its decoder")
    reading.add_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from srl_plugins.labelling.labeller import Labeller
    from srl_plugins.labelling.selection import doubts, in_order_of_worth

    packages = arguments.include_package
    labeller = Labeller.unopened(
        arguments.model, **({"include_package": packages} if packages else {})
    )
    language = labeller.language
    excluded = InputReader(lines=arguments.lines, report=_report, language=language)
    known = [request.sentence for path in arguments.exclude for request in excluded.read(path)]
    reader = reading.reader_of(arguments, language, _report, skipping("select"))
    pool = [_without_frames(request) for request in reader.read(arguments.pool)]
    sentences = [request.sentence for request in pool]
    doubted = list(doubts(labeller.pipeline, tqdm(sentences, unit=" sentences", disable=None)))
    order = in_order_of_worth(sentences, doubted, known, arguments.seed)
    chosen = list(islice(order, arguments.count))
    for at, result in zip(
        chosen, labeller.label_requests([_alone(pool[at]) for at in chosen]), strict=True
    ):
        labelled = replace(result.to_sentence(), parse_spans=sentences[at].parse_spans)
        record = {**result.source.to_json(), "doubt": round(doubted[at], 3), **labelled.to_json()}
        for frame in record["verbs"]:
            for span in frame["arguments"]:
                span["text"] = " ".join(result.words[span["start"] : span["end"] + 1])
        line = json.dumps(record, ensure_ascii=False).encode() + b"\n"
        sys.stdout.buffer.write(for_output(line))
    if len(chosen) < arguments.count:
        _report(f"only {len(chosen):,} sentences are new and unlike each other")


def _alone(request: Request) -> Request:
    return replace(request, source=replace(request.source, paragraph=None, sentence_number=None))


def _without_frames(request: Request) -> Request:
    """The model finds the predicates, since an annotator corrects those too."""
    return replace(request, sentence=replace(request.sentence, propositions=None, labelled=False))


def _report(message: str) -> None:
    say("select", message)
