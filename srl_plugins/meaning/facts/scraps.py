"""Tells which statements give no fact, since their words say nothing or would not read."""

from collections.abc import Sequence

from srl_plugins.core.facts import SUPPOSED
from srl_plugins.meaning.facts.clauses import Clause, is_finite
from srl_plugins.meaning.facts.parse import Parse
from srl_plugins.meaning.facts.parts import MODIFIERS, Part
from srl_plugins.meaning.facts.phrases import Phrase
from srl_plugins.meaning.facts.signs import is_content

_LONGEST_RELATION = 12
_ING = ("Tense=Pres|VerbForm=Part", "VerbForm=Ger")


def is_lead_in(parse: Parse, target: Part | None, rest: list[Part]) -> bool:
    """Whether it only opens a list, whose items give the facts: `The buyer agrees:`."""
    points = not target or any(parse.lower[at] in parse.known.pointers for at in target.words)
    marker = parse.known.infinitive_marker
    points = points or any(parse.lower[part.words[-1]] == marker for part in rest)
    return points and parse.words[-1] == ":"


def is_scrap(parse: Parse, chain: Sequence[Clause], rest: list[Part]) -> bool:
    """Whether it says nothing by itself, as `the fees described` and `may or may not` do not."""
    top = chain[0]
    is_description, is_tensed = parse.kinds[top.anchor.head] == "acl", is_finite(parse, top)
    if sum(parse.lower[word] in parse.known.modals for word in top.group) > 1:
        return True
    if is_description and not (is_tensed or top.link) and top.scope.stance == SUPPOSED:
        return True
    has_lost_object = top.subject is not None and not parse.has(top.subject, "PronType=Rel")
    return (
        is_description
        and not rest
        and not is_content(parse, top)
        and (has_lost_object or not is_tensed)
    )


def is_garbled(
    parse: Parse, chain: Sequence[Clause], relation: Phrase, subject: Part, rest: list[Part]
) -> bool:
    """Whether its words would not read as a statement, which shows that the tree is wrong."""
    last = chain[-1]
    if _is_disordered(parse, last, relation) or (last.verb != last.head and not rest):
        return True
    if not rest and parse.lower[last.verb] in parse.known.auxiliaries:
        return True
    # A lone preposition is what is left of a part that was cut in two, and so is half a name.
    if any(len(part.words) == 1 and parse.kinds[part.head] == "case" for part in rest):
        return True
    if subject.words and parse.lower[subject.words[-1]].rstrip(".") in parse.known.honorifics:
        after = subject.words[-1] + 1
        return after < len(parse.words) and parse.tags[after] == "PROPN"
    if subject.words and relation[0] < subject.words[0] and len(chain) > 1:
        return parse.kinds[relation[0]] == "mark"
    # An object does not stand between the verbs of one relation.
    inner = [part for part in rest if chain[0].verb < part.head < last.verb]
    return not parse.known.grammar and any(part.function not in MODIFIERS for part in inner)


def _is_disordered(parse: Parse, last: Clause, relation: Phrase) -> bool:
    """Such as `coming would be`, `not should pay` and `is able to paying`."""
    modals = [at for at in relation if parse.lower[at] in parse.known.modals]
    is_late = parse.has(relation[0], "Polarity=Neg") or any(at > last.verb for at in modals)
    is_late = is_late and not parse.known.grammar
    is_unlike = (
        last.is_joined
        and parse.has(last.anchor.start, "VerbForm=Inf")
        and any(parse.has(last.start, form) for form in _ING)
    )
    return len(relation) > _LONGEST_RELATION or is_unlike or bool(modals and is_late)
