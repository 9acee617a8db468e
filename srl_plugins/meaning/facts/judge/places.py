"""The stance that a clause gets from its place: a table of named rules for each.

The first rule that gives a scope decides. A clause is asserted only if every step down to it keeps
the writer's commitment, so each table ends with a rule that leaves it supposed.
"""

from srl_plugins.core.annotation import AGREEMENT
from srl_plugins.core.facts import ASKED, DENIED, SUPPOSED
from srl_plugins.languages.fact_words import FAILS, GERUND, HOLDS, OPEN, SAYS, Words
from srl_plugins.meaning.facts.judge import signs
from srl_plugins.meaning.facts.judge.modality import FUTURE
from srl_plugins.meaning.facts.judge.scope import GRANTED, LIVE, Scope, Verdicts
from srl_plugins.meaning.facts.reconcile import graph as places
from srl_plugins.meaning.facts.reconcile.graph import Clause
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.polarity import is_condition
from srl_plugins.meaning.facts.reconcile.subjects import continued_report, is_reporter, says_things
from srl_plugins.meaning.facts.reconcile.tree import INFINITIVE, PAST


def _opens_with(parse: Parse, clause: Clause, links: Words) -> bool:
    return bool(clause.link and parse.phrase_at(clause.link[0], links))


def _parent(seen: Verdicts, clause: Clause) -> int:
    return seen.parse.parents[clause.anchor.head]


def _above(seen: Verdicts, clause: Clause) -> tuple[Clause, Scope]:
    assert clause.above
    return clause.above, seen.of[clause.above].scope


def _is_plain(seen: Verdicts, clause: Clause) -> bool:
    return not (clause.negators or seen.of[clause].modality)


def _lets_through(seen: Verdicts, scope: Scope) -> bool:
    """Whether what is taken for granted within a scope is its speaker's own belief. Within a
    denial or a contract it may be supposed with the rest.
    """
    is_doubted = scope.stance == DENIED or seen.parse.annotation.genre == AGREEMENT
    return not is_doubted and (scope.stance in LIVE or scope.ground is not None)


def _is_conditional(seen: Verdicts, scope: Scope) -> bool:
    """Whether it lies within a condition, or rests on one."""
    return bool(scope.cue and seen.parse.phrase_at(scope.cue[0], seen.parse.known.conditions))


# -- In any place


def item_of_list(seen: Verdicts, clause: Clause) -> Scope | None:
    first = seen.graph.clauses[seen.parse.parents[clause.head]] if clause.sibling else None
    is_alike = first and (clause.link == first.link or clause.place == places.MAIN)
    return seen.reported[first] if first and is_alike else None


def more_of_report(seen: Verdicts, clause: Clause) -> Scope | None:
    """In `Al said it fell and Bo left`, Al said both, whichever way the tree has it. After
    `said that`, a second `that` would show it.
    """
    parse, teller = seen.parse, clause.sibling
    if not teller or None in (clause.subject, teller.subject) or clause.subject == teller.subject:
        return None
    said = [at for at in parse.dependents(teller.head, "ccomp") if teller.head < at < clause.head]
    if not said or parse.quote_at(parse.last[said[0]] - 1) or says_things(parse, clause.head):
        return None
    found = signs.governed(seen.graph, signs.signature_of(parse, clause, teller), teller)
    is_bare = not seen.graph.clauses[said[0]].link
    return seen.of[teller].scope.under(*found) if found.sign == SAYS and is_bare else None


def lone_condition(seen: Verdicts, clause: Clause) -> Scope | None:
    """The tree may take the first half of `If Al left, Bo will` for the main clause."""
    start = seen.parse.opening(clause.head)
    is_own = seen.graph.owners[start] is clause and not clause.conditions
    is_lone = is_own and seen.parse.phrase_at(start, seen.parse.known.conditions)
    return Scope().under(OPEN, (start,)) if is_lone else None


def main_clause(seen: Verdicts, clause: Clause) -> Scope:
    return Scope() if seen.parse.known.grammar.is_known else Scope(SUPPOSED)


def unknown_step(seen: Verdicts, clause: Clause) -> Scope:
    parent = _parent(seen, clause)
    cue = clause.link if clause.place == places.ADVERBIAL else ()
    return seen.words[parent].under(OPEN, cue or (parent,))


# -- A complement


def under_modal_word(seen: Verdicts, clause: Clause) -> Scope | None:
    """`has to pay` is as sure as `must pay`."""
    if not clause.force or clause.modal is None:
        return None
    _, scope = _above(seen, clause)
    rests = scope.stance in LIVE or scope.rests
    return scope if clause.is_joined else scope.under(OPEN, (clause.modal,))._replace(rests=rests)


