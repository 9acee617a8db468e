"""Write a ready model, or any exported one, as an archive.

That is for `allennlp predict` and `allennlp evaluate`, a GPU, and the gradient decoder.
"""

import argparse
from pathlib import Path

from srl_plugins import compat


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "model", metavar="MODEL", help="a ready model, such as `en`, or an exported model's folder"
    )
    parser.add_argument("archive", metavar="ARCHIVE", type=Path, help="such as en.tar.gz")


def run(arguments: argparse.Namespace) -> None:
    compat.require_allennlp()
    from srl_plugins.labelling.store.ready import resolve
    from srl_plugins.workshop.export.to_archive import to_archive

    to_archive(resolve(arguments.model), arguments.archive)
