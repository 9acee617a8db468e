"""What a statement lays on someone, a duty, a ban or a right, by a table of named rules.

The first rule that gives a norm decides. `NO_NORM` is a decision too.
"""

from collections.abc import Sequence
from typing import NamedTuple

from srl_plugins.core.annotation import AGREEMENT, STORY
from srl_plugins.core.facts import BAN, DUTY, RIGHT
from srl_plugins.languages.fact_words import FAILS, GERUND, HOLDS
from srl_plugins.meaning.facts.judge.modality import (
    ABILITY,
    FUTURE,
    OBLIGATION,
    PERMISSION,
    POSSIBILITY,
    is_deed,
    is_perfect,
)
from srl_plugins.meaning.facts.judge.scope import LIVE, Verdicts
from srl_plugins.meaning.facts.reconcile.graph import RELATIVE, Clause
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.polarity import is_negated
from srl_plugins.meaning.facts.reconcile.subjects import agent_of, subject_of
from srl_plugins.meaning.facts.reconcile.tree import PAST

NO_NORM = ""
_NORMS = {OBLIGATION: DUTY, PERMISSION: RIGHT}
# In an agreement, these bind too.
_BINDING = _NORMS | {FUTURE: DUTY, ABILITY: RIGHT}


class Norm(NamedTuple):
    kind: str | None
    rule: str
    # The head word of whom it binds or entitles, or -1 for the one whom a command is for.
    party: int | None = None


class Case(NamedTuple):
    """One statement. `top` is its outermost clause and `last` its innermost."""

    seen: Verdicts
    parse: Parse
    chain: Sequence[Clause]
    top: Clause
    last: Clause
    subject: int
    # The word that gives it its modality, and that modality.
    modal: int | None
    modality: str | None
    is_negated: bool
    # Whether it is a term of an agreement.
    binds: bool


def norm_of(seen: Verdicts, last: Clause, subject: int) -> Norm:
    """`subject` is the head word of the statement's subject, or -1 if that is unsaid."""
    parse, chain, verdict = seen.parse, last.chain, seen.of[last]
    modal = next((clause.modal for clause in reversed(chain) if clause.modal is not None), None)
    genre, word = parse.annotation.genre, parse.words[subject]
    # A bare `Tenant` is a term that an agreement has defined.
    is_term = word.istitle() and word.lower() in parse.known.parties and not parse.children[subject]
    binds = genre == AGREEMENT or (is_term and genre != STORY)
    negated = is_negated(parse, verdict.negators)
    case = Case(
        seen, parse, chain, chain[0], last, subject, modal, verdict.modality, negated, binds
    )
    for rule in RULES:
        if (kind := rule(case)) is not None:
            return Norm(kind or None, rule.__name__, _party(case) if kind else None)
    return Norm(None, "no_rule")


def _signed(norm: str | None, negated: bool) -> str:
    return BAN if norm and negated else norm or NO_NORM


def command(case: Case) -> str | None:
    """It binds in an agreement, unless it is a request, or only shows the reader the way."""
    if not case.top.is_command:
        return None
    is_polite = not case.parse.known.courtesies.isdisjoint(case.parse.lower[: case.top.verb])
    is_polite = is_polite or case.parse.is_one_of(case.top.head, case.parse.known.directions)
    is_binding = case.binds and (case.is_negated or not is_polite)
    return _signed(DUTY, case.is_negated) if is_binding else NO_NORM


def not_laid_down(case: Case) -> str | None:
    """No one is bound by what is asked, denied or only imagined."""
    scope = case.seen.of[case.last].worded
    is_unreal = case.modal is not None and case.parse.has(case.modal, "Mood=Cnd")
    return NO_NORM if is_unreal or not (scope.stance in LIVE or scope.rests) else None


def imposed(case: Case) -> str | None:
    """`The law requires drivers to stop`"""
    force, governor = case.top.force, case.top.governor
    if not (force and governor):
        return None
    is_done = case.parse.has(governor.verb, PAST) and not governor.is_passive
    is_past = is_done or case.parse.has(governor.tensed, PAST) or not governor.is_finite
    is_over = is_past and not case.binds
    is_lifted = governor.negators and force.modality == OBLIGATION
    # `The chaos allows Al to flee` gives him no right, and `The climb requires Al to rest` no duty.
    is_cause = not (force.negates or governor.is_passive or case.binds)
    is_cause = is_cause and governor.verb == case.top.modal and _is_cause(case.seen, governor)
    if is_over or is_lifted or is_cause or case.seen.of[governor].modality:
        return NO_NORM
    negations = case.is_negated + force.negates + len(governor.negators)
    return _signed(_NORMS.get(force.modality), negations % 2 == 1)


