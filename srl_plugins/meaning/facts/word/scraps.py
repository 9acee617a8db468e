"""Which statements give no fact, since their words say nothing or would mislead: a table of named
rules.
"""

from srl_plugins.core.facts import ASKED, SUPPOSED
from srl_plugins.meaning.facts.judge.scope import LIVE, Verdicts
from srl_plugins.meaning.facts.reconcile.graph import ADVERBIAL, BESIDE, COMPLEMENT, MAIN, RELATIVE
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.parts import Part, Statement
from srl_plugins.meaning.facts.reconcile.subjects import is_reporter
from srl_plugins.meaning.facts.reconcile.tree import FINITE, INFINITIVE, RELATIVE_PRONOUN

_LONGEST_RELATION = 12


def withholding_rule(seen: Verdicts, statement: Statement) -> str | None:
    """Returns the name of the first rule that withholds the statement, if any does."""
    return next((rule.__name__ for rule in RULES if rule(seen, statement)), None)


def no_sure_subject(seen: Verdicts, statement: Statement) -> bool:
    return statement.subject is None


def stands_for_nothing(seen: Verdicts, statement: Statement) -> bool:
    """`what Al found`, `which team won`, `whose son` and `for which` mean nothing out of their
    sentence, unless it asks them. Nor does a `which` that stands for a whole clause.
    """
    parse, known, top = seen.parse, seen.parse.known, statement.chain[0]
    if top.place == MAIN:
        return False
    above = parse.parents[top.anchor.head]
    words = [*parse.dependents(top.head, "nsubj", "obj"), above]
    if any(parse.lower[word] in known.free_relatives for word in words):
        return True
    # In `knows how they fare`, the `how` was all that was said of them.
    start = parse.opening(top.head)
    has_adverb = parse.lower[start] in known.question_words and parse.kinds[start] == "advmod"
    if has_adverb and top.place == COMPLEMENT and not statement.parts:
        return True
    parts = [part for part in (statement.subject, *statement.parts) if part and part.words]
    if seen.of[top].scope.stance != ASKED and any(_asks(parse, at, top.verb) for at in parts):
        return True
    return any(
        part.function == "R"
        or (len(part.words) <= 2 and parse.has(part.head, RELATIVE_PRONOUN))
        or (part is statement.subject and parse.has(part.words[-1], RELATIVE_PRONOUN))
        or (part.head == above and parse.tags[above] == "VERB" and top.place == RELATIVE)
        for part in parts
    )


def _asks(parse: Parse, part: Part, verb: int) -> bool:
    """Whether a part opens before its verb with a question word, as `in which town` does."""
    if parse.kinds[part.head] == "csubj" or (not part.is_core and parse.is_clause(part.head)):
        return False
    first = next((at for at in part.words if parse.tags[at] not in ("ADP", "ADV")), part.head)
    opening = (parse.lower[at] for at in part.words if at <= first and at < verb)
    return not parse.known.question_words.isdisjoint(opening)


def filler(seen: Verdicts, statement: Statement) -> bool:
    """`when it comes to tax` does not say that anything comes."""
    top = statement.chain[0]
    is_inner = top.place != MAIN and top.subject is not None and top.subject + 1 == top.verb
    return is_inner and seen.parse.phrase_at(top.verb - 1, seen.parse.known.fillers) > 0


def lead_in(seen: Verdicts, statement: Statement) -> bool:
    """It only opens a list, whose items give the facts: `The buyer agrees:`."""
    parse, known = seen.parse, seen.parse.known
    if parse.words[-1] != ":":
        return False
    core = [part.words for part in statement.parts if part.is_core]
    points = any(parse.lower[word] in known.pointers for words in core for word in words)
    last = len(parse.words) - 2
    is_open = parse.lower[last] == known.infinitive_marker or parse.tags[last] in ("ADP", "SCONJ")
    is_open = is_open or (parse.tags[last] == "VERB" and parse.is_one_of(last, known.subjectless))
    # `warrants that your use:`
    is_begun = any(
        last in part.words
        and (parse.tags[part.head] == "AUX" or not parse.is_clause(part.head))
        and parse.lower[part.words[0]] in known.complementizers | known.conditions
        for part in statement.parts
    )
    return (
        points
        or is_begun
        or not core
        or (is_open and parse.is_under(last, statement.chain[0].head))
    )


