"""What the factuality head is asked of each predicate, and the bound that its stance sets."""

from typing import NamedTuple

from srl_plugins.core.annotation import Predicate
from srl_plugins.core.dependencies import ROOT
from srl_plugins.meaning.facts.judge.predicates import clause_of, scope_of
from srl_plugins.meaning.facts.judge.scope import LIVE, Verdicts
from srl_plugins.meaning.facts.judge.signs import signature_of

# The most that is given to what is negated, denied, supposed or asked.
_CEILING = 0.45


class Query(NamedTuple):
    """`word` and `parent` index the sentence's words. With no parent, they are the same."""

    word: int
    parent: int
    cues: list[str]


def query_of(seen: Verdicts, predicate: Predicate) -> Query:
    """The cues are named features for the head to weigh. A bare noun or adjective has no clause."""
    parse, word, clause = seen.parse, predicate.index, clause_of(seen.graph, predicate)
    scope = scope_of(seen, predicate, clause)
    cue = " ".join(parse.lower[at] for at in scope.cue[-2:])
    stance = f"{scope.stance} {scope.rests}"
    cues = [f"stance {stance}", f"cue {scope.stance} {cue}", f"kind {predicate.kind}"]
    if clause is None:
        parent = parse.parents[word]
        cues.append(f"bare {stance} {scope.is_open} {parse.kinds[word]}")
        return Query(word, word if parent == ROOT else parent, cues)
    negated, head, governor = len(clause.negators) % 2, clause.anchor.head, clause.governor
    verdict = seen.of[clause]
    link = " ".join(parse.lower[at] for at in clause.link[:2])
    form = "|".join(pair for pair in parse.features[clause.tensed].split("|") if pair[0] in "MTV")
    cues += [
        f"meaning {stance} {negated} {verdict.modality}",
        f"polarity {negated} {verdict.modality is None}",
        f"form {form} {clause.subject is None}",
        "group " + " ".join(parse.lower[at] for at in clause.group[:3]),
        f"link {parse.relations[head]} {link}",
        f"place {parse.relations[head]} {stance} {clause.is_finite}",
        "rules " + " ".join(verdict.rules),
    ]
    if governor:
        above = seen.of[governor]
        signature, outer = signature_of(parse, clause, governor), len(governor.negators) % 2
        cues += [
            f"governor {parse.lemmas(governor.head)[0]} {link}",
            f"signature {signature} {outer} {negated}",
            f"under {above.scope.stance} {above.modality} {clause.is_finite}",
        ]
    parent = parse.parents[head]
    return Query(clause.verb, clause.verb if parent == ROOT else parent, cues)


def bounded(factuality: float | None, stance: str | None, negated: bool) -> float | None:
    if factuality is None:
        return None
    is_claimed = stance in LIVE and not negated
    return round(factuality if is_claimed else min(factuality, _CEILING), 3)
