"""Rebuild the ready English model from open data, in a checkout or a folder from `srl init`.

It fetches the data into data/, and works in runs/en/. Run it again to go on after a kill. The
result is the exported model runs/en/exported.
"""

import argparse
from pathlib import Path

from srl_plugins import compat


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", choices=["en"], help="which model")
    add("--from", dest="sources", metavar="FOLDER", type=Path, help="as for `srl data`")
    add("--bundle", metavar="DIR", type=Path, help="also write the files that the package holds")


def run(arguments: argparse.Namespace) -> None:
    compat.require_allennlp()
    from srl_plugins.training import english

    english.build(arguments.sources)
    if arguments.bundle:
        english.bundle(english.EXPORTED, arguments.bundle)
