"""Judges each clause: first by its place, then by the sources named beside it, then by its own
words. Each of the rules here that finds a sign narrows the scope.
"""

from collections.abc import Iterator

from srl_plugins.core.dependencies import ROOT
from srl_plugins.core.facts import ASKED, ASSERTED, DENIED, REPORTED
from srl_plugins.languages.fact_words import DENIES, FAILS, HOLDS, OPEN, SAYS
from srl_plugins.meaning.facts.judge import signs
from srl_plugins.meaning.facts.judge.modality import modality_of
from srl_plugins.meaning.facts.judge.places import RULES
from srl_plugins.meaning.facts.judge.scope import LIVE, Scope, Verdict, Verdicts, first_of
from srl_plugins.meaning.facts.reconcile.clauses import is_imperative
from srl_plugins.meaning.facts.reconcile.graph import ADVERBIAL, BESIDE, MAIN, Clause, Graph
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.polarity import is_condition
from srl_plugins.meaning.facts.reconcile.subjects import is_reporter
from srl_plugins.meaning.facts.reconcile.tree import PARTICIPLE, first_words

_UNREAL = ("Mood=Cnd", "Mood=Pot", "Mood=Sub")


def judge(graph: Graph) -> Verdicts:
    parse = graph.parse
    seen = Verdicts(graph, parse, [Scope()] * (len(parse.words) + 1))
    for word in parse.depths:
        if clause := graph.clauses.get(word):
            verdict = seen.of[clause] = _verdict(seen, clause)
            scope, is_open = verdict.scope, clause.negators or clause.weakeners or verdict.modality
        else:
            parent = parse.parents[word]
            is_named = parse.kinds[word] == "appos" and parse.tags[parent] == "PROPN"
            scope, is_open = seen.words[parent].granted() if is_named else seen.words[parent], None
        seen.words[word] = scope._replace(is_open=True) if is_open else scope
    return seen


def _verdict(seen: Verdicts, clause: Clause) -> Verdict:
    name, entered = first_of(RULES[clause.place], seen, clause)
    names = [name]
    seen.entered[clause] = entered
    seen.reported[clause] = _narrowed(OF_SOURCE, seen, clause, entered, names)
    scope = worded = _narrowed(OF_OWN_WORDS, seen, clause, seen.reported[clause], names)
    negators = clause.negators
    if clause.is_joined and clause.above:
        outer = seen.of[clause.above]
        sign = signs.governed(
            seen.graph, signs.signature_of(seen.parse, clause, clause.above), clause.above
        )
        if not clause.force and sign.sign == FAILS:
            # `failed to pay` is asserted and negated, as `did not pay` is.
            negators = [sign.cue[0], *negators]
        elif not clause.force and sign.sign != HOLDS:
            negators = [*outer.negators, *negators]
        if entered.stance != REPORTED or entered == outer.scope:
            worded = _narrowed((according_to, *OF_OWN_WORDS[1:]), seen, clause, outer.worded, [])
    if clause.choice is not None and scope.stance in LIVE:
        scope, names = scope.under(OPEN, (clause.choice,)), [*names, "choice"]
    return Verdict(scope, worded, negators, modality_of(seen, clause, scope), tuple(names))


def _narrowed(
    rules: tuple, seen: Verdicts, clause: Clause, scope: Scope, names: list[str]
) -> Scope:
    for rule in rules:
        if (found := rule(seen, clause, scope)) is not None:
            scope = found
            names.append(rule.__name__)
    return scope


# -- Sources


def according_to(seen: Verdicts, clause: Clause, scope: Scope) -> Scope | None:
    parse = seen.parse
    for head, cue, source in _sources(seen, clause):
        # `varies according to size` names no source.
        is_loose = head < clause.head or parse.is_set_off(head) or parse.tags[source] == "PROPN"
        if is_loose or not parse.is_one_of(clause.head, parse.known.conforming):
            return scope.under(SAYS, cue, source) if is_loose or not clause.modal else None
    return None


def _sources(seen: Verdicts, clause: Clause) -> Iterator[tuple[int, tuple[int, ...], int]]:
    """Yields each phrase such as `according to Al`: its head, its cue, and the source's head."""
    parse, known = seen.parse, seen.parse.known
    span = range(parse.first[clause.head], parse.last[clause.head] + 1)
    openers = first_words(known.source_phrases) | known.grammar.later_sources
    for word in (word for word in span if parse.lower[word] in openers):
        is_marker = parse.kinds[word] in ("case", "mark", "fixed", "advmod")
        head = parse.parents[word] if is_marker and parse.parents[word] != clause.head else word
        if head == ROOT or seen.graph.owners[parse.parents[head]] is not clause:
            continue
        end = word + parse.phrase_at(word, known.source_phrases)
        if word < end <= parse.last[head]:
            yield head, tuple(range(word, end)), parse.head_of(end, parse.last[head])
        elif word and parse.lower[word] in known.grammar.later_sources:
            yield head, (word,), head if head < word else word - 1


