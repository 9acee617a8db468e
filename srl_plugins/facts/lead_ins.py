"""Makes a whole sentence of a list's item and the words that lead into the list."""

from collections.abc import Sequence
from typing import NamedTuple

from srl_plugins.core.results import Frame
from srl_plugins.facts.clauses import VERB, Text
from srl_plugins.languages.fact_words import FactWords

# A longer lead-in lends only its last words.
_LONGEST = 80


class Joint(NamedTuple):
    """How many of the lead-in's words are kept, and how many of the item's first are not."""

    kept: int
    skipped: int


def find_joint(
    lead_in: Sequence[str], item: Sequence[str], frames: Sequence[Frame], known: FactWords
) -> Joint | None:
    """None if the item does not go on from its lead-in, and stands as it is."""
    opening, text = Text(lead_in, known), Text(item, known)
    lower, end, skipped = opening.lower, len(lead_in), text.opening_marker()
    while end and not any(map(str.isalnum, lower[end - 1])):
        end -= 1
    if not (0 < end <= _LONGEST and skipped < len(item)):
        return None
    starts_with_verb = _starts_with_verb(text, frames, skipped)
    # `shall not do any of the following:` is `shall not:`.
    bare = end
    while bare and lower[bare - 1] in known.placeholders:
        bare -= 1
    if any(word in known.pointers for word in lower[bare:end]):
        end = bare + (bare < end and lower[bare] in known.auxiliaries and not starts_with_verb)
    last = lower[end - 1]
    groups = [
        at + 1
        for at, word in enumerate(lower[:end])
        if word in known.modals or word in known.negators or word in known.infinitive_markers
    ]
    if end in groups or last in known.conditions or last in known.complementizers:
        return Joint(end, skipped)
    if starts_with_verb and text.form(skipped) == "base":
        # A subject may follow its modal, and an aside may too: `In no event shall a tenant:`.
        if groups and not any(
            opening.form(at) == "base" and lower[at] in known.licensed_acts
            for at in range(groups[-1], end)
        ):
            return Joint(end if _lacks_verb(opening, groups[-1], end) else groups[-1], skipped)
        return Joint(groups[-1], skipped) if groups else None
    has_subject = any(
        frame.kind == VERB
        and frame.index > skipped
        and any(
            argument.start == skipped and argument.end < frame.index and frame.parent is None
            for argument in frame.arguments
        )
        for frame in frames
    )
    return None if has_subject or not end else Joint(end, skipped)


def _lacks_verb(opening: Text, start: int, end: int) -> bool:
    first = opening.lower[start]
    known = opening.known
    is_noun = (
        first in known.determiners or first in known.parties or opening.words[start][:1].isupper()
    )
    return is_noun or first == "," or first in known.prepositions or opening.is_adverb(start)


def _starts_with_verb(text: Text, frames: Sequence[Frame], start: int) -> bool:
    while text.is_adverb(start) or text.lower[start] in text.known.negators:
        start += 1
    return (
        any(frame.index == start for frame in frames) or text.lower[start] in text.known.auxiliaries
    )
