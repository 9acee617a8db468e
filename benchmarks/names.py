"""Scores a model's names on a file of Universal NER, such as `en_ewt-ud-dev.iob2`, words given.

A marked person, organization or place is found if it holds the head of a mention of a proper name.
Of those, an exact one has that very name, a leading "the" aside, and a typed one the right type.
The corpus calls a country that acts an organization, so no system gets near 100.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from common import record

import srl_plugins
from srl_plugins.core.documents import Source
from srl_plugins.core.entities import ORGANIZATION, PERSON, PLACE
from srl_plugins.core.sentence import Sentence, Span
from srl_plugins.formats.requests import Request
from srl_plugins.meaning.entities.listing import list_entities

TYPES = {"PER": PERSON, "ORG": ORGANIZATION, "LOC": PLACE}


def read(file: Path) -> Iterator[tuple[Request, list[Span]]]:
    number = 0
    for block in file.read_text(encoding="utf-8").strip().split("\n\n"):
        number = 1 if "# newdoc" in block else number + 1
        rows = [line.split("\t") for line in block.splitlines() if not line.startswith("#")]
        names: list[Span] = []
        for at, (_, _, tag, *_) in enumerate(rows):
            if tag.startswith("B-") and tag[2:] in TYPES:
                names.append(Span(TYPES[tag[2:]], at, at))
            elif tag.startswith("I-") and names and names[-1].end == at - 1:
                names[-1] = names[-1]._replace(end=at)
        sentence = Sentence(tuple(row[1] for row in rows))
        yield Request(sentence, source=Source(sentence_number=number)), names


def scores(results: list, marked: list[list[Span]]) -> dict[str, float]:
    """A name's type is its entity's, which the whole document decides."""
    starts = [at for at, result in enumerate(results) if result.source.opens_document]
    found = exact = typed = 0
    for first, last in zip(starts, [*starts[1:], len(results)], strict=True):
        mentions = (mention for result in results[first:last] for mention in result.mentions)
        types = {entity.number: entity.type for entity in list_entities(mentions)}
        for result, names in zip(results[first:last], marked[first:last], strict=True):
            for kind, start, end in names:
                own = [one for one in result.mentions if one.proper and start <= one.head <= end]
                starts_at = {start, start + (result.words[start].lower() == "the")}
                found += bool(own)
                exact += any(one.start in starts_at and one.end == end for one in own)
                typed += bool(own) and types[own[0].entity] == kind
    return {
        "found": round(100 * found / sum(map(len, marked)), 1),
        "exact": round(100 * exact / max(found, 1), 1),
        "typed": round(100 * typed / max(found, 1), 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("model", nargs="?", default="en")
    parser.add_argument("--save", type=Path, help="a results file, such as results/en.json")
    options = parser.parse_args()
    requests, marked = zip(*read(options.file), strict=True)
    results = srl_plugins.load(options.model).pipeline.label_requests(requests)
    record(scores(results, list(marked)), options.save, "names")


if __name__ == "__main__":
    main()
