"""Puts Universal Dependencies' words into PropBank's skeletons, and keeps its trees.

Documents match by file name, and sentences and words by position.
"""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TextIO

from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpora.conll.columns import read_tables
from srl_plugins.formats.corpora.conll.word_rows import read_blocks
from srl_plugins.formats.lines import read_lines
from srl_plugins.workshop.datasets.ewt.sources import SKELETONS, WORDS

_WORD_COLUMN = 3


@dataclass
class Tally:
    sentences: int = 0
    words: int = 0
    documents_without_skeleton: int = 0
    sentences_of_other_length: int = 0


def write_split(sources: Path, split: str, output: TextIO, trees: TextIO | None = None) -> Tally:
    """Write one split in PropBank's `.gold_conll` layout, and the same sentences as CoNLL-U."""
    listing = sources / SKELETONS.name / "docs" / "evaluation" / f"ewt.{split}.txt"
    tally = Tally()
    for _, line in read_lines(listing):
        if not line.strip():
            continue
        document = PurePosixPath(line.strip().removesuffix(".conllu"))  # genre/00/name.xml
        skeleton = sources / SKELETONS.name / "data" / "google" / "ewt" / f"{document}.gold_skel"
        genre = sources / WORDS.name / "not-to-release" / "sources" / document.parent.parent
        if skeleton.exists():
            _write_document(skeleton, genre / f"{document.name}.conllu", output, trees, tally)
        else:
            tally.documents_without_skeleton += 1
    if not tally.sentences:
        raise InputError(f"{listing}: no document in this list has a skeleton that fits its words")
    return tally


def _write_document(
    skeleton: Path, text: Path, output: TextIO, trees: TextIO | None, tally: Tally
) -> None:
    tables, sentences = list(read_tables(skeleton)), list(read_blocks(text))
    if len(tables) != len(sentences):
        raise InputError(
            f"{skeleton} has {len(tables)} sentences, but {text} has {len(sentences)}. "
            "The words must be those of release r2.1"
        )
    for table, block in zip(tables, sentences, strict=True):
        words = block.column(1)
        table.width(8)
        if len(table.rows) != len(words):
            tally.sentences_of_other_length += 1
            continue
        for cells, word in zip(table.rows, words, strict=True):
            if " " in word:
                raise InputError(f"{text}: the word {word!r:.60} holds a space")
            cells[_WORD_COLUMN] = word
            output.write("\t".join(cells) + "\n")
        output.write("\n")
        if trees:
            trees.write(block.text())
        tally.sentences += 1
        tally.words += len(words)
