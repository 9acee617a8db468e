"""Rebuild a ready English model from open data, in a checkout or a folder from `srl init`.

It trains the roles and the parser, then the factuality head and the linking head. For en_fast it
first builds en, which scores raw text for it to learn from. It fetches the data into data/, and
works in runs/en/. Run it again to go on after a kill.
"""

import argparse
from pathlib import Path

from srl_plugins import compat


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", choices=["en", "en_fast", "en_large"], help="which model")
    add("--from", dest="sources", metavar="FOLDER", type=Path, help="as for `srl data`")
    add("--text", metavar="DIR", type=Path, help="raw text to score: a .txt file for each source")
    add("--words", metavar="N", type=int, help="score at most so many words")
    add(
        "--held-out",
        metavar="PATH",
        type=Path,
        action="append",
        default=[],
        help="keep the sentences of this text or corpus out of the raw text, as EWT's dev set is",
    )
    add("--bundle", metavar="DIR", type=Path, help="also write the files that the package holds")


def run(arguments: argparse.Namespace) -> None:
    compat.require_allennlp()
    from srl_plugins.training.english import RECIPES
    from srl_plugins.training.recipe import Options, build

    options = Options(arguments.sources, arguments.text, arguments.held_out, arguments.words)
    print(f"{arguments.model} is in {build(RECIPES[arguments.model], options, arguments.bundle)}")