def bare_description(seen: Verdicts, statement: Statement) -> bool:
    """`the fees described`, `any fee charged by us` and `the town where Al lives`."""
    parse, top = seen.parse, statement.chain[0]
    if top.place != RELATIVE:
        return False
    if not top.is_finite:
        return not statement.parts or seen.of[top].scope.stance == SUPPOSED
    has_own_subject = top.subject is not None and not parse.has(top.subject, RELATIVE_PRONOUN)
    return (has_own_subject or parse.tags[top.verb] == "ADJ") and not statement.parts


def reads_as_active(seen: Verdicts, statement: Statement) -> bool:
    """From `Asked about it, Al laughed`, `Al | Asked about | it` would have Al do the asking."""
    parse, top = seen.parse, statement.chain[0]
    is_bare = top.is_passive and not top.group and top.subject is None
    return is_bare and parse.is_one_of(top.head, parse.known.asking)


def elliptical(seen: Verdicts, statement: Statement) -> bool:
    """`as Al did` leaves its verb to be understood, and `Al said` what he said."""
    parse, last = seen.parse, statement.chain[-1]
    is_auxiliary = (
        parse.tags[last.verb] == "AUX" or parse.lower[last.verb] in parse.known.auxiliaries
    )
    is_main = statement.chain[0].place == MAIN and statement.chain[0].is_finite
    # Russian `этого не было` says that it did not happen.
    is_auxiliary = is_auxiliary and not (last.negators and parse.known.grammar.drops_copulas)
    is_bare = is_auxiliary or (last.place in (BESIDE, ADVERBIAL) and is_reporter(parse, last))
    return is_bare and not (is_main or any(part.is_core for part in statement.parts))


def disordered(seen: Verdicts, statement: Statement) -> bool:
    """`may or may not`, `coming would be`, `should empowered` and `would like be` do not read,
    which shows that the tree is wrong.
    """
    parse, (chain, relation, *_) = seen.parse, statement
    if len(relation) > _LONGEST_RELATION:
        return True
    if not parse.known.grammar.has_fixed_order:
        return False
    top = chain[0]
    modals = [word for word in top.group if parse.lower[word] in parse.known.modals]
    finite = [word for word in top.group if word in modals or parse.has(word, FINITE)]
    is_doubled = len(finite) + (top.is_copular and parse.has(top.verb, FINITE)) > 1
    is_doubled = is_doubled and bool(modals or top.sibling or top.is_copular)
    is_late = any(at > top.verb for at in modals)
    # `will paying`
    is_gerund = parse.has(top.verb, "VerbForm=Ger") or parse.has(top.verb, "Pres|VerbForm=Part")
    is_mismatched = is_gerund and bool(modals) and top.group[-1] in modals
    # `happy to let` has lost its `seem`.
    is_headless = parse.tags[top.verb] == "ADJ" and top.governor is not None and len(chain) > 1
    # In `the sum that Al is willing to pay`, the tree may give `is` an object.
    is_crowded = chain[-1].is_copular and parse.dependent(chain[-1].head, "obj") is not None
    is_crowded = is_crowded and top.place == RELATIVE
    is_garbled = is_doubled or is_late or is_mismatched or is_headless or is_crowded
    return is_garbled or _skips_a_verb(parse, statement)


def _skips_a_verb(parse: Parse, statement: Statement) -> bool:
    """Whether the relation passes over a `to`, or over a verb that is in no part."""
    chain, relation = statement.chain, statement.relation
    return not any(clause.sibling for clause in chain) and any(
        parse.lower[at] == parse.known.infinitive_marker
        or (parse.tags[at] in ("VERB", "AUX") and at not in _shown(statement))
        for at in range(chain[0].start, chain[-1].verb)
        if at not in relation and at + 1 in relation
    )


def _shown(statement: Statement) -> set[int]:
    parts = (part for part in (statement.subject, *statement.parts) if part)
    return {*statement.relation, *(word for part in parts for word in part.words)}


