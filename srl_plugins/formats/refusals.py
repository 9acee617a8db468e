"""Formats that we know and do not read. Each is refused by name, so it is never labelled
as prose.
"""

import mimetypes
import re
from functools import cache
from pathlib import Path

import filetype

from srl_plugins.core.errors import InputError

_PANDOC, _UNPACK = "Convert it with `pandoc FILE -o FILE.md`", "Unpack it first"
_AS_WORD, _SUBTITLES = "Save it as .docx", "Save its words alone as text, as a subtitle editor can"
_SETTINGS = "Convert it to JSON, and name the key of its text"
# By media type, or by its first half: what to call it, and how to convert it.
_KNOWN = {
    "application/gzip": ("gzip", "Unzip it, or name a file that ends in .gz"),
    "application/zip": ("a zip archive, or a damaged Office file", "Unpack an archive first"),
    "application/x-tar": ("a tar archive", _UNPACK),
    "application/rtf": ("RTF", _AS_WORD),
    "application/msword": ("a Word file of the old format", _AS_WORD),
    "application/epub+zip": ("an EPUB book", _PANDOC),
    "application/vnd.oasis.opendocument.text": ("OpenDocument text", _AS_WORD),
    "application/x-tex": ("LaTeX", _PANDOC),
    "application/x-latex": ("LaTeX", _PANDOC),
    "application/x-subrip": ("SRT subtitles", _SUBTITLES),
    "application/yaml": ("YAML", _SETTINGS),
    "application/toml": ("TOML", _SETTINGS),
    "application/mbox": ("a mailbox", "Save its messages as .eml files"),
    "application/x-ipynb+json": (
        "a Jupyter notebook",
        "Convert it with `jupyter nbconvert --to markdown`",
    ),
    "multipart/related": ("a web archive (MHTML)", "Open it in a browser, and save it as HTML"),
    "image/svg+xml": ("an SVG drawing", "Print it to PDF"),
    "text/vtt": ("WebVTT subtitles", _SUBTITLES),
    "text/x-rst": ("reStructuredText", _PANDOC),
    "text/org": ("an Org file", _PANDOC),
    "text/asciidoc": ("AsciiDoc", "Convert it to HTML with `asciidoctor`"),
    "image": ("a picture", "Run OCR on it first"),
    "audio": ("a recording", "Transcribe it first"),
    "video": ("a video", "Transcribe it first"),
}
# Those that Python's own table lacks in some release, or takes for plain text or for email.
_ENDINGS = {
    "application/x-subrip": ".srt",
    "application/yaml": ".yaml .yml",
    "application/toml": ".toml",
    "application/mbox": ".mbox",
    "application/x-ipynb+json": ".ipynb",
    "multipart/related": ".mht .mhtml",
    "text/x-rst": ".rst",
    "text/org": ".org",
    "text/asciidoc": ".adoc",
    "text/x-ssa": ".ass .ssa",
    "text/calendar": ".ics",
}
# How they start, where the name does not tell.
_OPENINGS = {
    rb"\{\\rtf": "application/rtf",
    rb"\s*(%.*\n\s*)*\\documentclass": "application/x-tex",
    rb"\s*1\r?\n\d\d:\d\d:\d\d,\d{3} -->": "application/x-subrip",
    rb"WEBVTT\b": "text/vtt",
    rb"\s*<svg\b": "image/svg+xml",
    rb"(?s)PK\x03\x04.*opendocument\.text": "application/vnd.oasis.opendocument.text",
}
_BINARY = re.compile(rb"[\0-\x08\x0e-\x1a\x1c-\x1f]")


@cache
def _types() -> mimetypes.MimeTypes:
    """Python's own, which is the same on every machine."""
    types = mimetypes.MimeTypes()
    for kind, endings in _ENDINGS.items():
        for ending in endings.split():
            types.add_type(kind, ending)
    return types


def refuse_by_bytes(start: bytes) -> None:
    if start.startswith(b"\xd0\xcf\x11\xe0"):
        cause = "it is an Office file that is locked with a password, or has the old format"
        raise InputError(f"{cause}. Save it as .docx or .xlsx, with no password")
    if re.match(rb"(?s)PK\x03\x04.*\nppt/", start):
        raise InputError("it is a PowerPoint file. Save it as PDF")
    text = start.removeprefix(b"\xef\xbb\xbf")
    if kind := next((kind for opening, kind in _OPENINGS.items() if re.match(opening, text)), None):
        raise _refusal(kind, kind, is_text=not _BINARY.search(start))
    # Prose may start with the letters of some format's mark, and UTF-16 has zeros.
    is_binary = _BINARY.search(start) and not start.startswith((b"\xff\xfe", b"\xfe\xff"))
    if is_binary and (found := filetype.guess(start)):
        raise _refusal(found.mime, found.extension.upper(), is_text=False)


def refuse_by_name(file: Path) -> None:
    """For a file whose ending is none of those that we read."""
    ending = Path(file.name.lower().removesuffix(".gz")).suffix
    kind = _types().types_map[True].get(ending)
    if kind and kind not in ("text/plain", "application/octet-stream"):
        raise _refusal(kind, ending, is_text=True)


def _refusal(kind: str, label: str, is_text: bool) -> InputError:
    family = kind.partition("/")[0]
    if kind in _KNOWN:
        name, way = _KNOWN[kind]
    elif family in _KNOWN:
        name, way = f"{_KNOWN[family][0]} ({label})", _KNOWN[family][1]
    else:
        is_packed = re.search("compress|zip|xz|zstd|lz|rar|archive", kind)
        name = f"a file of the type {kind} ({label})"
        way = _UNPACK if is_packed else "Save its prose as text, Markdown, HTML, Word or PDF"
    advice = "If it is plain prose, give {input_format} text" if is_text else ""
    return InputError(f"it is {name}, which we do not read. {way}", advice=advice)
