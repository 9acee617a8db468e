"""The table of the formats of documents and tables. A new one is one file, and one row here."""

import re

from srl_plugins.formats.documents import html, mail, markdown, pdf, records, word
from srl_plugins.formats.documents.tables import delimited, parquet, workbook
from srl_plugins.formats.format import Format, Kind

_HTML = (
    rb"(?is)(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*|<!--[^>]*-->\s*){0,3}"
    rb"<(!doctype\s+html|(html|head|body|meta|title|div|p|h[1-6]|article|main|table|ul)[\s>])"
)
_EMAIL = (
    rb"(?i)(?=(from|received|return-path|delivered-to|date|mime-version|message-id):)"
    rb"([\w-]+:.*\n([ \t].*\n)*)+?(mime-version|message-id|received):"
)

# Where two rows fit a file, the first counts.
DOCUMENTS = {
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
