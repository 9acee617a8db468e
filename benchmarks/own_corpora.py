"""Writes the data of the grid `own_corpus` to data/own.

- EWT as a user's corpus might be: its roles have other names, and it has no rolesets and no trees.
- Plain text to go with it.
- The cooking sample, with about half of the arguments missing from half of its sentences.
"""

import random
from dataclasses import replace
from itertools import islice

from common import ROOT, corpus

from srl_plugins.core.roles import is_verb
from srl_plugins.core.sentence import Proposition, Sentence, Span
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.formats.stream import read_requests

FOLDER = ROOT / "data" / "own"


def write(name: str, sentences: list[Sentence]) -> None:
    (FOLDER / f"{name}.jsonl").write_text(jsonl.write(sentences))


def renamed(sentence: Sentence) -> Sentence:
    def own(span: Span) -> Span:
        return span._replace(role=span.role.replace("ARG", "Own"))

    frames = sentence.propositions or ()
    bare = tuple(Proposition(each.predicate, tuple(map(own, each.spans))) for each in frames)
    return Sentence(sentence.words, bare, labelled=True)


def thinned(sentence: Sentence, marked: bool) -> Sentence:
    rng, frames = random.Random(" ".join(sentence.words)), []
    for frame in sentence.propositions or ():
        kept = tuple(span for span in frame.spans if is_verb(span.role) or rng.random() < 0.5)
        frames.append(replace(frame, spans=kept, partial=marked))
    return replace(sentence, propositions=tuple(frames))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for split in ("train", "dev", "test"):
        write(split, list(map(renamed, corpus(split))))
    # 300 sentences. Not EWT's own, whose roles the ready model has seen.
    speeches = islice(read_requests(ROOT / "data" / "speeches"), 0, 12_000, 40)
    (FOLDER / "plain.txt").write_text(
        "".join(" ".join(each.sentence.words) + "\n" for each in speeches), encoding="utf-8"
    )
    cooking = list(read_corpus(ROOT / "sample" / "cooking" / "train.jsonl"))
    whole, rest = cooking[:20], cooking[20:]
    write("whole", whole)
    for name, marked in (("marked", True), ("unmarked", False)):
        write(name, whole + [thinned(each, marked) for each in rest])
