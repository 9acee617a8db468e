"""What a statement lays on its subject: a duty, a ban or a right."""

from collections.abc import Sequence

from srl_plugins.core.annotation import AGREEMENT
from srl_plugins.core.facts import BAN, DUTY, RIGHT
from srl_plugins.languages.fact_words import FAILS, GERUND, HOLDS
from srl_plugins.meaning.facts.clauses import LIVE, Clause, Scope, is_passive
from srl_plugins.meaning.facts.parse import Parse
from srl_plugins.meaning.facts.polarity import force_of, is_deed, is_perfect
from srl_plugins.meaning.facts.subjects import is_command

_NORMS = {"obligation": DUTY, "permission": RIGHT}
# In an agreement, these bind too.
_BINDING = _NORMS | {"future": DUTY, "ability": RIGHT}


def norm_of(
    parse: Parse, chain: Sequence[Clause], scope: Scope, negated: bool, subject: int
) -> str | None:
    """`chain` has the clauses of one statement, from the outermost in, and `scope` is
    the first's.
    """
    top, known = chain[0], parse.known
    binds = parse.annotation.genre == AGREEMENT
    if binds and is_command(parse, top):
        is_polite = not known.courtesies.isdisjoint(parse.lower[: top.verb])
        return None if is_polite and not negated else BAN if negated else DUTY
    if not (scope.stance in LIVE or scope.rests):
        return None
    if not top.is_joined and top.governor and (found := force_of(parse, top)):
        # `The law requires drivers to stop`
        if not binds and parse.has(top.governor.start, "Tense=Past"):
            return None
        if top.governor.modality or (top.governor.negators and found[1].modality == "obligation"):
            return None
        negations = negated + found[1].negates + len(top.governor.negators)
        return _signed(_NORMS.get(found[1].modality), negations % 2 == 1)
    last = chain[-1]
    if norm := _of_predicate(parse, last, binds):
        return norm
    # `shall not be required` lifts a duty, and sets no ban.
    force = parse.look_up(last.head, known.impositions)
    if negated and force and is_passive(parse, last):
        return None
    modal = last.modal
    if modal is None or (parse.is_one_of(modal, known.advising_modals) and not binds):
        return None
    if parse.has(modal, "Mood=Cnd"):
        return None
    # `had to leave` and `must have left` tell what was.
    owner = next(clause for clause in reversed(chain) if modal <= clause.head or clause is top)
    has_tense = known.grammar or parse.lower[modal] not in known.modals
    is_past = has_tense and parse.has(top.start, "Tense=Past")
    if is_past or is_perfect(parse, top) or is_perfect(parse, owner):
        return None
    if last.verb != last.head or parse.is_one_of(last.head, known.stipulations):
        return None
    if any(parse.is_one_of(clause.head, known.reliefs) for clause in chain):
        return None
    # `Nothing in this clause will impair it`, and `is deemed to grant`, say what a text means.
    is_text = top.modality == "future" and parse.is_one_of(subject, known.texts)
    if is_text or (top is not last and top.verb == top.head and _is_deemed(parse, top)):
        return None
    # `will not be liable to pay` and `will be eligible to join` bind no one to the last verb.
    is_state = any(clause.verb != clause.head for clause in chain[:-1])
    if is_state and parse.lower[modal] in known.modals and (negated or last.modality == "future"):
        return None
    # `may have to` says only what is possible.
    is_unsure = any(clause.modality == "possibility" for clause in chain[:-1])
    if is_unsure or (top.modality, last.modality) == ("permission", "obligation"):
        return None
    # `the goods that you will bring` only says which goods.
    is_describing = parse.kinds[top.anchor.head] == "acl" and not parse.is_set_off(top.anchor.head)
    if is_describing and last.modality == "future":
        return None
    norm = (_BINDING if binds else _NORMS).get(last.modality or "")
    # `must` binds anything. `shall` may only foretell, and so may an agreement's `may`.
    is_firm = last.modality in _NORMS and parse.lower[modal] not in known.promising_modals
    is_firm = is_firm and (not binds or last.modality == "obligation")
    # `shall refrain from smoking`, where the tree has a noun.
    abstains = any(
        known.implications.get((lemma, GERUND)) == FAILS + HOLDS
        for lemma in parse.lemmas(last.head)
    )
    negated = negated != (abstains and norm == DUTY)
    # `may choose not to renew` is a right.
    if norm == RIGHT and top is not last and top.modality and not top.negators:
        negated = False
    has_doer = any(is_deed(parse, clause) for clause in chain)
    return _signed(norm, negated) if has_doer or is_firm else None


def _is_deemed(parse: Parse, clause: Clause) -> bool:
    return is_passive(parse, clause) and parse.is_one_of(clause.head, parse.known.stipulations)


def _of_predicate(parse: Parse, clause: Clause, binds: bool) -> str | None:
    """`Subletting is prohibited`, and `The buyer is responsible for the costs`."""
    is_done_to = is_passive(parse, clause) or clause.verb != clause.head
    if not is_done_to or parse.has(clause.start, "Tense=Past"):
        return None
    # In `is required by law to pay`, the duty is that of `pay`.
    if parse.dependent(clause.head, "xcomp") is not None:
        return None
    force = parse.look_up(clause.head, parse.known.impositions)
    if force is None and clause.verb != clause.head and (binds or clause.modality == "obligation"):
        force = parse.look_up(clause.head, parse.known.semi_modals)
        force = force if parse.dependent(clause.head, "obl") is not None else None
    if force is None or (clause.negators and force.modality == "obligation"):
        return None
    return _signed(_NORMS.get(force.modality), force.negates or bool(clause.negators))


def _signed(norm: str | None, negated: bool) -> str | None:
    return BAN if norm and negated else norm
