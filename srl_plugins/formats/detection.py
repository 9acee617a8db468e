"""Which files of a folder are to be labelled, and what a file holds."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpora.conll.columns import is_row
from srl_plugins.formats.corpus import (
    FORMATS,
    ON_REQUEST,
    corpus_files,
    ends_with,
    format_of,
    without_companions,
)
from srl_plugins.formats.documents.records import WHOLE_JSON
from srl_plugins.formats.lines import STDIN, Line, scan_lines

TABLES, JSON = (".csv", ".tsv"), FORMATS["jsonl"].endings
_CORPORA = tuple(
    ending for name in FORMATS if name not in ON_REQUEST for ending in FORMATS[name].endings
)
# How a JSON object, a tree, a table with word numbers and CoNLL-2005's tables start. In a tree, no
# word follows a closing bracket.
_STRUCTURED = re.compile(
    r'[\[\s]*\{\s*"|(?!.*\)\s*[^\s()])\s*\(\s*[A-Z0-9-]*\s*(\([A-Z]|$)'
    r"|\s*\S+\s+-?\d+\s+0\s+\S+\s+\S+\s+(\(\S*\*\)*|[-_])\s|\s*\S+\s+\S+\s+\(\S*\*\)*\s"
    r"|\s*\S+\s+\d+\s+0(\s+\S+){3}\s+\d+\s+\S+\s+_\s"
    r"|\s*\S+\s+(-(\s+(\([^\s*]+)?\*\S*)+|\S+(\s+(\([^\s*]+)?\*\S*)*\s+\(V\*\S*(\s+(\([^\s*]+)?\*\S*)*)\s*$"
)
# Short names with no space after their commas. The first may be empty, as pandas writes it.
_HEADER = re.compile(
    r'("?[^\W\d][\w -]{0,30}"?)?([,;\t])"?[^\W\d][\w -]{0,30}"?(\2"?\w[\w -]{0,30}"?)*'
)


def detect(file: Path, first_lines: Sequence[Line]) -> str:
    """A corpus format, `text`, `table`, or `json` for one JSON value over the whole file."""
    rows = [line.text for line in first_lines if isinstance(line.text, str) and is_row(line.text)]
    first = rows[0] if rows else ""
    if ends_with(file, TABLES):
        return "table"
    if WHOLE_JSON.match(first):
        return "json"
    if ends_with(file, _CORPORA) or _STRUCTURED.match(first):
        return format_of(file, first)
    header = _HEADER.fullmatch(first)
    return "table" if header and len(rows) > 1 and header[2] in rows[1] else "text"


def input_files(
    path: Path, format: str | None, tables: bool, report: Callable[[str], None]
) -> list[Path]:
    """With `tables`, a folder gives its tables and JSON. All that is passed over is reported."""
    if path == STDIN:
        return [path]
    if not path.is_dir():
        return corpus_files(path, format)
    files = list(_walk(path, report))
    texts = [each for each in files if ends_with(each, (".txt",)) or not _ending(each)]
    corpora = [each for each in files if ends_with(each, _CORPORA)]
    if tables:
        wanted = [each for each in files if ends_with(each, TABLES + JSON)]
    elif format:
        wanted = texts if format == "text" else corpus_files(path, format)
    elif any(not ends_with(each, JSON) for each in corpora) or not texts:
        # The texts beside a treebank or a CoNLL corpus are notes on it.
        wanted = without_companions(corpora)
    else:
        wanted = sorted(texts + list(filter(_holds_sentences, corpora)))
    if not wanted:
        if any(ends_with(each, ("_skel",)) for each in files):
            corpus_files(path, format)
        kinds = "CSV, TSV or JSON files" if tables else "texts (.txt) and no corpus files"
        advice = "" if tables or not files else ". For tables, give --text-column"
        raise InputError(f"{path}: the folder {f'has no {kinds}' if files else 'is empty'}{advice}")
    for file in sorted(set(files) - set(wanted)):
        report(f"passed over {file}; name it to label it")
    return wanted


def _walk(folder: Path, report: Callable[[str], None]) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith("."):
            report(f"passed over {entry}, which is hidden")
        elif entry.is_file():
            yield entry
        elif entry.is_dir() and not entry.is_symlink():
            yield from _walk(entry, report)
        else:
            report(f"passed over {entry}; name it to label it")


def _ending(file: Path) -> str:
    return Path(file.name.removesuffix(".gz")).suffix


def _holds_sentences(file: Path) -> bool:
    first = next((line for _, line in scan_lines(file) if str(line).strip()), "")
    try:
        record = json.loads(str(first))
    except (ValueError, RecursionError):
        return False
    return isinstance(record, dict) and not record.keys().isdisjoint({"sentence", "words"})
