"""Markdown, as CommonMark with GitHub's additions. It is rendered, and read as HTML is."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents import html
from srl_plugins.formats.documents.blocks import Block
from srl_plugins.formats.documents.lists import MARKER

# The parser drops what is nested more deeply, and says nothing.
_DEEPEST = 100
# Front matter in TOML, and the directives of site generators: `{% … %}`, `{{< … >}}`, `:::note`.
_NOT_TEXT = re.compile(
    r"\A\+\+\+\n(?s:.*?)\n\+\+\+\n|\{%[^\n]{0,500}?%\}|\{\{[<%][^\n]{0,500}?[>%]\}\}"
    r"|^:{3,}.*|(?<=\S) *\{:? ?#[\w-]+ ?\}$|\[![A-Z]+\]$|^\[TOC\]$",
    re.MULTILINE,
)
_BEFORE_AN_ITEM = re.compile(r"([:;,.]|\b(and|or))$|^$")


def read(path: Path, encoding: str | None = None) -> Iterator[Block]:
    parser, notes = _parser(), dict[str, Any]()
    text = html.decoded(path, encoding).replace("\r\n", "\n")
    tokens = parser.parse(_NOT_TEXT.sub("", text), notes)
    if any(token.level >= _DEEPEST - 1 for token in tokens):
        raise InputError(f"quotes or lists are nested more than {_DEEPEST // 2} deep, the limit")
    page = parser.renderer.render(tokens, parser.options, notes)
    limits.check_size(len(page), 4 * limits.MAX_MARKUP_BYTES, "as HTML it is")
    return html.blocks_of(page, whole_page=False)


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt
    from mdit_py_plugins import admon, deflist, dollarmath, footnote, front_matter, tasklists

    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST}).enable(["table", "strikethrough"])
    parser.use(front_matter.front_matter_plugin).use(footnote.footnote_plugin)
    parser.use(tasklists.tasklists_plugin).use(deflist.deflist_plugin).use(admon.admon_plugin)
    parser.use(dollarmath.dollarmath_plugin)
    # Between two dollar signs in a line there is more often prose than a formula.
    parser.inline.ruler.disable("math_inline")
    parser.add_render_rule("softbreak", _line_end)
    return parser


def _line_end(renderer: Any, tokens: Sequence[Any], at: int, options: Any, notes: Any) -> str:
    """Markdown has no lists with letters, so people type `(a)` at a line's start."""
    before, after = (
        tokens[at - 1].content,
        "".join(token.content for token in tokens[at + 1 : at + 2]),
    )
    return "<br>" if MARKER.match(after) and _BEFORE_AN_ITEM.search(before[-5:]) else "\n"
