"""The corpora that a linking head learns from: GUM's open genres, LitBank and GAP."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from srl_plugins.core.entities import OTHER, PERSON, TYPES
from srl_plugins.core.errors import InputError
from srl_plugins.core.evaluation.held_out import sentence_key
from srl_plugins.formats.corpora import coreference
from srl_plugins.formats.corpora.conll.word_rows import read_blocks
from srl_plugins.formats.corpora.coreference import ONE, SOME, Marked, MarkedDocument
from srl_plugins.formats.documents.text import split_sentences
from srl_plugins.formats.raw_text import words_at
from srl_plugins.formats.staging import staged
from srl_plugins.workshop.datasets.ewt.sources import Source
from srl_plugins.workshop.datasets.treebanks import GUM, gum_files
from srl_plugins.workshop.datasets.unpacked import unpacked

LITBANK = Source(
    "litbank",
    "https://github.com/dbamman/litbank",
    "3e50db0ffc033d7ccbb94f4d88f6b99210328ed8",
    ("coref/conll/*.conll",),
)
GAP = Source(
    "gap",
    "https://github.com/google-research-datasets/gap-coreference",
    "83135f26025cdd705c04f77e940d0c9201116b80",
    ("gap-development.tsv", "gap-validation.tsv"),
)
# `(3-person-…` opens a mention, `3)` closes one, and `(3-person-…)` does both.
_BRACKET = re.compile(r"\((\d+)(?:-([a-z]+)[^()]*)?(\))?|(\d+)\)")
# One in so many of GUM's training documents joins its dev set, to calibrate a head.
_CALIBRATING = 4
_CREDITS = f"""\
If you share them, keep their licences and credit their makers:
  GUM: the annotation is CC BY 4.0. Amir Zeldes and the annotators whom its licence lists, {GUM.url}
  LitBank: CC BY 4.0. Bamman, Lewke and Mansoor 2020, {LITBANK.url}
  GAP: Apache-2.0. Webster, Recasens, Axelrod and Baldridge 2018, {GAP.url}"""


def build_coreference(directory: Path, sources: Path | None = None) -> None:
    with staged(directory) as stage, unpacked(sources, (GUM, LITBANK, GAP)) as sources:
        files = {
            f"gum_{split}": list(map(_gum, gum_files(sources, split)))
            for split in ("train", "dev", "test")
        }
        files["litbank_train"] = list(map(_litbank, _found(sources, LITBANK, LITBANK.patterns[0])))
        for name, pattern in zip(("gap_train", "gap_dev"), GAP.patterns, strict=True):
            files[name] = list(_gap(*_found(sources, GAP, pattern)))
        held_out = {
            sentence_key(words)
            for name, documents in files.items()
            for document in ([] if name.endswith("train") else documents)
            for words in document.sentences
        }
        for name in [name for name in files if name.endswith("train")]:
            files[name] = list(filter(None, (_without(one, held_out) for one in files[name])))
        train = files["gum_train"]
        files["calibration"] = train[_CALIBRATING - 1 :: _CALIBRATING] + files["gum_dev"]
        del train[_CALIBRATING - 1 :: _CALIBRATING]
        report = []
        for name, documents in files.items():
            (stage / f"{name}.jsonl").write_bytes(coreference.write(documents).encode())
            words = sum(len(sentence) for document in documents for sentence in document.sentences)
            report.append(f"{name}.jsonl: {len(documents):,} documents, {words:,} words")
    print(f"{directory} holds:", *report, sep="\n  ")
    print(_CREDITS)


def _found(sources: Path, source: Source, pattern: str) -> list[Path]:
    if files := sorted((sources / source.name).glob(pattern)):
        return files
    raise InputError(f"{sources} has no {source.name}/{pattern}. Unpack each source there")


def _without(document: MarkedDocument, held_out: set[str]) -> MarkedDocument | None:
    """Returns it without the held-out sentences, or None if it needs one of them."""
    kept = [
        at for at, words in enumerate(document.sentences) if sentence_key(words) not in held_out
    ]
    places = {old: new for new, old in enumerate(kept)}
    mentions = [
        one._replace(sentence=places[one.sentence])
        for one in document.mentions
        if one.sentence in places
    ]
    if document.marks == ONE and len(mentions) < len(document.mentions):
        return None
    return document._replace(sentences=[document.sentences[at] for at in kept], mentions=mentions)


def _mentions(sentence: int, cells: Iterable[str], is_typed: bool) -> Iterator[Marked]:
    opened: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for word, cell in enumerate(cells):
        for opens, kind, closes_too, closes in _BRACKET.findall(cell):
            if opens:
                opened[opens].append((word, kind))
            if (number := opens if closes_too else closes) and opened[number]:
                start, kind = opened[number].pop()
                name = (kind if kind in TYPES else OTHER) if is_typed else None
                yield Marked(sentence, start, word, int(number), name)


def _gum(file: Path) -> MarkedDocument:
    document = MarkedDocument(file.stem, [], [])
    for number, block in enumerate(read_blocks(file)):
        document.sentences.append(block.column(1))
        cells = ("".join(re.findall(r"(?:^|\|)Entity=([^|]*)", misc)) for misc in block.column(9))
        document.mentions.extend(_mentions(number, cells, True))
    return document


def _litbank(file: Path) -> MarkedDocument:
    document = MarkedDocument(file.stem, [], [], SOME)
    for block in file.read_text(encoding="utf-8").split("\n\n"):
        if rows := [line.split("\t") for line in block.splitlines() if "\t" in line]:
            document.mentions.extend(
                _mentions(len(document.sentences), (row[-1] for row in rows), False)
            )
            document.sentences.append(tuple(row[3] for row in rows))
    return document


def _gap(file: Path) -> Iterator[MarkedDocument]:
    with file.open(encoding="utf-8") as stream:
        for row in csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE):
            text, mentions = row["Text"], []
            sentences = list(split_sentences(text))
            for entity, key in ((1, "A"), (2, "B"), (0, "Pronoun")):
                first = int(row[f"{key}-offset"])
                places = [
                    (number, at)
                    for number, offsets in enumerate(sentences)
                    for at, (start, end) in enumerate(offsets)
                    if start < first + len(row[key]) and first < end
                ]
                number, entity = places[-1][0], 0 if row.get(f"{key}-coref") == "TRUE" else entity
                words = [at for sentence, at in places if sentence == number]
                mentions.append(Marked(number, words[0], words[-1], entity, PERSON))
            yield MarkedDocument(
                row["ID"], [words_at(text, one) for one in sentences], mentions, ONE
            )