def term_agreed(seen: Verdicts, clause: Clause) -> Scope | None:
    """In an agreement, `Tenant agrees that it will pay` is as firm as `Tenant will pay`."""
    parse, (governor, scope) = seen.parse, _above(seen, clause)
    is_agreed = parse.is_one_of(governor.head, parse.known.undertakings)
    is_term = parse.annotation.genre == AGREEMENT and clause.modal is not None
    return scope if is_agreed and is_term and _is_plain(seen, governor) else None


def reminder(seen: Verdicts, clause: Clause) -> Scope | None:
    """`Please note that it is late` says that it is."""
    parse, (governor, _) = seen.parse, _above(seen, clause)
    is_told = governor.is_command and not (governor.negators or governor.conditions)
    is_stated = clause.is_finite and not _opens_with(parse, clause, parse.known.question_links)
    is_vouched = is_told and is_stated and parse.is_one_of(governor.head, parse.known.reminders)
    return seen.reported[governor] if is_vouched else None


def quoted_words(seen: Verdicts, clause: Clause) -> Scope | None:
    """Any verb outside a quotation reports it: `"It fell," sighed Al`."""
    parse, (governor, scope) = seen.parse, _above(seen, clause)
    if parse.quote_at(clause.verb) and not parse.quote_at(governor.verb) and clause.is_finite:
        is_told = seen.of[governor].modality is None
        return scope.under(*signs.saying(seen.graph, governor)) if is_told else None
    return None


def indirect_question(seen: Verdicts, clause: Clause) -> Scope | None:
    parse, (governor, scope) = seen.parse, _above(seen, clause)
    # `asked that it be paid` is a request.
    is_asked = parse.is_one_of(governor.head, parse.known.asking)
    is_asked = is_asked and not _opens_with(parse, clause, parse.known.complementizers)
    if _opens_with(parse, clause, parse.known.question_links) or (is_asked and clause.is_finite):
        scope = scope.under(OPEN, clause.link[:1] or (governor.head,))
        return scope._replace(stance=ASKED) if is_asked else scope
    return None


def taken_for_granted(seen: Verdicts, clause: Clause) -> Scope | None:
    """`explains how Al left` and `That Al left hurts us` both say that he did."""
    parse, head = seen.parse, clause.anchor.head
    scope, start = seen.words[_parent(seen, clause)], parse.opening(head)
    is_granted = parse.lower[start] in parse.known.granting_questions
    if parse.kinds[head] == "csubj" and clause.above and head < clause.above.verb:
        is_granted = bool(clause.link) and parse.tags[clause.above.head] == "VERB"
        is_granted = is_granted and not (clause.above.is_passive or clause.above.negators)
    is_stated = clause.is_finite and clause.modal is None and not parse.question_marks
    is_through = _lets_through(seen, scope) and not _is_conditional(seen, scope)
    return scope.granted() if is_granted and is_stated and is_through else None


def equated(seen: Verdicts, clause: Clause) -> Scope | None:
    """`The trouble is that Al left` says that he did. `The claim is that` does not."""
    parse, (governor, scope) = seen.parse, _above(seen, clause)
    known, subject = parse.known, governor.subject
    if parse.tags[governor.head] != "AUX" or subject is None or not clause.is_finite:
        return None
    if not _is_plain(seen, governor):
        return scope.under(OPEN, (governor.head,))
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
    governor, scope = _above(seen, clause)
    signature = signs.signature_of(seen.parse, clause, governor)
    if signature is None or len(governor.negators) > 1:
        return None
    found = signs.governed(seen.graph, signature, governor)
    if found.sign == GRANTED:
        is_through = scope.stance not in LIVE and clause.is_finite and _lets_through(seen, scope)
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
    governor, scope = _above(seen, clause)
    return scope.under(*signs.governed(seen.graph, None, governor))


# -- After a noun


def content_of_noun(seen: Verdicts, clause: Clause) -> Scope:
    noun = _parent(seen, clause)
    found, scope = signs.of_content(seen.graph, noun), seen.words[noun]._replace(rests=False)
    # `thanks for coming`, and `a history of lying`.
    signatures = (seen.parse.known.implications.get((at, GERUND)) for at in seen.parse.lemmas(noun))
    if HOLDS * 2 in signatures and not (clause.is_finite or scope.is_open):
        found = found._replace(sign=GRANTED)
    is_aim = not clause.is_finite and seen.parse.has(clause.tensed, INFINITIVE)
    return scope.under(OPEN, (noun,)) if is_aim and found.sign != FAILS else scope.under(*found)


