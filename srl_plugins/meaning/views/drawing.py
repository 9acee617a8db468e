"""A result as HTML, for a notebook or a page. It has no script, and users' text stays text."""

import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from html import escape
from itertools import accumulate
from pathlib import Path

from srl_plugins.core import roles
from srl_plugins.core.documents import Offsets, Source
from srl_plugins.core.facts import Fact
from srl_plugins.core.frames import RoleInventory, describe_role
from srl_plugins.core.sentence import Proposition, Span
from srl_plugins.meaning.views.frames import Frame
from srl_plugins.meaning.views.sentences import SentenceView
from srl_plugins.meaning.views.wording import marks_of, named_parts

_SENTENCES_IN_A_NOTEBOOK = 50
_HUES = 24
# A frame is drawn with so many words on each side, or a run-on sentence would be drawn for ever.
_CONTEXT_WORDS = 30


def style() -> str:
    hues = (
        f".hue{at} {{ background: hsl({360 * at // _HUES} 75% 87%); }}\n" for at in range(_HUES)
    )
    return Path(__file__).with_suffix(".css").read_text(encoding="utf-8") + "".join(hues)


def fragment(sentences: Sequence[SentenceView]) -> str:
    """For a notebook. The style is nested, so that it reaches nothing else on the page."""
    shown, body = sentences[:_SENTENCES_IN_A_NOTEBOOK], ""
    for sentence in shown:
        rows = [
            frame_row(sentence, frame.to_proposition(), {}, frame, frame.spans)
            for frame in sorted(sentence.frames, key=lambda frame: frame.index)
        ]
        body += sentence_section(sentence, sentence.text, rows, fact_list(sentence))
    if hidden := len(sentences) - len(shown):
        body += f'<p class="none">And {hidden:,} more sentences</p>'
    return f'<div class="srl"><style>.srl {{ color: #1c2230;\n{style()}}}</style>\n{body}</div>'


def sentence_section(
    result: SentenceView, text: str | None, rows: Iterable[str], facts: str
) -> str:
    heading = escape(" ".join(result.words) if text is None else text)
    body = "".join(rows) or '<p class="none">No predicates</p>\n'
    place = place_of(result.source)
    place = place and f'<p class="place" dir="auto">{escape(place)}</p>\n'
    return f'<section>\n{place}<h2 dir="auto">{heading}</h2>\n{facts}{body}</section>\n'


def place_of(source: Source) -> str:
    parts = source.page and f"page {source.page}", source.section, source.clause
    return " · ".join(part for part in parts if part)


def placed_text(result: SentenceView) -> tuple[str, Offsets]:
    """Returns the text as it was typed, and each word's place in it. A corpus gives words alone."""
    if result.text and result.annotation and result.annotation.offsets:
        return result.text, result.annotation.offsets
    words = result.words
    starts = accumulate((len(word) + 1 for word in words), initial=0)
    return " ".join(words), [(at, at + len(word)) for at, word in zip(starts, words, strict=False)]


def frame_row(
    result: SentenceView,
    proposition: Proposition,
    frames: RoleInventory,
    frame: Frame | None,
    others: Iterable[Span],
) -> str:
    """A predicted row has a `frame`, and a gold one none. Spans not among `others` are marked."""
    arguments = {argument.start: argument for argument in frame.arguments} if frame else {}
    text, offsets = placed_text(result)
    bounds = [proposition.predicate, *(at for _, *ends in proposition.spans for at in ends)]
    first, last = max(0, min(bounds) - _CONTEXT_WORDS), max(bounds) + _CONTEXT_WORDS
    parts, done = ["… "] * bool(first), offsets[first][0]
    for span in proposition.spans:
        role, start, end = span
        parts.append(escape(text[done : offsets[start][0]]))
        words, done = text[max(done, offsets[start][0]) : offsets[end][1]], offsets[end][1]
        fault = "" if span in others or roles.is_verb(role) else "wrong" if frame else "missed"
        plain, notes = describe_role(role, proposition.roleset, frames), [fault]
        if argument := arguments.get(start):
            plain = plain or argument.description or argument.thematic_role
            notes.insert(0, f"{argument.confidence:.0%}")
        kind, plain = ("verb", "predicate") if roles.is_verb(role) else (_colour(role), plain)
        caption = [escape(plain or ""), f"<b>{escape(role)}</b>", " · ".join(filter(None, notes))]
        parts.append(
            f'<span class="span {kind} {fault}"><bdi>{escape(words)}</bdi>'
            f'<small dir="ltr">{" ".join(filter(None, caption))}</small></span>'
        )
    is_cut = last < len(offsets) - 1
    parts.append(escape(text[done : offsets[last][1]] + " …" if is_cut else text[done:]))
    name = escape(proposition.roleset or result.words[proposition.predicate])
    kind, name = ("frame", name + _marks(frame)) if frame else ("frame gold", f"gold: {name}")
    body = f'<p dir="{_direction(text)}">{"".join(parts)}</p>'
    return f'<div class="{kind}"><h3>{name}</h3>{body}</div>\n'


def _direction(text: str) -> str:
    """That of its first letter. `dir="auto"` would go by a caption's."""
    kinds = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return "ltr" if next(kinds, "L") == "L" else "rtl"


def fact_list(result: SentenceView) -> str:
    """Nothing for a result that has no facts, or that was made by hand."""
    items = "".join(map(_fact_item, result.facts)) if result.annotation else ""
    return items and f'<ul class="facts">\n{items}</ul>\n'


def _fact_item(fact: Fact) -> str:
    cells = " ".join(
        f'<bdi class="{part}">{escape(text)}</bdi>' for part, text in named_parts(fact)
    )
    date = f" <time>{fact.date}</time>" if fact.date else ""
    statement = fact.statement and f'<p class="statement" dir="auto">{escape(fact.statement)}</p>'
    return f"<li>{cells}{_marks(fact)}{date}{statement or ''}</li>\n"


def _marks(item: Frame | Fact) -> str:
    return "".join(f' <em class="{name}">{escape(text)}</em>' for name, text in marks_of(item))


def _colour(role: str) -> str:
    """PropBank's modifiers stay grey. Any other role has a hue that follows from its name."""
    base = role.removeprefix("C-").removeprefix("R-")
    if roles.number(role) or base.startswith(("ARGM-", "AM-")):
        return f"role{roles.number(role) or ''}"
    return f"hue{zlib.crc32(base.encode()) % _HUES}"
