"""Markdown, as CommonMark with GitHub's additions. It is rendered, and read as HTML is."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from srl_plugins.core import limits
from srl_plugins.core.controls import CODES
from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents import html
from srl_plugins.formats.documents.blocks import Block
from srl_plugins.formats.documents.left_out import LeftOut
from srl_plugins.formats.documents.listings import is_prose
from srl_plugins.formats.documents.markdown import tags
from srl_plugins.languages.markers import MARKER
from srl_plugins.meaning.dates.stated import stated_day

# The parser drops what is nested more deeply, and says nothing.
_DEEPEST = 100
# Settings in YAML or TOML. Prose between two rules is not that.
_FRONT_MATTER = re.compile(
    r"""---+ *\n(#.*\n)*[\w"'.-]+( \w+)?:(\s.*)?\n(([\w"'.-]+( \w+)?:|[-#\]} \t]).*\n|\n)*?"""
    r"(---+|\.\.\.) *(\n|$)|\+\+\+\n(#.*\n)*(\[|[\w.-]+ *=)(?s:.*?)\n\+\+\+(\n|$)"
)
# For site generators: `{% … %}`, `{{< … >}}`, `:::note`, `{#anchor}`, `[!NOTE]`.
_DIRECTIVE = re.compile(
    r"\{%[^\n]{0,500}?%\}|\{\{[<%][^\n]{0,500}?[>%]\}\}|^:{3,} ?[\w-]*(\{.*\})?"
    r"|(?<=\S) *\{:? ?#[\w-]+ ?\}$|\[![A-Z]+\]$|^\[TOC\]$",
    re.MULTILINE,
)
# Of the front matter's keys, the first that holds a day counts.
_DATES = [
    re.compile(rf"""(?im)^["']?{key}["']? *[:=] *["']?([^"'#\n]+)""")
    for key in ("(?:date_?published|pub(?:lish(?:ed)?|lication)?[_-]?(?:date|at|on)?)", "date")
]
# Editors and keyboards put these for a space, and CommonMark takes none of them for one.
_WIDE_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_BEFORE_AN_ITEM = re.compile(r"([:;,.]|\b(and|or))$|^$")


def read(path: Path, encoding: str | None = None) -> Iterator[Block | LeftOut]:
    parser, notes = _parser(), dict[str, Any]()
    text = CODES.sub("", html.decoded(path, encoding))
    text = "\n".join(map(_with_plain_spaces, re.split(r"\r\n?|\n", text)))
    date = None
    if settings := _FRONT_MATTER.match(text):
        yield LeftOut(settings[0].strip(), "front matter")
        text, date = text[settings.end() :], _published(settings[0])
    yield from (LeftOut(found[0].strip(), "directive") for found in _DIRECTIVE.finditer(text))
    text = _DIRECTIVE.sub("", text)
    # The parser drops a footnote that nothing refers to.
    labels = re.findall(r"(?m)^(\[\^[^\s\]]+\]):", text)
    if unused := [label for label in labels if text.count(label) == 1]:
        text += "\n\n" + "".join(unused)
    tokens = parser.parse(text, notes)
    if any(token.level >= _DEEPEST - 1 for token in tokens):
        raise InputError(f"quotes or lists are nested more than {_DEEPEST // 2} deep, the limit")
    page = parser.renderer.render(tokens, parser.options, notes)
    limits.check_size(len(page), 4 * limits.MAX_MARKUP_BYTES, "as HTML it is")
    yield from html.blocks_of(page, whole_page=False, date=date)
    lines = text.split("\n")
    for link in [*notes.get("references", {}).values(), *notes.get("duplicate_refs", ())]:
        yield LeftOut("\n".join(lines[slice(*link["map"])]), "address of a link")


def _with_plain_spaces(line: str) -> str:
    """Those that indent prose stay, since four plain ones would make it code."""
    rest = line.lstrip()
    indent = line[: len(line) - len(rest)]
    is_text = rest and not (MARKER.match(rest) or rest[0] in "#>|`")
    return (indent if is_text else _WIDE_SPACE.sub(" ", indent)) + _WIDE_SPACE.sub(" ", rest)


def _published(front_matter: str) -> str | None:
    days = (stated_day(value) for key in _DATES for value in key.findall(front_matter))
    return next(filter(None, days), None)


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt
    from mdit_py_plugins import admon, deflist, dollarmath, footnote, tasklists

    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST}).enable(["table", "strikethrough"])
    parser.use(footnote.footnote_plugin).use(tasklists.tasklists_plugin)
    parser.use(deflist.deflist_plugin).use(admon.admon_plugin).use(tags.plugin)
    parser.use(dollarmath.dollarmath_plugin, allow_labels=False, allow_blank_lines=False)
    # Between two dollar signs in a line there is more often prose than a formula.
    parser.inline.ruler.disable("math_inline")
    parser.core.ruler.after("block", "as_typed", _as_typed)
    parser.add_render_rule("softbreak", _line_end)
    parser.add_render_rule("math_block", _formula)
    return parser


def _as_typed(state: Any) -> None:
    """Keeps what CommonMark would not: a row's extra cells, and the numbers that items
    were given.
    """
    from markdown_it.rules_block.table import escapedSplit

    cells: list[Any] = []
    firsts: dict[Any, Any] = {}
    lines, row = state.src.split("\n"), ""
    for token in state.tokens:
        if token.type == "tr_open":
            row, cells = lines[token.map[0]], []
        elif token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close":
            extra = escapedSplit(row.lstrip("> \t").removeprefix("|"))[len(cells) :]
            cells[-1].content = " | ".join([cells[-1].content, *filter(str.strip, extra)])
        elif token.type == "ordered_list_open":
            firsts[token.level + 1] = str(token.attrs.get("start", 1))
        elif token.type == "list_item_open" and token.info not in ("", firsts.get(token.level)):
            token.attrs["value"] = token.info
        elif token.type == "fence" and token.markup not in lines[token.map[1] - 1]:
            # One that is never closed runs to the file's end, so its language says nothing.
            token.info = ""


def _line_end(renderer: Any, tokens: Sequence[Any], at: int, options: Any, notes: Any) -> str:
    """Markdown has no lists with letters, so people type `(a)` at a line's start."""
    before = "".join(token.content for token in tokens[max(0, at - 2) : at])
    after = "".join(token.content for token in tokens[at + 1 : at + 5])
    return "<br>" if MARKER.match(after) and _BEFORE_AN_ITEM.search(before[-5:]) else "\n"


def _formula(renderer: Any, tokens: Sequence[Any], at: int, options: Any, notes: Any) -> str:
    text = tokens[at].content
    if is_prose(text) or not re.search(r"[\\^_=+<>]", text):
        return f"<p>$${escape(text)}$$</p>"
    return f'<div class="math block">{escape(text)}</div>'
