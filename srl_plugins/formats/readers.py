"""The table of input formats. A new format is one file, and one row here."""

import re
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from srl_plugins.core import extras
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
from srl_plugins.formats.documents import html, markdown, pdf, records, text, word
from srl_plugins.formats.documents.tables import delimited, parquet, workbook
from srl_plugins.formats.skipping import is_gap


class Kind(Enum):
    """What a format's `read` takes after the path, and what it gives."""

    CORPUS = "numbered lines; sentences"
    DOCUMENT = "nothing; blocks"
    TABLE = "nothing; each row's number, its line, and its record or its fault"


class Format(NamedTuple):
    read: Callable[..., Iterator[Any]]
    endings: tuple[str, ...]
    kind: Kind = Kind.CORPUS
    # The options that `read` takes by name. A corpus's reader that takes `skip` goes on by itself.
    takes: tuple[str, ...] = ()
    # Whether a line starts a sentence. With `--skip-bad`, each sentence is read alone.
    starts: Callable[[str], bool] = is_gap
    # How its bytes start. A zip file's go on with its members' names, a line each.
    magic: re.Pattern[bytes] | None = None
    # How its first lines start.
    opening: re.Pattern[str] | None = None
    # The modules of the extra `documents` that it needs, with their names for pip. A reader that
    # needs any opens its file itself; the others are given its lines.
    libraries: Mapping[str, str] = {}

    def bound(self, **options: Any) -> dict[str, Any]:
        """Those of the options that it takes."""
        return {name: options[name] for name in self.takes}


def _always(line: str) -> bool:
    return True


def _never(line: str) -> bool:
    return False


_HTML = (
    rb"(?is)(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*|<!--[^>]*-->\s*){0,3}"
    rb"<(!doctype\s+html|(html|head|body|meta|title|div|p|h[1-6]|article|main|table|ul)[\s>])"
)
_TASKS = r'(?s)\s*(\[\s*\{\s*(?=").*"data"\s*:\s*\{|(\[\s*\{|\{\s*\n).*"annotations"\s*:\s*\[)'
_LANGUAGE = ("language",)

# Where two rows fit a file, the first counts.
READERS = {
    "propbank": Format(propbank.read, ("gold_conll", ".conll")),
    "conll2012": Format(conll2012.read, ("gold_conll", ".conll"), takes=("skip",)),
    "conll2005": Format(conll2005.read, (".conll", ".conll05", "-set")),
    "lisa": Format(lisa.read, (".bio",)),
    "jsonl": Format(jsonl.read, (".jsonl", ".json", ".ndjson"), takes=_LANGUAGE, starts=_always),
    "brat": Format(brat.read, (".ann",), takes=("language", "report"), starts=_never),
    "label-studio": Format(
        label_studio.read,
        (".json",),
        takes=("language", "skip", "report"),
        opening=re.compile(_TASKS),
    ),
    "treebank": Format(
        treebank.read,
        (".mrg", ".parse", ".ptb", ".tree", ".trees"),
        starts=lambda line: line.startswith("("),
    ),
    "text": Format(text.read, (".txt",), takes=_LANGUAGE, starts=_always),
    "frame_examples": Format(
        frame_examples.read,
        (".xml",),
        starts=_never,
        opening=re.compile(r"(?s)\s*(<[?!].*)?<frameset\b"),
    ),
    "conllu": Format(conllu.read, (".conllu",)),
    "up1": Format(conllu.read_labelled, (".conllu",)),
    "finnish_propbank": Format(conllu.read_labelled, (".conllu",)),
    "up2": Format(universal_propbank.read, universal_propbank.ENDINGS, takes=("skip",)),
    "conll2009": Format(conll2009.read, (".conll", ".conll09", ".conll2009")),
    "markdown": Format(
        markdown.read,
        (".md", ".markdown", ".mdown"),
        Kind.DOCUMENT,
        ("encoding",),
        libraries={
            "markdown_it": "markdown-it-py",
            "mdit_py_plugins": "mdit-py-plugins",
            "selectolax": "selectolax",
        },
    ),
    "html": Format(
        html.read,
        (".html", ".htm", ".xhtml"),
        Kind.DOCUMENT,
        ("encoding",),
        magic=re.compile(_HTML),
        libraries={"selectolax": "selectolax"},
    ),
    "word": Format(
        word.read,
        (".docx", ".docm", ".dotx"),
        Kind.DOCUMENT,
        magic=re.compile(rb"(?s)PK\x03\x04.*\nword/"),
        libraries={"docx": "python-docx"},
    ),
    "pdf": Format(
        pdf.read,
        (".pdf",),
        Kind.DOCUMENT,
        magic=re.compile(rb"%PDF-\d"),
        libraries={"pypdfium2": "pypdfium2"},
    ),
    "table": Format(delimited.read_rows, (".csv", ".tsv"), Kind.TABLE, ("lines", "wanted")),
    "json": Format(
        records.read_whole, (".json",), Kind.TABLE, ("lines", "wanted"), opening=records.WHOLE_JSON
    ),
    "workbook": Format(
        workbook.read,
        (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"),
        Kind.TABLE,
        ("wanted", "sheet"),
        magic=re.compile(rb"(?s)PK\x03\x04.*(\nxl/|opendocument\.spreadsheet)"),
        libraries={"python_calamine": "python-calamine"},
    ),
    "parquet": Format(
        parquet.read,
        (".parquet",),
        Kind.TABLE,
        ("wanted",),
        magic=re.compile(rb"PAR1[\0-\x1f]"),
        libraries={"pyarrow": "pyarrow"},
    ),
}
# What is known by its first bytes and cannot be read, so that it is never taken for text.
REFUSED = {
    rb"\x1f\x8b": "gzip. Unzip it, or name a file that ends in .gz",
    rb"\xd0\xcf\x11\xe0": "an Office file that is locked with a password, or has the old format. "
    "Save it as .docx or .xlsx, with no password",
    rb"(?s)PK\x03\x04.*opendocument\.text": "OpenDocument text. Save it as .docx",
    rb"(?s)PK\x03\x04.*\nppt/": "a PowerPoint file. Save it as PDF",
    rb"PK\x03\x04": "a zip archive, or a damaged Office file. Unpack an archive first",
    rb"\{\\rtf": "RTF. Save it as .docx",
    rb"\x89PNG|\xff\xd8\xff|II\*\0|MM\0\*": "a picture. Run OCR on it first",
    rb"BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd": "compressed. Unpack it first",
}


def ends_with(file: Path, endings: tuple[str, ...]) -> bool:
    return file.name.lower().removesuffix(".gz").endswith(endings)


def named_format(file: Path) -> str | None:
    """The first format that has the file's ending."""
    return next((name for name, row in READERS.items() if ends_with(file, row.endings)), None)


def missing_libraries(format: str) -> str | None:
    """What to install, if anything."""
    advice = extras.advice("documents", READERS[format].libraries)
    return advice and f"the format `{format}` {advice}"
