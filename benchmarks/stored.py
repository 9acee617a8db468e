"""Labels a sample of some texts once, so that the rules of facts can be run on it many times."""

import argparse
import pickle
import random
from collections.abc import Iterator
from pathlib import Path

import srl_plugins
from srl_plugins.core.annotation import Annotation

# So many lines in a row are labelled as one document.
LINES_A_DOCUMENT = 12


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("texts", nargs="+", type=Path, help="files that have a paragraph a line")
    parser.add_argument("--model", default="en")
    parser.add_argument("--words", type=int, help="label about so many words of each, and not all")
    parser.add_argument("--store", type=Path, required=True, help="a folder for the labels")
    parser.add_argument("--save", type=Path, help="a results file, such as results/en.json")


def documents(text: Path, words: int | None) -> Iterator[str]:
    lines = list(filter(None, text.read_text("utf-8").splitlines()))
    starts, count = list(range(0, len(lines), LINES_A_DOCUMENT)), 0
    random.Random(0).shuffle(starts)
    for start in starts:
        if words is None or count < words:
            document = "\n\n".join(lines[start : start + LINES_A_DOCUMENT])
            count += len(document.split())
            yield document


def sentences(text: Path, options: argparse.Namespace) -> list[Annotation]:
    """Returns a text's sentences with their trees and frames. Empty the store for new weights."""
    file = options.store / f"{text.stem}.{Path(options.model).name}.{options.words}.pickle"
    if not file.exists():
        labeller = srl_plugins.load(options.model, any_language=True)
        results = labeller.label(list(documents(text, options.words)))
        found = [one.annotation for result in results for one in result.sentences]
        for annotation in found:
            annotation.mentions = None
        options.store.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(found))
    return pickle.loads(file.read_bytes())
