"""What the factuality head is asked of each predicate, and the bound that its stance sets."""

from typing import NamedTuple

from srl_plugins.core.dependencies import ROOT
from srl_plugins.meaning.facts.clauses import LIVE, Clause, Scope, is_finite
from srl_plugins.meaning.facts.parse import Parse
from srl_plugins.meaning.facts.signs import signature_of

# The most that is given to what is negated, denied, supposed or asked.
_CEILING = 0.45


class Query(NamedTuple):
    """`word` and `parent` index the sentence's words. With no parent, they are the same."""

    word: int
    parent: int
    cues: list[str]


def query_of(parse: Parse, word: int, clause: Clause | None, scope: Scope) -> Query:
    """The cues are named features for the head to weigh. A bare noun or adjective has no clause."""
    cue = " ".join(parse.lower[at] for at in scope.cue[-2:])
    stance = f"{scope.stance} {scope.rests}"
    cues = [f"stance {stance}", f"cue {scope.stance} {cue}", f"kind {parse.frames[word].kind}"]
    if clause is None:
        parent = parse.parents[word]
        cues.append(f"bare {stance} {scope.is_open} {parse.kinds[word]}")
        return Query(word, word if parent == ROOT else parent, cues)
    negated, head, governor = len(clause.negators) % 2, clause.anchor.head, clause.governor
    link = " ".join(parse.lower[at] for at in clause.link[:2])
    form = "|".join(pair for pair in parse.features[clause.start].split("|") if pair[0] in "MTV")
    cues += [
        f"meaning {stance} {negated} {clause.modality}",
        f"polarity {negated} {clause.modality is None}",
        f"form {form} {clause.subject is None}",
        "group " + " ".join(parse.lower[at] for at in clause.group[:3]),
        f"link {parse.relations[head]} {link}",
        f"place {parse.relations[head]} {stance} {is_finite(parse, clause)}",
    ]
    if governor:
        signature, outer = signature_of(parse, clause, governor), len(governor.negators) % 2
        cues += [
            f"governor {parse.lemmas(governor.head)[0]} {link}",
            f"signature {signature} {outer} {negated}",
            f"under {governor.scope.stance} {governor.modality} {is_finite(parse, clause)}",
        ]
    parent = parse.parents[head]
    return Query(clause.verb, clause.verb if parent == ROOT else parent, cues)


def bounded(factuality: float | None, stance: str | None, negated: bool) -> float | None:
    if factuality is None:
        return None
    is_claimed = stance in LIVE and not negated
    return round(factuality if is_claimed else min(factuality, _CEILING), 3)
