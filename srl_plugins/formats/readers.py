"""The table of input formats. A new format is one file, and one row here."""

import re
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from srl_plugins.core.system import extras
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
from srl_plugins.formats.documents import html, mail, markdown, pdf, records, text, word
from srl_plugins.formats.documents.tables import delimited, parquet, workbook
from srl_plugins.formats.skipping import is_gap


class Kind(Enum):
    """What a format's `read` takes after the path, and what it gives."""

    CORPUS = "numbered lines; sentences"
    TEXT = "numbered lines; sentences. To be labelled, it is read in paragraphs"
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
    # The modules of the extra `documents` that it needs, with their names for pip.
    libraries: Mapping[str, str] = {}
    # For JSON, what reads its objects as a table's rows. It takes `lines` and `wanted`.
    objects: Callable[..., Iterator[Any]] | None = None
    # Whether each line is a sentence's object, with keys of the user's own.
    has_records: bool = False
    # Whether a folder of corpora gives it only when it is asked for.
    on_request: bool = False
    # Whether its ending decides, however it starts.
    trusts_name: bool = False

    @property
    def opens_file(self) -> bool:
        """Whether `read` opens its file itself, in a process of its own. Else it is given the
        lines.
        """
        return self.kind is Kind.DOCUMENT or bool(self.libraries)

    @property
    def is_corpus(self) -> bool:
        return self.kind in (Kind.CORPUS, Kind.TEXT)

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
_EMAIL = (
    rb"(?i)(?=(from|received|return-path|delivered-to|date|mime-version|message-id):)"
    rb"([\w-]+:.*\n([ \t].*\n)*)+?(mime-version|message-id|received):"
)
_TASKS = r'(?s)\s*(\[\s*\{\s*(?=").*"data"\s*:\s*\{|(\[\s*\{|\{\s*\n).*"annotations"\s*:\s*\[)'
_LANGUAGE = ("language",)

# Where two rows fit a file, the first counts.
READERS = {
    "propbank": Format(propbank.read, ("gold_conll", ".conll")),
    "conll2012": Format(conll2012.read, ("gold_conll", ".conll"), takes=("skip",)),
    "conll2005": Format(conll2005.read, (".conll", ".conll05", "-set")),
    "lisa": Format(lisa.read, (".bio",)),
    "jsonl": Format(
        jsonl.read,
        (".jsonl", ".json", ".ndjson"),
        takes=_LANGUAGE,
        starts=_always,
        objects=records.read_lines,
        has_records=True,
    ),
    "brat": Format(brat.read, (".ann",), takes=("language", "report"), starts=_never),
    "label-studio": Format(
        label_studio.read,
        (".json",),
        takes=("language", "skip", "report"),
        opening=re.compile(_TASKS),
        objects=records.read_whole,
    ),
    "treebank": Format(
        treebank.read,
        (".mrg", ".parse", ".ptb", ".tree", ".trees"),
        starts=lambda line: line.startswith("("),
    ),
    "text": Format(text.read, (".txt",), Kind.TEXT, _LANGUAGE, _always, on_request=True),
    "frame_examples": Format(
        frame_examples.read,
        (".xml",),
        starts=_never,
        opening=re.compile(r"(?s)\s*(<[?!].*)?<frameset\b"),
        on_request=True,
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
            **html.LIBRARIES,
        },
        # It may start with HTML.
        trusts_name=True,
    ),
    "html": Format(
        html.read,
        (".html", ".htm", ".xhtml"),
        Kind.DOCUMENT,
        ("encoding",),
        magic=re.compile(_HTML),
        libraries=html.LIBRARIES,
    ),
    "word": Format(
        word.read,
        (".docx", ".docm", ".dotx"),
        Kind.DOCUMENT,
        magic=re.compile(rb"(?s)PK\x03\x04.*\nword/"),
        libraries={"lxml": "lxml", **html.LIBRARIES},
    ),
    "pdf": Format(
        pdf.read,
        (".pdf",),
        Kind.DOCUMENT,
        magic=re.compile(rb"%PDF-\d"),
        libraries={"pypdfium2": "pypdfium2"},
    ),
    "email": Format(
        mail.read, (".eml",), Kind.DOCUMENT, magic=re.compile(_EMAIL), trusts_name=True
    ),
    "table": Format(delimited.read_rows, (".csv", ".tsv"), Kind.TABLE, ("lines", "wanted")),
    "json": Format(
        records.read_whole,
        (".json",),
        Kind.TABLE,
        ("lines", "wanted"),
        opening=records.WHOLE_JSON,
        objects=records.read_whole,
    ),
    "workbook": Format(
        workbook.read,
        (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"),
        Kind.TABLE,
        ("wanted", "sheet"),
        magic=re.compile(rb"(?s)PK\x03\x04.*(\nxl/|opendocument\.spreadsheet)"),
        libraries={"python_calamine": "python-calamine", "lxml": "lxml"},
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


def ends_with(file: Path, endings: tuple[str, ...]) -> bool:
    return file.name.lower().removesuffix(".gz").endswith(endings)


def named_format(file: Path) -> str | None:
    """The first format that has the file's ending."""
    return next((name for name, row in READERS.items() if ends_with(file, row.endings)), None)


def missing_libraries(format: str) -> str | None:
    """What to install, if anything."""
    advice = extras.advice("documents", READERS[format].libraries)
    return advice and f"the format `{format}` {advice}"
