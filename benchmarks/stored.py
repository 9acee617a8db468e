"""Reads the lines that `srl label` saved, so that the rules of facts can be run on them again."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import srl_plugins
from srl_plugins.core.annotation import Annotation


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("saved", nargs="+", type=Path, help="JSON lines that `srl label` wrote")
    parser.add_argument("--words", type=int, help="read only so many words of each file")
    parser.add_argument("--save", type=Path, help="a results file, such as results/en.json")


def sentences(options: argparse.Namespace) -> Iterator[Annotation]:
    """Yields the sentences that the model read, with their trees and frames."""
    for file in options.saved:
        count = 0
        for result in srl_plugins.read_results(file):
            for sentence in result.sentences:
                count += len(sentence.annotation.words)
                if sentence.annotation.tree:
                    yield sentence.annotation
            if options.words and count >= options.words:
                break
