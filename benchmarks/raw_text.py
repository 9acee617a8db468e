"""F1 on EWT dev from raw text, by character offsets, against F1 from the gold words.

The predicates are found in each case. A document is its sentences with a space between each two,
since the sources keep no line ends. The last line is JSON.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from common import ROOT, WORK, corpus

import srl_plugins
from srl_plugins.core.documents import Offsets
from srl_plugins.core.evaluation.scoring import Counts, join_continuations
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.raw_text import word_offsets
from srl_plugins.workshop.datasets.ewt.download import download
from srl_plugins.workshop.datasets.ewt.sources import WORDS


def documents(sources: Path) -> Iterator[list[tuple[str, Sentence]]]:
    """Each sentence's raw text and gold labels."""
    files = {file.stem: file for file in (sources / WORDS.name).rglob("*.conllu")}
    tables = (ROOT / "data" / "ewt" / "dev.gold_conll").read_text("utf-8").strip().split("\n\n")
    grouped: dict[str, list[Sentence]] = {}
    for table, sentence in zip(tables, corpus("dev"), strict=True):
        grouped.setdefault(Path(table.split()[0]).name, []).append(sentence)
    for name, gold in grouped.items():
        lines = files[name].read_text("utf-8").split("\n")
        texts = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
        yield list(zip(texts, gold, strict=True))


def gold_offsets(text: str, sentence: Sentence) -> Offsets:
    offsets, end = [], 0
    for word in sentence.words:
        start = text.index(word, end)
        offsets.append((start, end := start + len(word)))
    return offsets


def arguments(sentence: Sentence, offsets: Offsets) -> set[object]:
    """Each argument as its predicate's place, its role, and the places of its pieces."""

    def place(first: int, last: int) -> tuple[int, int]:
        return offsets[first][0], offsets[last][1]

    return {
        (place(each.predicate, each.predicate), role, *(place(*piece) for piece in pieces))
        for each in sentence.propositions or ()
        for role, pieces in join_continuations(each.spans)
    }


def f1(wanted: set[object], found: set[object]) -> float:
    return round(Counts(len(wanted & found), len(found), len(wanted)).scores()["f1"], 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default="en")
    parser.add_argument("--from", dest="sources", type=Path, help="as for `srl data ewt`")
    options = parser.parse_args()
    sources = options.sources or WORK
    if not (sources / WORDS.name).exists():
        download(WORDS, sources / WORDS.name)

    # All the documents as one text, with blank lines between them.
    whole, wanted, ends, given = "", set(), set(), []
    for document in documents(sources):
        for text, gold in document:
            own = [
                (start + len(whole), end + len(whole)) for start, end in gold_offsets(text, gold)
            ]
            wanted |= arguments(gold, own)
            given.append(
                (own, [(start + len(whole), end + len(whole)) for start, end in word_offsets(text)])
            )
            ends.add(own[-1][1])
            whole += text + " "
        whole += "\n\n"
    ways = {
        "gold_words": [own for own, _ in given],
        "sentences_given": [split for _, split in given],
        "whole_documents": split_document(whole).sentences,
    }
    labeller, figures = srl_plugins.load(options.model), {}
    for name, sentences in ways.items():
        results = labeller.label([[whole[start:end] for start, end in each] for each in sentences])
        pairs = zip(results, sentences, strict=True)
        figures[name] = f1(wanted, set().union(*(arguments(a.to_sentence(), b) for a, b in pairs)))
    figures["sentence_ends"] = f1(ends, {each[-1][1] for each in ways["whole_documents"]})
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