def reporting_clause(seen: Verdicts, clause: Clause, scope: Scope) -> Scope | None:
    """`Prices, Al said, fell.`"""
    parse = seen.parse
    for word in parse.dependents(clause.head, "parataxis", "advcl"):
        other = seen.graph.clauses[word]
        is_aside = other.place == BESIDE or parse.is_set_off(word) or not parse.opening(word)
        if is_aside and is_reporter(parse, other):
            return scope.under(*signs.saying(seen.graph, other))
    return None


def labelled(seen: Verdicts, clause: Clause, scope: Scope) -> Scope | None:
    """`Their claim: it fell`, and `Myth: it fell`."""
    parse = seen.parse
    colon = -1 if clause.subject is None else parse.opening(clause.subject) - 1
    if colon < 1 or parse.lower[colon] != ":" or parse.tags[colon - 1] == "VERB":
        return None
    if parse.look_up(colon - 1, parse.known.verdicts) == FAILS:
        return scope.under(FAILS, (colon - 1,))
    found = signs.of_content(seen.graph, colon - 1)
    return scope.under(*found) if found.sign in (SAYS, DENIES, FAILS) else None


def roles_disagree(seen: Verdicts, clause: Clause, scope: Scope) -> Scope | None:
    """Where the roles put a clause under a word that the tree does not, it is not asserted."""
    if not clause.disputed_by or scope.stance not in LIVE:
        return None
    parse, (holder, start) = seen.parse, clause.disputed_by
    if parse.phrase_at(start, parse.known.conditions):
        return scope.under(OPEN, (start,))
    if holder.head in scope.cue or not clause.is_finite:
        return None
    # In `began to rain when Al left`, the role opens with an infinitive that holds as well.
    inner = seen.graph.owners[start] if parse.tags[start] == "PART" else None
    if inner and inner in seen.of and seen.of[inner].scope.stance == scope.stance:
        return None
    found = signs.governed(seen.graph, signs.signature_of(parse, clause, holder), holder)
    if found.sign == SAYS or (parse.quote_at(clause.verb) and found.sign != DENIES):
        return scope.under(*signs.saying(seen.graph, holder))
    is_doubted = found.sign in OPEN + FAILS + DENIES and not holder.is_copular
    return scope.under(OPEN, found.cue) if is_doubted else None


# -- Its own words


def in_quotation(seen: Verdicts, clause: Clause, scope: Scope) -> Scope | None:
    if scope.stance != ASSERTED:
        return None
    if quote := seen.parse.quote_at(clause.verb):
        marks = (at for at in (quote.start - 1, quote.end + 1) if 0 <= at < len(seen.parse.words))
        return scope.under(SAYS, tuple(marks)[:1])
    # A mail may quote another's message.
    return None if seen.parse.annotation.source.quoted_from is None else scope.under(SAYS)


def question(seen: Verdicts, clause: Clause, scope: Scope) -> Scope | None:
    parse, first, cue = seen.parse, clause.anchor, None
    for mark in () if clause.is_command else parse.question_marks:
        quote = parse.quote_at(mark)
        heads = [parse.head_of(quote.start if quote else 0, mark), quote or parse.parents[mark]]
        if (clause.head in heads or first.head in heads) and not _precedes_question(seen, clause):
            cue = mark
    # With no mark, an auxiliary opens it: `Did Al go`.
    is_unmarked = cue is None and clause is first and clause.place == MAIN
    if is_unmarked and parse.opening(clause.head) == clause.start and _is_inverted(parse, clause):
        cue = clause.start
    return None if cue is None else scope.under(OPEN)._replace(stance=ASKED, cue=(cue,))


def _is_inverted(parse: Parse, clause: Clause) -> bool:
    is_first = clause.subject is not None and clause.start < clause.subject
    return is_first and parse.tags[clause.start] == "AUX" and not parse.known.grammar.drops_subjects


def _precedes_question(seen: Verdicts, clause: Clause) -> bool:
    """`It fell` does in `It fell, but who pushed it?`, and not in `It fell, didn't it?`."""
    parse = seen.parse

    def asks(one: Clause) -> bool:
        is_opened = parse.lower[parse.opening(one.head)] in parse.known.question_words
        return is_opened or _is_inverted(parse, one)

    heads = parse.dependents(clause.anchor.head, "conj", "parataxis")
    later = [
        seen.graph.clauses[at] for at in heads if at > clause.head and at in seen.graph.clauses
    ]
    return not (asks(clause.anchor) or asks(clause)) and any(
        asks(one) and one.subject is not None and parse.tags[one.head] != "AUX" for one in later
    )


