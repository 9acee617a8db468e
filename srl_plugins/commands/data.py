"""Fetch an open corpus, with PropBank's frame files.

`ewt` is the English Web Treebank with PropBank's roles. It is written as DIR/train.gold_conll,
DIR/dev.gold_conll, DIR/test.gold_conll and DIR/frames/.
"""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", choices=["ewt"], help="which corpus")
    parser.add_argument("directory", metavar="DIR", type=Path, help="where to write it")
    parser.add_argument(
        "--from",
        dest="sources",
        metavar="FOLDER",
        type=Path,
        help="read the sources from this folder, and download nothing",
    )


def run(arguments: argparse.Namespace) -> None:
    from srl_plugins.commands.ewt.build import build

    build(arguments.directory, arguments.sources)
