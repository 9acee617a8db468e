"""Reads documents from Python, as `srl label` does. `Labeller.label` takes what these give."""

import warnings
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.documents import Document
from srl_plugins.core.errors import InputError
from srl_plugins.formats.stream import InputReader
from srl_plugins.languages import Language, get_language


def read_documents(
    path: str | PathLike[str],
    text_column: str | None = None,
    *,
    keep: Sequence[str] = (),
    sheet: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
    lines: str = "auto",
    language: str | Language = ENGLISH_CODE,
) -> Iterator[Document]:
    """One for each file of a folder, or each row of a table. What is passed over is a warning."""
    reader = InputReader(
        format=format,
        lines=lines,
        text_column=text_column,
        keep=[keep] if isinstance(keep, str) else keep,
        report=lambda message: warnings.warn(message, stacklevel=1),
        language=language if isinstance(language, Language) else get_language(language),
        encoding=encoding,
        sheet=sheet,
    )
    return reader.documents(Path(path))


def read_document(
    path: str | PathLike[str],
    *,
    format: str | None = None,
    encoding: str | None = None,
    lines: str = "auto",
    language: str | Language = ENGLISH_CODE,
) -> Document:
    """A file of plain text, Markdown, HTML, Word or PDF. Its `text` is what `srl text` prints."""
    if Path(path).is_dir():
        raise InputError("it is a folder; `read_documents` reads those", path)
    found = read_documents(path, format=format, encoding=encoding, lines=lines, language=language)
    return next(iter(list(found)), Document("", ()))