def unlike_its_list(seen: Verdicts, statement: Statement) -> bool:
    """The last verb is no item of the list in `can view it online or by calling us`, nor in `called
    for it and to let us go`.
    """
    parse, last = seen.parse, statement.chain[-1]
    if not (last.sibling and last.link and parse.known.grammar.has_fixed_order):
        return False
    link = last.link[0]
    if parse.tags[link] == "PART":
        is_shared = last.subject == last.sibling.subject
        return is_shared and last.sibling.is_finite and not last.sibling.link
    is_unlike = all(parse.tags[word] == "PART" for word in last.sibling.link)
    return is_unlike and link not in last.negators and link in statement.relation


def broken_part(seen: Verdicts, statement: Statement) -> bool:
    """A part that stops at a link, or starts at a verb whose subject is elsewhere, shows that the
    tree is wrong: `which we expect | will be long`. A rule is kept all the same.
    """
    parse, chain = seen.parse, statement.chain
    if not parse.known.grammar.has_fixed_order or any(at.modal is not None for at in chain):
        return False
    end = statement.relation[-1]
    if parse.kinds[end] == "obl" and parse.lower[end + 1] in (",", *parse.known.conjunctions):
        is_listed = parse.dependent(chain[-1].anchor.head, "conj") is not None
        if is_listed and not any(part.is_core for part in statement.parts):
            return True
    for part in statement.parts:
        first, last = part.words[0], part.words[-1]
        is_cut = parse.kinds[last] in ("case", "mark", "cc") and parse.parents[last] > last
        inner = seen.graph.clauses.get(part.head)
        is_bare = inner and inner.subject not in part.words and first == inner.start
        is_bare = is_bare and parse.has(first, FINITE) and not parse.has(first, "Mood=Imp")
        if (is_cut and parse.tags[last] != "PART") or (is_bare and not parse.quote_at(first)):
            return True
    return False


def odd_words(seen: Verdicts, statement: Statement) -> bool:
    """`n = 3` has no verb, and `The question | is | how` no object."""
    parse, last = seen.parse, statement.chain[-1]
    is_alone = parse.lower[last.head] in parse.known.question_words and not parse.question_marks
    is_alone = is_alone and any(part.words == [last.head] for part in statement.parts)
    return is_alone or not any(map(str.isalpha, parse.words[last.verb]))


def lost_negator(seen: Verdicts, statement: Statement) -> bool:
    """A negator of its clauses is in none of its parts, so the fact would say the opposite."""
    parse, chain, shown = seen.parse, statement.chain, _shown(statement)
    if seen.of[chain[-1]].negators:
        return not shown.intersection(seen.of[chain[-1]].negators)
    return any(
        parse.lower[word] in parse.known.negators and parse.kinds[word] != "discourse"
        for clause in chain
        for word in parse.children[clause.head]
        if word not in shown and word not in clause.negators
    )


def free_order_doubt(seen: Verdicts, statement: Statement) -> bool:
    """Where the order of words does not show the subject, a borrowed one is seldom right, and a
    bare infinitive has lost its modal.
    """
    parse, top, subject = seen.parse, statement.chain[0], statement.subject
    if parse.known.grammar.has_fixed_order or not (subject and subject.words):
        return False
    is_bare = parse.has(top.tensed, INFINITIVE) and parse.known.grammar.has_tenses
    if is_bare and seen.of[top].scope.stance in LIVE:
        return True
    # In `a fire came, but when the owners returned, [they] rebuilt it`, a nearer subject is meant.
    before = range(parse.first[top.head], top.verb)
    is_passed = subject.head < before.start and any(parse.kinds[at] == "nsubj" for at in before)
    is_borrowed = top.place == ADVERBIAL and top.subject is None and not top.negators
    # `o que` and `iets wat` stand for a whole clause.
    is_whole = (
        top.place == RELATIVE
        and len(subject.words) == 1
        and parse.tags[subject.head] in ("PRON", "DET")
    )
    return bool(top.sibling and is_passed) or is_borrowed or (is_whole and not top.negators)


RULES = (
    no_sure_subject,
    stands_for_nothing,
    filler,
    lead_in,
    bare_description,
    reads_as_active,
    elliptical,
    disordered,
    unlike_its_list,
    broken_part,
    odd_words,
    lost_negator,
    free_order_doubt,
)