def _is_cause(seen: Verdicts, clause: Clause) -> bool:
    """Whether its subject is plainly no one, and no text such as a law."""
    parse, known, word = seen.parse, seen.parse.known, subject_of(seen.graph, clause)
    if word is None or parse.is_one_of(word, known.parties | known.texts | known.authorities):
        return False
    # A capital shows a term that an agreement has defined.
    if word and parse.words[word].istitle():
        return False
    return parse.tags[word] in ("NOUN", "VERB") or parse.has(word, "PronType=Dem")


def in_the_past(case: Case) -> str | None:
    """`had to leave` and `must have left` tell what was."""
    is_past = case.parse.has(case.top.tensed, PAST)
    return NO_NORM if is_past or any(is_perfect(case.parse, at) for at in case.chain) else None


def undertaken(case: Case) -> str | None:
    """In an agreement, `has agreed to pay` binds."""
    is_agreed = case.parse.is_one_of(case.top.head, case.parse.known.undertakings)
    if is_agreed and case.binds and case.modal is None and case.top is not case.last:
        return NO_NORM if case.top.negators else _signed(DUTY, case.is_negated)
    return None


def predicated(case: Case) -> str | None:
    """`Subletting is prohibited`, and `The buyer is responsible for the costs`."""
    parse, last = case.parse, case.last
    is_text = case.subject >= 0 and parse.is_one_of(case.subject, parse.known.texts)
    # `shall remain liable`
    state = last.head if last.is_copular else parse.dependent(last.head, "xcomp")
    if is_text or not (last.is_passive or state is not None):
        return None
    is_predicate = last.is_passive or last.is_copular
    force = parse.look_up(last.head, parse.known.impositions) if is_predicate else None
    if state is not None and last.object is None and (case.binds or case.modality == OBLIGATION):
        force = force or parse.look_up(state, parse.known.liabilities)
    if force is None:
        return None
    # `shall not be required` lifts a duty, and in `is required to pay` the duty is that of `pay`.
    is_owed = force.modality == OBLIGATION or parse.is_one_of(last.head, parse.known.entitlements)
    is_lifted = case.is_negated and is_owed
    has_clause = any(at.force and at.above is last for at in case.seen.graph.clauses.values())
    if is_lifted or has_clause or case.modality == POSSIBILITY:
        return NO_NORM
    return _signed(_NORMS.get(force.modality), force.negates or case.is_negated)


def arranged(case: Case) -> str | None:
    """In an agreement, `is to pay` binds."""
    parse, last = case.parse, case.last
    after = case.top.tensed + 1 + case.is_negated
    is_arranged = parse.tags[case.top.tensed] == "AUX" and after in last.link
    is_bare = case.modal is None and _is_party(case)
    return _signed(DUTY, case.is_negated) if case.binds and is_bare and is_arranged else None


def _is_party(case: Case) -> bool:
    return case.subject >= 0 and case.parse.is_one_of(case.subject, case.parse.known.parties)


def no_modal(case: Case) -> str | None:
    return NO_NORM if case.modal is None else None


def advice(case: Case) -> str | None:
    assert case.modal is not None
    is_advice = case.parse.is_one_of(case.modal, case.parse.known.advising_modals)
    return NO_NORM if is_advice and not case.binds else None


def entitlement(case: Case) -> str | None:
    """`shall have the use of the yard`, and `shall receive a refund`."""
    known, last = case.parse.known, case.last
    has_right = last.object is not None and case.parse.is_one_of(last.object, known.entitlements)
    is_held = has_right and case.parse.is_one_of(last.head, known.stipulations)
    return _signed(RIGHT, case.is_negated) if is_held and case.modality in _BINDING else None


def stipulation(case: Case) -> str | None:
    """`shall mean`, `is deemed to grant` and `Nothing in this clause will impair it` say what a
    text means.
    """
    parse, known, top = case.parse, case.parse.known, case.top
    is_deemed = top.is_passive and parse.is_one_of(top.head, known.stipulations)
    is_text = case.subject >= 0 and parse.is_one_of(case.subject, known.texts)
    is_text = is_text and not top.is_passive and case.modality != PERMISSION
    is_state = case.last.is_copular or parse.is_one_of(case.last.head, known.stipulations)
    # A party can `apply for` a permit, and `have` the carpets cleaned.
    is_caused = (
        parse.dependent(case.last.head, "xcomp") is not None and case.last.object is not None
    )
    is_act = _is_party(case) and (is_caused or parse.is_one_of(case.last.head, known.party_acts))
    return NO_NORM if is_deemed or is_text or (is_state and not is_act) else None


