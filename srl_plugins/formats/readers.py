"""Looks a file's format up in the table of corpora, and then in that of documents."""

from pathlib import Path

from srl_plugins.core.system import extras
from srl_plugins.formats.corpus_formats import CORPORA
from srl_plugins.formats.document_formats import DOCUMENTS
from srl_plugins.formats.format import Kind

__all__ = ["READERS", "Kind", "ends_with", "missing_libraries", "named_format"]

READERS = CORPORA | DOCUMENTS


def ends_with(file: Path, endings: tuple[str, ...]) -> bool:
    return file.name.lower().removesuffix(".gz").endswith(endings)


def named_format(file: Path) -> str | None:
    """The first format that has the file's ending."""
    return next((name for name, row in READERS.items() if ends_with(file, row.endings)), None)


def missing_libraries(format: str) -> str | None:
    """What to install, if anything."""
    advice = extras.advice("documents", READERS[format].libraries)
    return advice and f"the format `{format}` {advice}"
