"""F1 of sentence ends: our rules, two libraries, and a classifier. The last line is JSON.

It needs `pip install sentencex blingfire`. The web text is EWT dev, a document at a time. The
edited prose is PROSE, with a sentence a line and its words apart, such as CaRB's `data/dev.txt`.
"""

import argparse
import json
import re
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise
from pathlib import Path

import blingfire
import sentencex
from common import ROOT
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from srl_plugins.evaluation.scoring import Counts
from srl_plugins.formats.documents.text import split_sentences
from srl_plugins.languages.english.dictionary import is_word

Split = Callable[[str], list[str]]


def web_text(split: str) -> list[list[str]]:
    text = (ROOT / "data" / "ewt" / "ud" / f"{split}.conllu").read_text("utf-8")
    return [re.findall("(?m)^# text = (.*)", part) for part in text.split("# newdoc")[1:]]


def edited_prose(file: Path) -> list[list[str]]:
    """Spaced as it was typed, in paragraphs of five sentences."""
    text = re.sub(
        r" (?=[,.;:?!)%]|''|n't|'\w\w? )|(?<=[($]) |(?<=``) ", "", file.read_text("utf-8")
    )
    lines = re.sub("``|''", '"', text).replace("..\n", ".\n").splitlines()
    return [lines[at : at + 5] for at in range(0, len(lines), 5)]


def ends(sentences: list[str]) -> set[int]:
    """Counted in characters other than space."""
    return set(accumulate(len("".join(sentence.split())) for sentence in sentences))


def f1(split: Split, documents: list[list[str]]) -> float:
    pairs = [(ends(sentences), ends(split(" ".join(sentences)))) for sentences in documents]
    rows = [(len(gold & found), len(found), len(gold)) for gold, found in pairs]
    return round(Counts(*map(sum, zip(*rows, strict=True))).scores()["f1"], 1)


def _marks(runs: list[str]) -> Iterator[tuple[int, dict[str, object]]]:
    """Each run that ends in a mark, with its features."""
    for at, (run, later) in enumerate(pairwise(runs)):
        word, mark = re.fullmatch(r"(.*?)(\W*)", run).groups()
        case = "upper" if later[0].isupper() else "lower" if later[0].islower() else later[0]
        shape = f"{min(len(word), 5)} {word.istitle()} {is_word(word)} {'.' in word}"
        features = {"word": word.lower() + mark, "later": later, "mark": f"{mark} {case}"}
        if mark:
            yield at, features | {"shape": f"{shape} {mark[-1]} {case}", "last": mark[-1]}


def classifier(documents: list[list[str]]) -> Split:
    rows = []
    for sentences in documents:
        last = set(accumulate(len(sentence.split()) for sentence in sentences))
        rows += [(row, at + 1 in last) for at, row in _marks(" ".join(sentences).split())]
    model = make_pipeline(DictVectorizer(), LogisticRegression(C=3, max_iter=500))
    model.fit(*map(list, zip(*rows, strict=True)))

    def split(text: str) -> list[str]:
        marks = dict(_marks(runs := text.split()))
        chosen = zip(marks, model.predict(list(marks.values())) if marks else (), strict=True)
        cuts = [0, *(at + 1 for at, is_end in chosen if is_end), len(runs)]
        return [" ".join(runs[start:end]) for start, end in pairwise(cuts)]

    return split


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prose", metavar="PROSE", type=Path)
    texts = {"web": web_text("dev"), "edited": edited_prose(parser.parse_args().prose)}
    ways: dict[str, Split] = {
        "rules": lambda text: [text[words[0][0] : words[-1][1]] for words in split_sentences(text)],
        "sentencex": lambda text: list(sentencex.segment("en", text)),
        "blingfire": lambda text: blingfire.text_to_sentences(text).split("\n"),
        "classifier": classifier(web_text("train")),
    }
    print(json.dumps({way: {name: f1(ways[way], texts[name]) for name in texts} for way in ways}))


if __name__ == "__main__":
    main()
