"""Score text with a model, once, so that the `distillation` loss can train another on it.

Run it again to go on after a kill, or beside itself to share the work.
"""

import argparse
import sys
from pathlib import Path

from srl_plugins.apps.commands.support.options import MODELS
from srl_plugins.core.evaluation.held_out import without
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.formats.stream import InputReader


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", metavar="MODEL", help=f"the teacher: {MODELS}")
    add("paths", metavar="PATH", nargs="+", help="plain text, or a corpus")
    add("-o", "--output", metavar="DIR", type=Path, required=True, help="for the scores")
    add(
        "--held-out",
        metavar="CORPUS",
        action="append",
        default=[],
        help="leave out the sentences of this dev or test set",
    )


def run(arguments: argparse.Namespace) -> None:
    from srl_plugins.labelling.labeller import Labeller
    from srl_plugins.labelling.teaching import LONGEST, teach

    teacher = Labeller.unopened(arguments.model)
    reader = InputReader(language=teacher.language)
    given = [each.sentence for path in arguments.paths for each in reader.read(Path(path))]
    held_out = (
        each for at in arguments.held_out for each in read_corpus(at, None, reader.language)
    )
    kept = [each for each in without(given, held_out) if 0 < len(each.words) <= LONGEST]
    teach(teacher.pipeline.backend, kept, arguments.output)
    print(f"{arguments.output} has the scores of {len(kept):,} sentences")
    if left := len(given) - len(kept):
        print(f"{left:,} were held out, empty or over {LONGEST} words long", file=sys.stderr)
