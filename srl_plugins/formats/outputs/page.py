"""One self-contained HTML page, written a sentence at a time. It has no script."""

from collections.abc import Iterator
from html import escape

from srl_plugins.core import roles
from srl_plugins.core.evaluation.violations import crossing_pairs
from srl_plugins.core.frames import RoleInventory, is_forbidden
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.meaning.views.drawing import fact_list, frame_row, sentence_section, style
from srl_plugins.meaning.views.results import Result

DOCUMENT_END = "</article>\n"
CLOSING = "</main>\n</body>\n</html>\n"


def opening() -> str:
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Semantic roles</title>
<style>
{style()}</style>
</head>
<body>
<main>
<h1>Semantic roles</h1>
"""


def document(name: str, first: bool) -> str:
    """Starts a document's group of sentences, and ends the one before."""
    heading = f'<header dir="auto">{escape(name)}</header>\n' if name else ""
    return f"{'' if first else DOCUMENT_END}<article>\n{heading}"


def section(
    given: Sentence,
    text: str | None,
    result: Result,
    frames: RoleInventory,
    only_wrong: bool = False,
    facts: bool = False,
) -> str:
    """If `given` has gold roles, the differences and the broken constraints are shown too."""
    predicted = {frame.index: frame for frame in result.frames}
    gold = {row.predicate: row for row in given.propositions or ()} if given.labelled else {}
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
            rows.append(frame_row(result, found, frames, frame, right))
        if not given.labelled:
            continue
        if differs:
            rows.append(
                frame_row(result, wanted, frames, None, found.spans) if index in gold else ""
            )
        broken = [*_broken(given, found, wanted.roleset, frames), *crossing.get(index, [])]
        rows += [f'<p class="broken">{escape(note)}</p>\n' for note in broken]
    if only_wrong and not rows:
        return ""
    return sentence_section(result, text, rows, fact_list(result) if facts else "")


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
