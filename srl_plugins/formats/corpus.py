"""Reads a corpus in any format: one file, or every corpus file under a folder."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats import conll2005, conll2012, jsonl, propbank, treebank
from srl_plugins.formats.columns import MASKED_ADVICE, read_tables


class Format(NamedTuple):
    read: Callable[[Path], Iterator[Sentence]]
    endings: tuple[str, ...]


FORMATS = {
    "propbank": Format(propbank.read, ("gold_conll", ".conll")),
    "conll2012": Format(conll2012.read, ("gold_conll", ".conll")),
    "conll2005": Format(conll2005.read, (".conll", ".conll05", "-set")),
    "jsonl": Format(jsonl.read, (".jsonl", ".json")),
    "treebank": Format(treebank.read, (".mrg", ".parse", ".ptb", ".tree", ".trees")),
}


def read_corpus(path: str | Path, format: str | None = None) -> Iterator[Sentence]:
    """With no `format`, a file's name tells JSON lines and trees, and its first row the layout."""
    empty = True
    for file in _files(Path(path), format):
        for sentence in FORMATS[format or _format_of(file)].read(file):
            empty = False
            yield sentence
    if empty:
        raise InputError(f"{path}: there are no sentences in it")


def _ends_with(file: Path, endings: tuple[str, ...]) -> bool:
    return file.name.lower().removesuffix(".gz").endswith(endings)


def _files(path: Path, format: str | None) -> list[Path]:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if not path.is_dir():
        return [path]
    formats = [FORMATS[format]] if format else FORMATS.values()
    endings = tuple(sorted({ending for each in formats for ending in each.endings}))
    files = sorted(
        file
        for file in path.rglob("*")
        if file.is_file() and not any(part[0] == "." for part in file.relative_to(path).parts)
    )
    if wanted := [file for file in files if _ends_with(file, endings)]:
        return wanted
    if any(_ends_with(file, ("_skel",)) for file in files):
        raise InputError(f"{path}: only .gold_skel files, whose words are masked. {MASKED_ADVICE}")
    raise InputError(
        f"{path}: the folder {'has no corpus files' if files else 'is empty'}. Name one file, or "
        f"a folder of files that end in {', '.join(endings)}; `srl data ewt` fetches a corpus"
    )


def _format_of(file: Path) -> str:
    for name in ("jsonl", "treebank"):
        if _ends_with(file, FORMATS[name].endings):
            return name
    cells = next((table.rows[0] for table in read_tables(file)), [])
    if len(cells) < 3 or not (cells[1].isdigit() and cells[2].isdigit()):
        return "conll2005"
    # The ninth column is a word sense in CoNLL-2012, and roles in PropBank's layout.
    return "conll2012" if len(cells) > 8 and "*" not in cells[8] else "propbank"