def aside(seen: Verdicts, clause: Clause) -> Scope | None:
    """`Al, who left,` is a statement of its own."""
    parse, head = seen.parse, clause.anchor.head
    is_aside = parse.is_set_off(head) or parse.lower[parse.opening(head) - 1] == "-"
    return of_aside(seen, _parent(seen, clause)) if is_aside else None


def of_aside(seen: Verdicts, noun: int) -> Scope | None:
    """Returns the scope of an aside on a noun, if the noun is known to exist."""
    outer = seen.words[noun]
    # In `According to Al, a nurse,` it is the writer who says what Al is.
    if outer.source == noun and outer.stance in LIVE:
        return Scope()
    is_known = seen.parse.tags[noun] == "PROPN" or outer.stance in LIVE
    is_through = _lets_through(seen, outer) and not _is_conditional(seen, outer)
    return outer.granted() if is_known or is_through else None


def any_such_thing(seen: Verdicts, clause: Clause) -> Scope | None:
    """`anyone who leaves` need not exist."""
    parse, noun = seen.parse, _parent(seen, clause)
    has_happened = clause.is_finite and parse.has(clause.tensed, PAST)
    has_happened = has_happened and not seen.words[noun].is_open
    for word in (noun, *parse.dependents(noun, "det")):
        if parse.lower[word] in parse.known.quantifiers and not has_happened:
            return seen.words[noun].under(OPEN, (word,))
    return None


def thing_that_exists(seen: Verdicts, clause: Clause) -> Scope | None:
    """`will meet people who lost their homes` says that some did. `met no one who` does not."""
    parse, noun = seen.parse, _parent(seen, clause)
    outer, holder = seen.words[noun], seen.graph.owners[noun]
    has_happened = clause.is_finite and clause.modal is None and parse.has(clause.verb, PAST)
    is_foretold = holder and not holder.negators and seen.of[holder].modality == FUTURE
    is_real = not outer.is_open or (has_happened and is_foretold and not clause.is_passive)
    return outer._replace(is_open=False) if outer.stance in LIVE and is_real else None


def known_thing(seen: Verdicts, clause: Clause) -> Scope | None:
    """`Return the key that Al gave you` takes for granted that he did."""
    parse, noun = seen.parse, _parent(seen, clause)
    outer, is_past = seen.words[noun], parse.has(clause.tensed, PAST) and clause.is_finite
    marks = ("Definite=Def", "PronType=Dem", "Poss=Yes")
    is_known = parse.tags[noun] == "PROPN" or any(
        parse.has(word, mark) for word in parse.dependents(noun, "det", "nmod") for mark in marks
    )
    is_known = is_known or parse.lower[noun] in parse.known.free_relatives - parse.known.quantifiers
    if not is_known or clause.modal is not None or parse.has(clause.tensed, INFINITIVE):
        return None
    is_through = _lets_through(seen, outer) and (is_past or not outer.rests)
    return outer.granted() if is_through or (is_past and outer.stance in LIVE) else None


def thing_in_doubt(seen: Verdicts, clause: Clause) -> Scope:
    noun = _parent(seen, clause)
    holder = seen.graph.owners[noun]
    cue = (
        (*holder.negators, holder.verb if holder.modal is None else holder.modal) if holder else ()
    )
    return seen.words[noun].under(OPEN, cue[:1])


def attribute(seen: Verdicts, clause: Clause) -> Scope | None:
    """`the ruling party` is taken for granted, and `the alleged theft` is not."""
    outer = seen.words[_parent(seen, clause)]
    is_hedge = seen.parse.lower[clause.anchor.head] in seen.parse.known.hedges
    return None if outer.stance == DENIED or is_hedge else outer.granted()


# -- Beside another clause


def reporter(seen: Verdicts, clause: Clause) -> Scope | None:
    assert clause.above
    return seen.entered[clause.above] if is_reporter(seen.parse, clause) else None


def introduced(seen: Verdicts, clause: Clause) -> Scope | None:
    """`Al wrote: It fell`."""
    parse, (above, scope) = seen.parse, _above(seen, clause)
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
    parent = _parent(seen, clause)
    scope = seen.reported[clause.above] if clause.above else seen.words[parent]
    has_subject = clause.subject is not None and clause.subject < clause.start
    is_whole = clause.is_finite and has_subject and not clause.link
    is_stated = clause.place == places.BESIDE or (
        clause.is_finite and seen.parse.kinds[clause.anchor.head] in ("conj", "appos")
    )
    # With no link, an adverbial that follows a comma or a bracket is a statement too.
    if clause.place == places.ADVERBIAL and is_whole and parent < clause.head:
        is_stated = seen.parse.is_set_off(clause.anchor.head)
    return scope if is_stated and scope.stance != DENIED else None