def two_negatives(seen: Verdicts, clause: Clause, scope: Scope) -> Scope | None:
    """`hardly ever did not pay` is no plain statement. `Neither A nor B` is one negative."""
    if not clause.negators:
        return None
    lower, conjunctions = seen.parse.lower, seen.parse.known.conjunctions
    found = clause.weakeners + [
        at for at in clause.negators if conjunctions.get(lower[at]) != "nor"
    ]
    return scope.under(OPEN, tuple(sorted(found))) if len(found) > 1 else None


def hedge(seen: Verdicts, clause: Clause, scope: Scope) -> Scope | None:
    """`allegedly`, `perhaps`."""
    parse, sibling = seen.parse, clause.sibling
    adverbs = parse.dependents(clause.head, "advmod", "parataxis", "discourse")
    if sibling and sibling.subject == clause.subject:
        adverbs += [
            word for word in parse.dependents(sibling.head, "advmod") if word < sibling.head
        ]
    return signs.hedged(parse, adverbs, scope)


def hearsay_modal(seen: Verdicts, clause: Clause, scope: Scope) -> Scope | None:
    """German `soll es genommen haben` and French `l'aurait pris` say that people say so."""
    parse, known = seen.parse, seen.parse.known
    if not known.hearsay_modals or clause.conditions or parse.lower[clause.verb] in known.modals:
        return None
    is_past = parse.has(clause.verb, PARTICIPLE) and any(
        parse.lower[word] in known.perfect_auxiliaries for word in clause.group
    )
    words = [clause.chain[0].verb] if clause.is_joined else clause.group if is_past else []
    cue = tuple(word for word in words if parse.lower[word] in known.hearsay_modals)
    return scope.under(SAYS, cue) if cue and clause.place != ADVERBIAL else None


def reported_mood(seen: Verdicts, clause: Clause, scope: Scope) -> Scope | None:
    """German `er habe es genommen` passes on someone's words, and `ich habe` does not."""
    parse, known, verb = seen.parse, seen.parse.known, clause.tensed
    if scope.stance != ASSERTED or parse.lower[verb] not in known.reporting_forms:
        return None
    is_other = clause.subject is not None and parse.lower[clause.subject] not in known.first_persons
    return scope.under(SAYS, (verb,)) if is_other else None


def command(seen: Verdicts, clause: Clause, scope: Scope) -> Scope | None:
    is_bare = clause.subject is None and clause.modal is None
    is_told = is_bare and any(is_imperative(seen.parse, at) for at in (clause, clause.anchor))
    return scope.under(OPEN, (clause.start,)) if is_told else None


def unreal(seen: Verdicts, clause: Clause, scope: Scope) -> Scope | None:
    """`would`, or a mood that stands for it. Within reported speech, that is only the future."""
    parse, modal = seen.parse, clause.modal
    if scope.stance == REPORTED and not parse.quote_at(clause.verb):
        return None
    if modal is not None and parse.lower[modal] in parse.known.conditional_modals:
        is_had = parse.has(clause.verb, PARTICIPLE) and clause.group[-1:] == [modal]
        return (
            None
            if is_had and not parse.known.grammar.drops_subjects
            else scope.under(OPEN, (modal,))
        )
    for word in (*clause.group, clause.verb):
        if any(mood in parse.features[word] for mood in _UNREAL):
            return scope.under(OPEN, (word,))
    return None


def rests_on_condition(seen: Verdicts, clause: Clause, scope: Scope) -> Scope | None:
    """An exception is kept with the conditions, and leaves the stance as it is."""
    if not clause.conditions:
        return None
    parse = seen.parse
    head = next((word for word in clause.conditions if is_condition(parse, word)), None)
    if head is not None and scope.stance in (*LIVE, DENIED):
        start = parse.opening(head)
        cue = tuple(range(start, start + max(1, parse.phrase_at(start, parse.known.conditions))))
        scope = scope.under(OPEN, cue)._replace(rests=scope.stance in LIVE)
    return scope._replace(conditions=(*scope.conditions, *clause.conditions))


OF_SOURCE = (according_to, reporting_clause, labelled, roles_disagree)
OF_OWN_WORDS = (
    in_quotation,
    two_negatives,
    hedge,
    hearsay_modal,
    reported_mood,
    command,
    unreal,
    rests_on_condition,
    question,
)
