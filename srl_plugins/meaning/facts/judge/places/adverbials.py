"""The rules for a clause that stands beside another, or gives its time, cause or condition."""

from srl_plugins.core.annotation import AGREEMENT
from srl_plugins.core.facts import DENIED
from srl_plugins.languages.fact_words import HOLDS, OPEN
from srl_plugins.meaning.facts.judge import signs
from srl_plugins.meaning.facts.judge.places.around import (
    above_of,
    is_plain,
    lets_through,
    opens_with,
    parent_of,
)
from srl_plugins.meaning.facts.judge.scope import Scope, Verdicts
from srl_plugins.meaning.facts.reconcile.graph import ADVERBIAL, BESIDE, Clause
from srl_plugins.meaning.facts.reconcile.polarity import is_condition
from srl_plugins.meaning.facts.reconcile.subjects import continued_report, is_reporter, says_things
from srl_plugins.meaning.facts.reconcile.tree import INFINITIVE, PAST


def reporter(seen: Verdicts, clause: Clause) -> Scope | None:
    assert clause.above
    return seen.entered[clause.above] if is_reporter(seen.parse, clause) else None


def introduced(seen: Verdicts, clause: Clause) -> Scope | None:
    """`Al wrote: It fell`."""
    parse, (above, scope) = seen.parse, above_of(seen, clause)
    has_content = parse.dependent(above.head, "ccomp", "obj", "xcomp") is not None
    is_opened = ":" in parse.lower[above.head : clause.head] or parse.quote_at(clause.verb)
    if (
        above.head < clause.head
        and is_opened
        and not has_content
        and says_things(parse, above.verb)
    ):
        return scope.under(*signs.saying(seen.graph, above))
    return None


def second_statement(seen: Verdicts, clause: Clause) -> Scope | None:
    parent = parent_of(seen, clause)
    scope = seen.reported[clause.above] if clause.above else seen.words[parent]
    has_subject = clause.subject is not None and clause.subject < clause.start
    is_whole = clause.is_finite and has_subject and not clause.link
    is_stated = clause.place == BESIDE or (
        clause.is_finite and seen.parse.kinds[clause.anchor.head] in ("conj", "appos")
    )
    # With no link, an adverbial that follows a comma or a bracket is a statement too.
    if clause.place == ADVERBIAL and is_whole and parent < clause.head:
        is_stated = seen.parse.is_set_off(clause.anchor.head)
    return scope if is_stated and scope.stance != DENIED else None


def condition(seen: Verdicts, clause: Clause) -> Scope | None:
    if not (clause.above and is_condition(seen.parse, clause.anchor.head)):
        return None
    scope = seen.reported[clause.above].under(OPEN, clause.link or (clause.start,))
    return scope._replace(conditions=())


def cause_or_contrast(seen: Verdicts, clause: Clause) -> Scope | None:
    """`because` and `although` take their clause for granted."""
    parse, (above, scope) = seen.parse, above_of(seen, clause)
    is_loose = len(clause.link) == 1 and opens_with(parse, clause, parse.known.loose_links)
    is_parted = parse.is_set_off(clause.anchor.head) or not parse.opening(clause.anchor.head)
    # `While you wait, chop it` does not say that anyone waits.
    is_stated = clause.subject is not None and parse.lower[clause.subject] != parse.known.addressee
    is_loose = is_loose and is_parted and is_stated and clause.is_finite
    if not (is_loose or opens_with(parse, clause, parse.known.granting_links)):
        return None
    # `did not go because it rained, but because`
    if above.negators and any(at.conjunction == "but" for at in seen.graph.listed_with(clause)):
        return None
    is_through = lets_through(seen, scope) and not scope.conditions
    return scope.granted() if is_through else scope._replace(rests=False).under(HOLDS, clause.link)


def result(seen: Verdicts, clause: Clause) -> Scope | None:
    """`so late that Al left` says that he did, and `rose to reach $5` that it reached it."""
    parse, (above, scope) = seen.parse, above_of(seen, clause)
    if parse.has(clause.tensed, INFINITIVE) and parse.is_one_of(above.head, parse.known.changes):
        is_done = is_plain(seen, above) and parse.is_one_of(clause.head, parse.known.arrivals)
        return scope.under(HOLDS, clause.link) if is_done else None
    if len(clause.link) != 1 or not opens_with(parse, clause, parse.known.complementizers):
        return None
    near = (above.head, *parse.children[above.head])
    before = (parse.lower[at] for word in near for at in parse.children[word] if at < word)
    is_result = not parse.known.degrees.isdisjoint(before) and is_plain(seen, above)
    return scope.under(HOLDS, clause.link) if is_result else None


def time_that_came(seen: Verdicts, clause: Clause) -> Scope | None:
    """`when it rang` did happen. `when it rings` need not, and nor need `before it rang`, if that
    kept something from happening.
    """
    parse, known, (above, scope) = seen.parse, seen.parse.known, above_of(seen, clause)
    is_limit = opens_with(parse, clause, known.limit_links)
    if not (is_limit or opens_with(parse, clause, known.time_links)):
        return None
    # `as if` is not `as`.
    if parse.lower[clause.link[0] + 1] in known.question_links or clause.modal is not None:
        return None
    is_past = parse.has((clause if clause.is_finite else above.chain[0]).tensed, PAST)
    if is_limit:
        has_come = is_past and seen.of[above].modality is None
        has_come = has_come and not parse.is_one_of(above.head, known.forestalling)
    else:
        is_general = opens_with(parse, clause, known.general_links) or not is_plain(seen, above)
        has_come = clause.is_finite and (is_past or not is_general)
    return scope._replace(rests=False).under(HOLDS, clause.link) if has_come else None


def participle(seen: Verdicts, clause: Clause) -> Scope | None:
    """`cut costs by closing it`, and `It fell, killing two`, go along with their verb."""
    parse, known, (above, scope) = seen.parse, seen.parse.known, above_of(seen, clause)
    if clause.is_finite or parse.has(clause.tensed, INFINITIVE) or not is_plain(seen, above):
        return None
    is_along = not clause.link or opens_with(
        parse, clause, known.manner_links | known.negative_links
    )
    if not is_along or parse.annotation.genre == AGREEMENT:
        return None
    said = continued_report(seen.graph, clause)
    scope = seen.of[said].scope if said else scope
    return scope._replace(rests=False).under(HOLDS, clause.link or (clause.start,))