def condition(seen: Verdicts, clause: Clause) -> Scope | None:
    if not (clause.above and is_condition(seen.parse, clause.anchor.head)):
        return None
    scope = seen.reported[clause.above].under(OPEN, clause.link or (clause.start,))
    return scope._replace(conditions=())


def cause_or_contrast(seen: Verdicts, clause: Clause) -> Scope | None:
    """`because` and `although` take their clause for granted."""
    parse, (_, scope) = seen.parse, _above(seen, clause)
    is_loose = len(clause.link) == 1 and _opens_with(parse, clause, parse.known.loose_links)
    is_parted = parse.is_set_off(clause.anchor.head) or not parse.opening(clause.anchor.head)
    # `While you wait, chop it` does not say that anyone waits.
    is_stated = clause.subject is not None and parse.lower[clause.subject] != parse.known.addressee
    is_loose = is_loose and is_parted and is_stated and clause.is_finite
    if not (is_loose or _opens_with(parse, clause, parse.known.granting_links)):
        return None
    is_through = _lets_through(seen, scope) and not scope.conditions
    return scope.granted() if is_through else scope._replace(rests=False).under(HOLDS, clause.link)


def result(seen: Verdicts, clause: Clause) -> Scope | None:
    """`so late that Al left` says that he did."""
    parse, (above, scope) = seen.parse, _above(seen, clause)
    if len(clause.link) != 1 or not _opens_with(parse, clause, parse.known.complementizers):
        return None
    near = (above.head, *parse.children[above.head])
    before = (parse.lower[at] for word in near for at in parse.children[word] if at < word)
    is_result = not parse.known.degrees.isdisjoint(before) and _is_plain(seen, above)
    return scope.under(HOLDS, clause.link) if is_result else None


def time_that_came(seen: Verdicts, clause: Clause) -> Scope | None:
    """`when it rang` did happen. `when it rings` need not, and nor need `before it rang`, if that
    kept something from happening.
    """
    parse, known, (above, scope) = seen.parse, seen.parse.known, _above(seen, clause)
    is_limit = _opens_with(parse, clause, known.limit_links)
    if not (is_limit or _opens_with(parse, clause, known.time_links)):
        return None
    # `as if` is not `as`.
    if parse.lower[clause.link[0] + 1] in known.question_links or clause.modal is not None:
        return None
    is_past = parse.has((clause if clause.is_finite else above.chain[0]).tensed, PAST)
    if is_limit:
        has_come = is_past and seen.of[above].modality is None
        has_come = has_come and not parse.is_one_of(above.head, known.forestalling)
    else:
        is_general = _opens_with(parse, clause, known.general_links) or not _is_plain(seen, above)
        has_come = clause.is_finite and (is_past or not is_general)
    return scope._replace(rests=False).under(HOLDS, clause.link) if has_come else None


def participle(seen: Verdicts, clause: Clause) -> Scope | None:
    """`cut costs by closing it`, and `It fell, killing two`, go along with their verb."""
    parse, known, (above, scope) = seen.parse, seen.parse.known, _above(seen, clause)
    if clause.is_finite or parse.has(clause.tensed, INFINITIVE) or not _is_plain(seen, above):
        return None
    is_along = not clause.link or _opens_with(
        parse, clause, known.manner_links | known.negative_links
    )
    if not is_along or parse.annotation.genre == AGREEMENT:
        return None
    said = continued_report(seen.graph, clause)
    scope = seen.of[said].scope if said else scope
    return scope._replace(rests=False).under(HOLDS, clause.link or (clause.start,))


_OF_COMPLEMENT = (
    under_modal_word,
    term_agreed,
    reminder,
    quoted_words,
    indirect_question,
    taken_for_granted,
)
_OF_RELATIVE = (aside, any_such_thing, thing_that_exists, known_thing, thing_in_doubt)
_OF_ADVERBIAL = (condition, reporter, cause_or_contrast, result, time_that_came, participle)
RULES = {
    places.MAIN: (more_of_report, item_of_list, lone_condition, main_clause),
    places.COMPLEMENT: (item_of_list, *_OF_COMPLEMENT, equated, listed_governor, unlisted_governor),
    places.CONTENT: (item_of_list, taken_for_granted, content_of_noun),
    places.RELATIVE: (item_of_list, *_OF_RELATIVE),
    places.ADVERBIAL: (item_of_list, *_OF_ADVERBIAL, second_statement, unknown_step),
    places.BESIDE: (item_of_list, reporter, introduced, second_statement, unknown_step),
    places.ATTRIBUTE: (attribute, unknown_step),
    places.LOOSE: (item_of_list, second_statement, unknown_step),
}
