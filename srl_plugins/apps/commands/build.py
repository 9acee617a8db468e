"""Rebuild a ready model from open data, in a checkout or a folder from `srl init`.

It starts from pretrained weights, and never from the installed model. For English it trains the
roles, the parser and the names, then the factuality head and the linking head. For en it first
builds en_large, which scores raw text for it to learn from, and en_fast is cut down from en. For xx
it trains on English, labels other languages' trees, and trains again. It fetches the data into
data/, and works in runs/en/ or runs/xx/. Run it again to go on after a kill.
"""

import argparse
from pathlib import Path

from srl_plugins import compat


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", choices=["en", "en_fast", "en_large", "xx"], help="which model")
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
    from srl_plugins.labelling.store.ready import MULTILINGUAL
    from srl_plugins.workshop.recipes import english, multilingual
    from srl_plugins.workshop.recipes.recipe import Options, build

    options = Options(arguments.sources, arguments.text, arguments.held_out, arguments.words)
    recipe = (english.RECIPES | {MULTILINGUAL: multilingual.RECIPE})[arguments.model]
    print(f"{arguments.model} is in {build(recipe, options, arguments.bundle)}")
