"""The rules for a clause that completes a word: `said that Bo left`, `hopes to leave`."""

from srl_plugins.core.annotation import AGREEMENT
from srl_plugins.core.facts import ASKED
from srl_plugins.languages.fact_words import HOLDS, OPEN
from srl_plugins.meaning.facts.judge import signs
from srl_plugins.meaning.facts.judge.places.around import (
    above_of,
    is_conditional,
    is_plain,
    lets_through,
    opens_with,
    parent_of,
)
from srl_plugins.meaning.facts.judge.scope import GRANTED, LIVE, Scope, Verdicts
from srl_plugins.meaning.facts.reconcile.graph import Clause


def under_modal_word(seen: Verdicts, clause: Clause) -> Scope | None:
    """`has to pay` is as sure as `must pay`."""
    if not clause.force or clause.modal is None:
        return None
    _, scope = above_of(seen, clause)
    rests = scope.stance in LIVE or scope.rests
    return scope if clause.is_joined else scope.under(OPEN, (clause.modal,))._replace(rests=rests)


def term_agreed(seen: Verdicts, clause: Clause) -> Scope | None:
    """In an agreement, `Tenant agrees that it will pay` is as firm as `Tenant will pay`."""
    parse, (governor, scope) = seen.parse, above_of(seen, clause)
    is_agreed = parse.is_one_of(governor.head, parse.known.undertakings)
    is_term = parse.annotation.genre == AGREEMENT and clause.modal is not None
    return scope if is_agreed and is_term and is_plain(seen, governor) else None


def reminder(seen: Verdicts, clause: Clause) -> Scope | None:
    """`Please note that it is late` says that it is."""
    parse, (governor, _) = seen.parse, above_of(seen, clause)
    is_told = governor.is_command and not (governor.negators or governor.conditions)
    is_stated = clause.is_finite and not opens_with(parse, clause, parse.known.question_links)
    is_vouched = is_told and is_stated and parse.is_one_of(governor.head, parse.known.reminders)
    return seen.reported[governor] if is_vouched else None


def quoted_words(seen: Verdicts, clause: Clause) -> Scope | None:
    """Any verb outside a quotation reports it: `"It fell," sighed Al`."""
    parse, (governor, scope) = seen.parse, above_of(seen, clause)
    if parse.quote_at(clause.verb) and not parse.quote_at(governor.verb) and clause.is_finite:
        is_told = seen.of[governor].modality is None
        return scope.under(*signs.saying(seen.graph, governor)) if is_told else None
    return None


def indirect_question(seen: Verdicts, clause: Clause) -> Scope | None:
    parse, (governor, scope) = seen.parse, above_of(seen, clause)
    # `asked that it be paid` is a request.
    is_asked = parse.is_one_of(governor.head, parse.known.asking)
    is_asked = is_asked and not opens_with(parse, clause, parse.known.complementizers)
    if opens_with(parse, clause, parse.known.question_links) or (is_asked and clause.is_finite):
        scope = scope.under(OPEN, clause.link[:1] or (governor.head,))
        return scope._replace(stance=ASKED) if is_asked else scope
    return None


def taken_for_granted(seen: Verdicts, clause: Clause) -> Scope | None:
    """`explains how Al left` and `That Al left hurts us` both say that he did."""
    parse, head = seen.parse, clause.anchor.head
    scope, start = seen.words[parent_of(seen, clause)], parse.opening(head)
    is_granted = parse.lower[start] in parse.known.granting_questions
    if parse.kinds[head] == "csubj" and clause.above and head < clause.above.verb:
        is_granted = bool(clause.link) and parse.tags[clause.above.head] == "VERB"
        is_granted = is_granted and not (clause.above.is_passive or clause.above.negators)
        is_granted = is_granted and parse.dependent(clause.above.head, "xcomp") is None
    is_stated = clause.is_finite and clause.modal is None and not parse.question_marks
    is_through = lets_through(seen, scope) and not is_conditional(seen, scope)
    return scope.granted() if is_granted and is_stated and is_through else None


def equated(seen: Verdicts, clause: Clause) -> Scope | None:
    """`The trouble is that Al left` says that he did. `The claim is that` does not."""
    parse, (governor, scope) = seen.parse, above_of(seen, clause)
    known, subject = parse.known, governor.subject
    if parse.tags[governor.head] != "AUX" or subject is None or not clause.is_finite:
        return None
    if not is_plain(seen, governor):
        return scope.under(OPEN, (governor.head,))
    # `That is because`
    if opens_with(parse, clause, known.granting_links):
        return scope
    # `What we learned is that`
    inner = (seen.graph.clauses.get(at) for at in (subject, *parse.dependents(subject, "acl")))
    if parse.tags[subject] != "NOUN" and (teller := next(filter(None, inner), None)):
        # `What worries me is that`
        is_felt = teller.subject is None or parse.lower[teller.subject] in known.free_relatives
        if is_felt and teller.object is not None and not teller.group:
            return scope
        signature = signs.signature_of(parse, clause, teller)
        return scope.under(*signs.governed(seen.graph, signature, teller))
    if parse.is_one_of(subject, parse.known.explanations):
        return scope
    return scope.under(*signs.of_content(seen.graph, subject))


def listed_governor(seen: Verdicts, clause: Clause) -> Scope | None:
    governor, scope = above_of(seen, clause)
    signature = signs.signature_of(seen.parse, clause, governor)
    if signature is None or len(governor.negators) > 1:
        return None
    found = signs.governed(seen.graph, signature, governor)
    if found.sign == GRANTED:
        is_through = scope.stance not in LIVE and clause.is_finite and lets_through(seen, scope)
        is_through = is_through and not is_conditional(seen, scope)
        return scope.granted() if is_through else scope.under(*found)
    if clause.is_joined and found.sign == HOLDS:
        return scope.under(*found)
    # In `Ann said that she thinks so`, it is Ann's word.
    is_same = (
        found.source is not None
        and seen.parse.lower[found.source] in seen.parse.known.third_persons
    )
    if is_same and governor.governor and not seen.parse.quote_at(governor.verb):
        found = found._replace(source=scope.source if scope.source is not None else found.source)
    if seen.of[governor].modality and not clause.is_joined:
        return scope.under(OPEN, found.cue)
    return scope._replace(rests=False).under(*found)


def unlisted_governor(seen: Verdicts, clause: Clause) -> Scope:
    governor, scope = above_of(seen, clause)
    return scope.under(*signs.governed(seen.graph, None, governor))
