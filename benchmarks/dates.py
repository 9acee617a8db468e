"""Scores the facts' dates against people's labels in TimeBank, as TempEval-3 cleaned it.

    python benchmarks/dates.py TBAQ-cleaned/TimeBank --split test

Each article is labelled with its own date. A fact counts if its `time` holds exactly one marked
expression whose value is a day, a month or a year, and it is right if its `date` is that value.
Precision is over the facts that count and have a date, and recall over all that count. In the order
of their names, every other article is in `dev`, on which the rules were written.
"""

import argparse
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from common import record

import srl_plugins
from srl_plugins import Fact, Result

SPLITS = {"dev": slice(0, None, 2), "test": slice(1, None, 2), "all": slice(None)}
_DATE = re.compile(r"\d{4}(-\d\d){0,2}")


class Marked(NamedTuple):
    start: int
    text: str
    value: str


class Article(NamedTuple):
    text: str
    date: str
    marked: list[Marked]


def read(file: Path) -> Article:
    root = ElementTree.parse(file).getroot()
    written, body = root.find("DCT/TIMEX3"), root.find("TEXT")
    assert written is not None and body is not None
    text, marked = body.text or "", []
    for element in body:
        words = "".join(element.itertext())
        if element.tag == "TIMEX3" and _DATE.fullmatch(element.attrib["value"]):
            marked.append(Marked(len(text), " ".join(words.split()), element.attrib["value"]))
        text += words + (element.tail or "")
    return Article(text, written.attrib["value"][:10], marked)


def counted(article: Article, sentences: Iterable[Result]) -> Iterator[tuple[Fact, str]]:
    """Yields each fact that counts, with its right date."""
    for sentence in sentences:
        assert sentence.annotation and sentence.annotation.offsets
        offsets, start = sentence.annotation.offsets, sentence.source.sentence_start or 0
        for fact in sentence.facts:
            spans = [offsets[word] for words in fact.places.values() for word in words]
            held = [
                marked.value
                for marked in article.marked
                if marked.text in (fact.time or "")
                and any(first <= marked.start - start < last for first, last in spans)
            ]
            if len(held) == 1:
                yield fact, held[0]


def scores(found: list[tuple[Fact, str]]) -> dict[str, float]:
    dated = sum(fact.date is not None for fact, _ in found)
    right = sum(fact.date == value for fact, value in found)
    return {"facts": len(found), "precision": right / dated, "recall": right / len(found)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", default="en")
    parser.add_argument("--split", choices=SPLITS, default="dev")
    parser.add_argument("--results", type=Path, help="a file that keeps the figures")
    options = parser.parse_args()
    labeller, found = srl_plugins.load(options.model, any_language=True), []
    for article in map(read, sorted(options.folder.glob("*.tml"))[SPLITS[options.split]]):
        found += counted(article, labeller.label(article.text, date=article.date).sentences)
    record(scores(found), options.results, f"dates_{options.split}")


if __name__ == "__main__":
    main()
