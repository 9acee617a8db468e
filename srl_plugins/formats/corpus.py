"""Reads a corpus in any format: one file, or every corpus file under a folder."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.annotation import brat, label_studio
from srl_plugins.formats.corpora import frame_examples, jsonl, treebank
from srl_plugins.formats.corpora.conll import (
    conll2005,
    conll2009,
    conll2012,
    conllu,
    lisa,
    propbank,
    universal_propbank,
)
from srl_plugins.formats.corpora.conll.columns import MASKED_ADVICE, is_row, split_row
from srl_plugins.formats.corpora.conll.word_row_detection import layout_of, sniff
from srl_plugins.formats.documents import text
from srl_plugins.formats.lines import scan_lines
from srl_plugins.formats.skipping import Skip, in_pieces, is_gap
from srl_plugins.languages import ENGLISH, Language


class Format(NamedTuple):
    read: Callable[..., Iterator[Sentence]]
    endings: tuple[str, ...]


FORMATS = {
    "propbank": Format(propbank.read, ("gold_conll", ".conll")),
    "conll2012": Format(conll2012.read, ("gold_conll", ".conll")),
    "conll2005": Format(conll2005.read, (".conll", ".conll05", "-set")),
    "brat": Format(brat.read, (".ann",)),
    "label-studio": Format(label_studio.read, (".json",)),
    "lisa": Format(lisa.read, (".bio",)),
    "jsonl": Format(jsonl.read, (".jsonl", ".json")),
    "treebank": Format(treebank.read, (".mrg", ".parse", ".ptb", ".tree", ".trees")),
    "text": Format(text.read, (".txt",)),
    "frame_examples": Format(frame_examples.read, (".xml",)),
    "conllu": Format(conllu.read, (".conllu",)),
    "up1": Format(conllu.read_labelled, (".conllu",)),
    "finnish_propbank": Format(conllu.read_labelled, (".conllu",)),
    "up2": Format(universal_propbank.read, universal_propbank.ENDINGS),
    "conll2009": Format(conll2009.read, (".conll", ".conll09", ".conll2009")),
}
# A corpus's folder often holds notes and frame files, so these are read only on request.
ON_REQUEST = ("text", "frame_examples", "brat")
_TASK_KEY = re.compile(r'"data"\s*:\s*\{|"annotations"\s*:\s*\[')
_INDENTED_LINES = 20
_PARSE_BIT = re.compile(r"[^)]*\*|[-_]$")


def read_corpus(
    path: str | Path,
    format: str | None = None,
    language: Language = ENGLISH,
    skip: Skip | None = None,
) -> Iterator[Sentence]:
    """With no `format`, each file's name or else its first rows tell which it is.

    With `skip`, a malformed sentence is handed to it, and reading goes on.
    """
    if format and format not in FORMATS:
        raise InputError(f"{format!r} is not a corpus format; choose from {', '.join(FORMATS)}")
    empty = True
    for file in corpus_files(Path(path), format):
        # The file is opened once, since a pipe cannot be read again.
        layout, lines = sniff(scan_lines(file), 1)
        first = next(((number, line) for number, line in lines if is_row(str(line))), None)
        if first is None:
            continue
        # An indented list needs more than a line to show what it is.
        opening = [first, *islice(lines, _INDENTED_LINES if str(first[1]).strip() == "[" else 0)]
        kind = format or layout or format_of(file, "".join(str(line) for _, line in opening))
        for sentence in read_sentences(kind, file, chain(opening, lines), skip, language):
            empty = False
            yield sentence
    if empty:
        raise InputError(f"{path}: there are no sentences in it")


def read_sentences(
    format: str,
    file: Path,
    lines: Iterable[tuple[int, str | InputError]],
    skip: Skip | None = None,
    language: Language = ENGLISH,
) -> Iterator[Sentence]:
    read = FORMATS[format].read
    if format == "conll2012":
        return read(file, lines, skip)
    if format in ("jsonl", "text"):
        return in_pieces(partial(read, language=language), file, lines, skip, lambda line: True)
    if format in ("brat", "label-studio"):
        return in_pieces(partial(read, language=language), file, lines, skip, lambda line: False)
    starts = {"treebank": lambda line: line.startswith("("), "frame_examples": lambda line: False}
    return in_pieces(read, file, lines, skip, starts.get(format, is_gap))


def ends_with(file: Path, endings: tuple[str, ...]) -> bool:
    return file.name.lower().removesuffix(".gz").endswith(endings)


def corpus_files(path: Path, format: str | None) -> list[Path]:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if not path.is_dir():
        return [path]
    names = [format] if format else [name for name in FORMATS if name not in ON_REQUEST]
    formats = [FORMATS[name] for name in names]
    endings = tuple(sorted({ending for each in formats for ending in each.endings}))
    files = sorted(
        file
        for file in path.rglob("*")
        if file.is_file() and not any(part[0] == "." for part in file.relative_to(path).parts)
    )
    if wanted := [file for file in files if ends_with(file, endings)]:
        return without_companions(wanted)
    if not format and (annotated := [file for file in files if ends_with(file, (".ann",))]):
        return annotated
    if any(ends_with(file, ("_skel",)) for file in files):
        raise InputError(f"{path}: only .gold_skel files, whose words are masked. {MASKED_ADVICE}")
    raise InputError(
        f"{path}: the folder {'has no corpus files' if files else 'is empty'}. Name one file, or "
        f"a folder of files that end in {', '.join(endings)}; `srl data ewt` fetches a corpus"
    )


def without_companions(files: list[Path]) -> list[Path]:
    """CoNLL-U is no corpus of its own if it lends Universal PropBank 2.0 its words, or if it is
    among `gold_conll` files, as the trees of their sentences are after `srl data ewt`.
    """
    if any(ends_with(each, ("gold_conll",)) for each in files):
        files = [each for each in files if not ends_with(each, (".conllu",))]
    borrowers = (each for each in files if ends_with(each, universal_propbank.ENDINGS))
    lenders = set(map(universal_propbank.companion, borrowers))
    return [each for each in files if each not in lenders]


def format_of(file: Path, first_row: str) -> str:
    if layout := layout_of([first_row]):
        return layout
    if re.match(r'\s*\[\s*\{\s*"', first_row) and _TASK_KEY.search(first_row):
        return "label-studio"
    for name in ("jsonl", "treebank", "conllu", "up2", "brat"):
        if ends_with(file, FORMATS[name].endings):
            return name
    if re.match(r'[\[\s]*\{\s*"', first_row):
        return "jsonl"
    cells = split_row(first_row)
    # In CoNLL-2005 the word itself may be a bracket, but then a parse bit comes third.
    if first_row.lstrip().startswith("(") and not (len(cells) > 4 and _PARSE_BIT.match(cells[2])):
        return "treebank"
    if len(cells) < 3 or not (cells[1].removeprefix("-").isdigit() and cells[2].isdigit()):
        return "conll2005"
    if len(cells) > 13 and cells[6].isdigit() and "*" not in cells[5]:
        return "lisa"
    # The ninth column is a word sense in CoNLL-2012, and roles in PropBank's layout.
    return "conll2012" if len(cells) > 8 and "*" not in cells[8] else "propbank"