def relief(case: Case) -> str | None:
    """`will be excused from delivering`, and `will not be liable to pay`, bind no one."""
    parse, known = case.parse, case.parse.known
    is_excused = any(parse.is_one_of(clause.head, known.reliefs) for clause in case.chain)
    is_state = case.top.is_copular and not case.last.force
    return (
        NO_NORM
        if is_excused or (is_state and (case.is_negated or case.modality == FUTURE))
        else None
    )


def only_possible(case: Case) -> str | None:
    """`may have to pay`"""
    outer = case.seen.of[case.top].modality
    is_unsure = outer == POSSIBILITY or (outer, case.modality) == (PERMISSION, OBLIGATION)
    return NO_NORM if is_unsure else None


def describes_a_thing(case: Case) -> str | None:
    """`the goods that you will bring` only says which goods."""
    is_describing = case.top.place == RELATIVE and not case.parse.is_set_off(case.top.anchor.head)
    is_firm = case.modality == OBLIGATION and not _foretells(case)
    return NO_NORM if is_describing and not is_firm else None


def _foretells(case: Case) -> bool:
    return (
        case.modal is not None and case.parse.lower[case.modal] in case.parse.known.promising_modals
    )


def modal(case: Case) -> str | None:
    """`must` binds anything. `shall` may only foretell, and so may an agreement's `may`."""
    parse, top, last = case.parse, case.top, case.last
    norm = (_BINDING if case.binds else _NORMS).get(case.modality or "")
    is_firm = case.modality == OBLIGATION or (case.modality == PERMISSION and not case.binds)
    is_firm = is_firm and (_is_party(case) or not _foretells(case))
    if not (is_firm or any(is_deed(parse, clause) for clause in case.chain)):
        return NO_NORM
    # `may choose not to renew` is a right.
    if norm == RIGHT and top is not last and top.modal is not None and not top.negators:
        return BAN if last.force and case.is_negated else RIGHT
    # `shall refrain from smoking`, where the tree has a noun.
    signatures = (parse.known.implications.get((at, GERUND)) for at in parse.lemmas(last.head))
    abstains = norm == DUTY and FAILS + HOLDS in signatures
    return _signed(norm, case.is_negated != abstains)


RULES = (
    command,
    not_laid_down,
    imposed,
    undertaken,
    in_the_past,
    predicated,
    arranged,
    no_modal,
    advice,
    entitlement,
    stipulation,
    relief,
    only_possible,
    describes_a_thing,
    modal,
)


def _party(case: Case) -> int | None:
    """The party does the deed. In a passive, the text names it with `by`, or as who pays."""
    parse, known, last = case.parse, case.parse.known, case.last
    if case.subject < 0:
        return -1 if case.top.is_command else None
    is_party, above = _is_party(case), case.top.governor
    # In `Tenant agrees that it will pay`, `it` is the tenant.
    agreeing = (
        above.subject if above and case.binds and parse.has(case.subject, "Person=3") else None
    )
    is_doer = not last.is_passive and parse.kinds[case.subject] == "nsubj"
    if agreeing is not None and is_doer and parse.is_one_of(agreeing, known.parties):
        return agreeing
    is_bound = parse.is_one_of(last.head, known.impositions) and agent_of(parse, last) is None
    if is_bound and parse.is_one_of(last.head, known.entitlements):
        return case.subject
    if case.top.is_copular and parse.is_one_of(case.top.head, known.duties):
        return _owner(parse, case.top.head)
    if last.is_passive and not (is_bound and is_party):
        costs = (at for at in parse.subtree(last.head) if parse.is_one_of(at, known.costs))
        payers = (_owner(parse, word) for word in costs if word > last.head)
        named = (agent_of(parse, last), *payers)
        return next((word for word in named if word is not None), None)
    is_thing = parse.kinds[case.subject] in ("expl", "csubj") or (
        not is_party and parse.is_one_of(case.subject, known.texts | known.things)
    )
    return None if is_thing else case.subject


def _owner(parse: Parse, noun: int) -> int | None:
    """Returns `Tenant` for `Tenant's cost`, and for `the duty of Tenant`."""
    for word in parse.dependents(noun, "nmod"):
        is_named = parse.tags[word] == "PROPN" or parse.is_one_of(word, parse.known.parties)
        if is_named and (word < noun or parse.lower[noun + 1] in parse.known.agent_markers):
            return word
    return None
