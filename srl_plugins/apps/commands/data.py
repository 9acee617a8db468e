"""Fetch open data.

`ewt` is the English Web Treebank with PropBank's roles: DIR/train.gold_conll, DIR/dev.gold_conll,
DIR/test.gold_conll, DIR/frames/, and their dependency trees in DIR/ud/. `examples` is PropBank's
3.4 frame files and their examples: DIR/frames/ and DIR/examples.jsonl. `speeches` is 65 State of
the Union speeches, as plain text. `finnish` is 1,364 sentences of the Finnish PropBank and 3,600
more trees: DIR/train.conllu, DIR/dev.conllu, DIR/test.conllu and DIR/trees.conllu. `factuality` is
It Happened, which judges whether events of EWT happened: DIR/train.conllu, DIR/dev.conllu and
DIR/test.conllu. `trees` is the English dependency trees that the parser learns from: DIR/ewt/ and
DIR/gum/, each with train.conllu, dev.conllu and test.conllu. `coreference` is GUM, LitBank and GAP
with their mentions marked, for a linking head: DIR/gum_train.jsonl and so on. `names` is two
corpora with their proper names marked: DIR/wikigold.jsonl and DIR/loans.jsonl. `languages` is the
dependency trees of `xx`, a file for each language in DIR/train/ and DIR/kept/, and the gold roles
that score it in DIR/roles/.
"""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    corpora = "ewt examples speeches finnish factuality trees coreference names languages".split()
    parser.add_argument("corpus", choices=corpora, help="which corpus")
    parser.add_argument("directory", metavar="DIR", type=Path, help="where to write it")
    parser.add_argument(
        "--from",
        dest="sources",
        metavar="FOLDER",
        type=Path,
        help="read the sources from this folder, and download nothing",
    )


def run(arguments: argparse.Namespace) -> None:
    from srl_plugins.workshop.datasets.corpora import CORPORA

    CORPORA[arguments.corpus](arguments.directory, arguments.sources)
