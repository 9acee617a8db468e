"""One self-contained HTML page, written a sentence at a time. It has no script."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path

from srl_plugins.core import roles
from srl_plugins.core.frames import RoleInventory, describe_role, is_forbidden
from srl_plugins.core.results import Frame, Result
from srl_plugins.core.sentence import Proposition, Sentence, Span
from srl_plugins.evaluation.violations import crossing_pairs

DOCUMENT_END = "</article>\n"
_SENTENCES_IN_A_NOTEBOOK = 50
_HUES = 24
CLOSING = "</main>\n</body>\n</html>\n"


def _style() -> str:
    hues = (
        f".hue{at} {{ background: hsl({360 * at // _HUES} 75% 87%); }}\n" for at in range(_HUES)
    )
    return Path(__file__).with_suffix(".css").read_text(encoding="utf-8") + "".join(hues)


def opening() -> str:
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Semantic roles</title>
<style>
{_style()}</style>
</head>
<body>
<main>
<h1>Semantic roles</h1>
"""


def document(name: str, first: bool) -> str:
    """Starts a document's group of sentences, and ends the one before."""
    heading = f'<header dir="auto">{escape(name)}</header>\n' if name else ""
    return f"{'' if first else DOCUMENT_END}<article>\n{heading}"


def fragment(result: Result) -> str:
    """For a notebook. The style is nested, so that it reaches nothing else on the page."""
    shown = result.sentences[:_SENTENCES_IN_A_NOTEBOOK]
    body = "".join(section(Sentence(each.words), each.text, each, {}) for each in shown)
    if hidden := len(result.sentences) - len(shown):
        body += f'<p class="none">And {hidden:,} more sentences</p>'
    return f'<div class="srl"><style>.srl {{ color: #1c2230;\n{_style()}}}</style>\n{body}</div>'


def section(
    given: Sentence,
    text: str | None,
    result: Result,
    frames: RoleInventory,
    only_wrong: bool = False,
) -> str:
    """If `given` has gold roles, the differences and the broken constraints are shown too."""
    predicted = {frame.index: frame for frame in result.frames}
    gold = {each.predicate: each for each in given.propositions or ()} if given.labelled else {}
    crossing = _crossing(result) if given.labelled else {}
    rows = []
    for index in sorted(predicted.keys() | gold.keys()):
        frame, wanted = predicted.get(index), gold.get(index, Proposition(index))
        found = Proposition(index, frame.spans, frame.roleset) if frame else Proposition(index)
        differs = not frame or roles.arguments(wanted.spans) != roles.arguments(found.spans)
        if only_wrong and not (given.labelled and (differs or index not in gold)):
            continue
        if frame:
            right = wanted.spans if given.labelled else frame.spans
            rows.append(_row(result.words, found, frames, frame, right))
        if not given.labelled:
            continue
        if differs:
            rows.append(
                _row(result.words, wanted, frames, None, found.spans) if index in gold else ""
            )
        broken = [*_broken(given, found, wanted.roleset, frames), *crossing.get(index, [])]
        rows += [f'<p class="broken">{escape(each)}</p>\n' for each in broken]
    if only_wrong and not rows:
        return ""
    heading = escape(" ".join(result.words) if text is None else text)
    body = "".join(rows) or '<p class="none">No predicates</p>\n'
    return f'<section>\n<h2 dir="auto">{heading}</h2>\n{body}</section>\n'


def _row(
    words: Sequence[str],
    proposition: Proposition,
    frames: RoleInventory,
    frame: Frame | None,
    others: Iterable[Span],
) -> str:
    """A predicted row has a `frame`, and a gold one none. Spans not among `others` are marked."""
    arguments = {each.start: each for each in frame.arguments} if frame else {}
    parts, done = [], 0
    for span in proposition.spans:
        role, start, end = span
        parts += [f"<span>{escape(word)}</span>" for word in words[done:start]]
        fault = "" if span in others or roles.is_verb(role) else "wrong" if frame else "missed"
        notes = [describe_role(role, proposition.roleset, frames), None, fault]
        if own := arguments.get(start):
            notes[:2] = notes[0] or own.description or own.thematic_role, f"{own.confidence:.0%}"
        kind = "verb" if roles.is_verb(role) else _colour(role)
        parts.append(
            f'<span class="span {kind} {fault}"><bdi>{escape(" ".join(words[start : end + 1]))}'
            f"</bdi><small><b>{escape(role)}</b> {escape(' · '.join(filter(None, notes)))}</small>"
            "</span>"
        )
        done = end + 1
    parts += [f"<span>{escape(word)}</span>" for word in words[done:]]
    name = escape(proposition.roleset or words[proposition.predicate])
    kind, name = ("frame", name) if frame else ("frame gold", f"gold: {name}")
    return f'<div class="{kind}"><h3>{name}</h3><p>{" ".join(parts)}</p></div>\n'


def _colour(role: str) -> str:
    """PropBank's modifiers stay grey. Any other role has a hue that follows from its name."""
    base = role.removeprefix("C-").removeprefix("R-")
    if roles.number(role) or base.startswith(("ARGM-", "AM-")):
        return f"role{roles.number(role) or ''}"
    return f"hue{zlib.crc32(base.encode()) % _HUES}"


def _broken(
    given: Sentence, found: Proposition, roleset: str | None, frames: RoleInventory
) -> Iterator[str]:
    for role in sorted(roles.repeated_core_roles(found.spans)):
        yield f"{role} occurs more than once"
    for role, start, end in roles.arguments(found.spans):
        if is_forbidden(role, roleset, frames):
            yield f"{roleset} has no {role}"
        if given.parse_spans is not None and (start, end) not in given.parse_spans:
            yield f"{role} “{' '.join(given.words[start : end + 1])}” is not a parse span"


def _crossing(result: Result) -> dict[int, list[str]]:
    notes: dict[int, list[str]] = {}
    for (first, left), (second, right) in crossing_pairs(result.to_sentence()):
        note = f"{left.role} crosses the {right.role} of “{result.frames[second].verb}”"
        notes.setdefault(result.frames[first].index, []).append(note)
    return notes
