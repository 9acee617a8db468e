"""How often the language check errs, on English prose and on news in thirteen languages.

It needs no model. ENGLISH is a folder of text files with a paragraph a line, and NTREX is a copy of
github.com/MicrosoftTranslator/NTREX. The check was tuned on every fourth line of the first and on
the first 1,000 lines of the second, and those are left out here.
"""

import argparse
import time
from collections import Counter
from itertools import groupby
from pathlib import Path

from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.language_check import in_language
from srl_plugins.formats.requests import from_document
from srl_plugins.languages import ENGLISH, MANY
from srl_plugins.languages.telling import NAMES

CODES = dict(
    pair.split(":")
    for pair in """ces:cs deu:de eng:en fin:fi fra:fr ind:id ita:it nld:nl pol:pl por:pt rus:ru
    spa:es vie:vi""".split()
)
TUNED_LINES = 1_000


def split(text, language):
    document = split_document(text, "keep", language=language)
    return [request.trimmed() for request in from_document(document)]


def checked(requests, language):
    return list(in_language(requests, language, lambda message: None, refuses=False))


def is_marked(request):
    return request.sentence.propositions == ()


def english(folder):
    """Each paragraph is checked as a table's row would be."""
    sentences = words = seconds = 0
    marked = []
    for file in sorted(folder.glob("*.txt")):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines()):
            if number % 4:
                requests, start = split(line, ENGLISH), time.process_time()
                marked += filter(is_marked, checked(requests, ENGLISH))
                seconds += time.process_time() - start
                sentences += len(requests)
                words += sum(len(request.sentence.words) for request in requests)
    print(*(request.text[:120] for request in marked), sep="\n")
    print(f"English: {len(marked)} of {sentences:,} sentences, above, get no frames")
    print(f"The check reads {words / seconds:,.0f} words a second")


def news(folder):
    stories = (folder / "DOCUMENT_IDS.tsv").read_text().splitlines()[TUNED_LINES:]
    total = Counter()
    for name, code in CODES.items():
        file = next((folder / "NTREX-128").glob(f"*.{name}.txt"))
        lines, counts = file.read_text(encoding="utf-8").splitlines()[TUNED_LINES:], Counter()
        for _, pairs in groupby(zip(stories, lines, strict=True), lambda pair: pair[0]):
            story = [line for _, line in pairs]
            counts["stories"] += 1
            try:
                list(in_language(split("\n".join(story), ENGLISH), ENGLISH, lambda message: None))
            except InputError as error:
                counts["refused by en"] += 1
                counts["by name"] += error.cause.startswith(f"it is in {NAMES[code]}")
            for request in checked(split("\n".join(story), MANY), MANY):
                counts["sentences"] += 1
                counts["kept from xx"] += is_marked(request)
                counts["mistaken by xx"] += request.source.language not in (code, MANY.code)
        for line in lines:
            counts["rows"] += 1
            counts["kept from en"] += all(map(is_marked, checked(split(line, ENGLISH), ENGLISH)))
        print(code, dict(counts), flush=True)
        total += counts if code != ENGLISH.code else Counter()
    print("The twelve:", dict(total))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("english", type=Path, metavar="ENGLISH")
    parser.add_argument("ntrex", type=Path, metavar="NTREX")
    arguments = parser.parse_args()
    english(arguments.english)
    news(arguments.ntrex)
