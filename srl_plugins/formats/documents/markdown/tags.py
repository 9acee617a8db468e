"""A tag in Markdown that is never closed is a word, as in `Each <s> token`, and hides nothing."""

import re
from html import escape
from typing import Any

from srl_plugins.formats.documents.html import VOID

_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*)([^<>]*)>")
# Left open, each of these would take all the text after it.
_TAKES_ALL = re.compile(
    r"(?i)<(s|del|strike|script|style|title|textarea|template|noscript|iframe|object|svg|select|pre"
    r"|canvas|audio|video|dialog|xmp|plaintext|noembed|noframes)(?![\w-])(?![^<>]*/>)"
    r"|<(!--|\?|!\[CDATA\[)"
)
_ENDS = {"!--": "-->", "?": "?>", "![cdata[": "]]>"}


def plugin(parser: Any) -> None:
    from markdown_it.rules_block import html_block

    def closed_block(state: Any, line: int, *rest: Any) -> bool:
        opened = _TAKES_ALL.match(state.src, state.bMarks[line] + state.tShift[line])
        return not (opened and _is_left_open(opened)) and html_block(state, line, *rest)

    interrupted = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.at("html_block", closed_block, {"alt": interrupted})
    parser.core.ruler.after("inline", "unclosed_tags", _unclosed_as_text)


def _is_left_open(opened: re.Match[str], later: str = "") -> bool:
    name = (opened[1] or opened[2]).lower()
    end = re.compile(re.escape(_ENDS[name]) if name in _ENDS else rf"(?i)</{name}\s*>")
    return not (end.search(opened.string, opened.end()) or end.search(later))


def _unclosed_as_text(state: Any) -> None:
    blocks = [token for token in state.tokens if token.type == "html_block"]
    # A block's tag may be closed in another block.
    whole = "".join(token.content for token in blocks)
    for token in blocks:
        token.content = _TAKES_ALL.sub(
            lambda tag: escape(tag[0]) if _is_left_open(tag, whole) else tag[0], token.content
        )
    for token in state.tokens:
        _pair(token.children or [])


def _pair(tokens: list[Any]) -> None:
    """Within a paragraph. A tag with attributes is markup, so if it is left open it is dropped."""
    opened: dict[str, list[Any]] = {}
    alone = []
    for token in tokens:
        tag = _TAG.fullmatch(token.content) if token.type == "html_inline" else None
        if tag is None or (name := tag[2].lower()) in VOID or tag[3].endswith("/"):
            continue
        if not tag[1]:
            opened.setdefault(name, []).append(token)
        elif opened.get(name):
            opened[name].pop()
        elif name in ("s", "del", "strike"):
            alone.append(token)
    for token in alone + [token for unclosed in opened.values() for token in unclosed]:
        if "=" in token.content:
            token.content = ""
        elif token.content.lower() != "<li>":
            token.type = "text"
