"""How every view words a fact, so that none reads as the opposite of the text."""

from srl_plugins.core.facts import DENIED, REPORTED, Fact
from srl_plugins.meaning.views.frames import Frame


def named_parts(fact: Fact) -> list[tuple[str, str]]:
    """Returns each part's kind and its words. A name follows in brackets, if the words lack it."""
    parts = [("subject", _named(fact.subject, fact.subject_name)), ("relation", fact.relation)]
    parts += [("object", _named(fact.object, fact.object_name))] if fact.object else []
    return parts + [("modifier", modifier) for modifier in fact.modifiers]


def _named(words: str, name: str | None) -> str:
    return f"{words} [{name}]" if name and name.lower() not in words.lower() else words


def marks_of(item: Frame | Fact) -> list[tuple[str, str]]:
    """Returns the badges of a frame or a fact, each as its kind and its words. The stance
    is first.
    """
    marks = []
    if stance := item.stance:
        text = stance
        if isinstance(item, Fact) and item.attributed_to:
            source = _named(item.attributed_to, item.attributed_name)
            joints = {REPORTED: "according to", DENIED: "denied by"}
            text = f"{joints.get(stance, f'{stance}, in the words of')} {source}"
            text = f"{stance}, {text}" if stance == REPORTED else text
        marks.append((stance, text))
    marks += [("negated", "negated")] if item.negated else []
    if isinstance(item, Fact) and item.norm:
        return [*marks, (item.norm, item.norm)]
    return marks + ([("modality", item.modality)] if item.modality else [])
