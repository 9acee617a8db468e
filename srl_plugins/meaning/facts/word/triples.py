"""Words each statement as facts: a subject, a relation, an object and modifiers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from srl_plugins.languages.fact_words import OPEN
from srl_plugins.meaning.facts.judge.norms import Norm, norm_of
from srl_plugins.meaning.facts.judge.places.nouns import of_aside
from srl_plugins.meaning.facts.judge.scope import LIVE, Scope, Verdicts
from srl_plugins.meaning.facts.judge.signs import hedged
from srl_plugins.meaning.facts.reconcile import phrases
from srl_plugins.meaning.facts.reconcile.appositions import appositions
from srl_plugins.meaning.facts.reconcile.graph import ATTRIBUTE, MAIN, Clause, Graph
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.parts import Part, Statement, statement_of
from srl_plugins.meaning.facts.reconcile.phrases import Phrase
from srl_plugins.meaning.facts.reconcile.polarity import is_negated
from srl_plugins.meaning.facts.reconcile.subjects import says_things
from srl_plugins.meaning.facts.reconcile.tree import RELATIVE_PRONOUN, VERB
from srl_plugins.meaning.facts.word.lists import items_of
from srl_plugins.meaning.facts.word.scraps import withholding_rule

# A statement whose lists would give more facts than this keeps them whole.
_MOST_FACTS = 32
# The confidence that is left by a subject from another clause, by a verb with no tense, by a
# missing object, by each list that is split, by a clause within another, and by a verb on which the
# tree and the frames disagree.
_BORROWED, _TENSELESS, _NO_OBJECT, _SPLIT, _NESTED, _DISPUTED = 0.8, 0.7, 0.6, 0.8, 0.8, 0.5
# Most facts under this are wrong, so only those of a main clause or with a norm are given.
_WITHHELD = 0.26


@dataclass(slots=True)
class Triple:
    """A fact, as positions. An empty `subject` is unsaid, or the one whom a command is for."""

    subject: Phrase
    relation: Phrase
    object: Phrase
    scope: Scope
    confidence: float
    # Its innermost clause, or None for an apposition, whose relation is `is` or, if `plural`,
    # `are`.
    clause: Clause | None = None
    plural: bool = False
    modifiers: list[Part] = field(default_factory=list)
    # The words that negate it, if it is negated.
    negation: Sequence[int] = ()
    norm: str | None = None
    party: Phrase | None = None
    agent: Phrase | None = None
    patient: Phrase | None = None


def triples(seen: Verdicts) -> Iterator[Triple]:
    parse = seen.parse
    for statement in statements(seen.graph):
        if withholding_rule(seen, statement) is None:
            yield from _of_statement(seen, statement)
    for found in appositions(parse) if parse.known.apposition else ():
        outer = seen.words[found.noun]
        scope = of_aside(seen, found.noun) or outer.granted()
        scope = hedged(parse, found.description[:1], scope) or scope
        name, description = (phrases.closed(parse, at) for at in (found.name, found.description))
        yield Triple(name, [], description, scope, found.confidence, None, found.plural)


def statements(graph: Graph) -> Iterator[Statement]:
    """Yields one for each verb that ends a statement and is shown, in the sentence's order."""
    parse, shown = graph.parse, graph.parse.annotation.shown
    joined = {clause.above for clause in graph.clauses.values() if clause.is_joined}
    for clause in sorted(graph.clauses.values(), key=lambda clause: clause.verb):
        is_verb = clause.frame is not None and clause.frame.kind in (VERB, None)
        is_verbless = parse.known.grammar.drops_copulas and clause.is_finite
        is_stated = clause.chain[0].is_finite and clause.chain[0].subject is not None
        if (
            clause in joined
            or clause.place == ATTRIBUTE
            or not (is_verb or is_stated or is_verbless)
        ):
            continue
        framed = [member.verb for member in clause.chain if member.verb in parse.frames]
        is_hidden = shown is not None and bool(framed) and set(framed).isdisjoint(shown)
        choice = _choice(graph, clause)
        if not is_hidden and clause not in choice[1:]:
            yield _with_choice(graph, statement_of(graph, clause), choice[1:])


def _choice(graph: Graph, clause: Clause) -> list[Clause]:
    """Returns the verbs of a choice that one fact holds whole, as `return or destroy` is one."""
    listed = [] if clause.choice is None else graph.listed_with(clause)
    members = [member for member in listed if member.choice is not None]
    is_run = bool(members) and listed.index(members[-1]) - listed.index(members[0]) < len(members)
    is_whole = is_run and all(member.subject == clause.subject for member in members)
    return members if is_whole else []


def _with_choice(graph: Graph, statement: Statement, others: list[Clause]) -> Statement:
    if not others:
        return statement
    parse, last, relation = graph.parse, others[-1], statement.relation
    start = parse.first[others[0].head]
    if start == relation[-1] + 1 and last.verb - start < 3 * len(others):
        own = [part for part in statement.parts if part.head < start]
        later = [part for part in statement_of(graph, last).parts if part.head > last.verb]
        relation = relation + list(range(start, last.verb + 1))
        return statement._replace(relation=relation, parts=own + later)
    words = list(range(start + (parse.kinds[start] == "punct"), parse.last[last.head] + 1))
    parts = [part for part in statement.parts if part.head not in words]
    return statement._replace(parts=[*parts, Part("ADV", words, last.head, 1.0)])


def _of_statement(seen: Verdicts, statement: Statement) -> Iterator[Triple]:
    parse, (chain, relation, subject, _) = seen.parse, statement
    assert subject
    last, target = chain[-1], _object(parse, statement)
    verdict, norm = seen.of[last], norm_of(seen, last, subject.head)
    modifiers = _modifiers(parse, statement, target)
    scope = verdict.worded
    # One of a choice need not hold, and binds no one.
    apart = chain[:-1] if _choice(seen.graph, last) else chain
    if links := [clause.choice for clause in apart if clause.choice is not None]:
        scope = scope.under(OPEN, (links[0],)) if scope.stance in LIVE else scope
        norm = Norm(None, "choice")

    in_relation = any(word in relation for word in verdict.negators)
    subjects = items_of(parse, statement, subject, target, in_relation)
    objects = items_of(parse, statement, target, target, in_relation) if target else [[]]
    is_mixed = norm.kind and verdict.negators and not in_relation
    if is_mixed or len(subjects) * len(objects) > _MOST_FACTS:
        subjects, objects = [subject.words], [target.words if target else []]
    confidence = _confidence(parse, statement, target)
    confidence *= _SPLIT ** ((len(subjects) > 1) + (len(objects) > 1))
    is_main = chain[0].place == MAIN and chain[0].is_finite
    if confidence < _WITHHELD and not (is_main or norm.kind):
        return
    for subject_words, object_words in product(subjects, objects):
        negators = _of_item(parse, verdict.negators, subject, subject_words)
        negators = _of_item(parse, negators, target, object_words) if target else negators
        roles = {part.function: part.words for part in modifiers}
        roles |= {target.function: object_words} if target else {}
        roles[subject.function] = subject_words
        linking = _linking(parse, target, object_words) if target else 0
        yield Triple(
            phrases.closed(parse, subject_words),
            relation + object_words[:linking],
            phrases.closed(parse, phrases.trimmed(parse, object_words[linking:])),
            scope,
            confidence,
            last,
            modifiers=modifiers,
            negation=negators if is_negated(parse, negators) else (),
            norm=norm.kind,
            party=subject_words if norm.party == subject.head else _party(parse, norm),
            agent=roles.get("0"),
            patient=None if last.is_copular else roles.get("1"),
        )


def _party(parse: Parse, norm: Norm) -> Phrase | None:
    return None if norm.party is None else phrases.source_phrase(parse, norm.party)


def _modifiers(parse: Parse, statement: Statement, target: Part | None) -> list[Part]:
    """Cuts what trails each argument from it, and returns that with the other parts."""
    modifiers = [part for part in statement.parts if part is not target]
    for part in (statement.subject, *statement.parts):
        if part and part.words and part.is_core:
            part.words, trailing = phrases.split_off(parse, part.words, part.head, part is target)
            is_aside = part is statement.subject and trailing and parse.lower[trailing[0]] == "("
            modifiers += [Part("ADV", trailing, trailing[0])] if trailing and not is_aside else []
    for part in modifiers:
        part.words = phrases.closed(parse, part.words)
    return sorted((part for part in modifiers if part.words), key=lambda part: part.head)


def _of_item(parse: Parse, negators: list[int], part: Part, item: Phrase) -> list[int]:
    """In `no fraud and two errors`, each item has its own polarity."""
    if item == part.words:
        return negators
    first = next((word for word in item if parse.kinds[word] != "case"), item[0])
    is_negative = parse.lower[first] in parse.known.negative_starts
    is_negative = is_negative and not parse.phrase_at(first, parse.known.false_negatives)
    return [word for word in negators if word not in part.words] + [first] * is_negative


def _object(parse: Parse, statement: Statement) -> Part | None:
    """Returns an argument that was moved before the verb, or the first after it, or else the first
    modifier after the verb if that has a preposition.
    """
    clause, parts = statement.chain[-1], statement.parts
    parts = [part for part in parts if not _only_modifies(parse, part)]
    # What follows a colon only goes on from what is between: `were killed in it: Al and Bo`.
    if parts and clause.verb < parts[0].head and not says_things(parse, clause.head):
        parts = [at for at in parts if ":" not in parse.lower[parts[0].head : at.words[0]]]
    core = [part for part in parts if part.is_core]
    # `"It fell," Al told reporters`, and `How big is it`.
    direct = [part for part in parts if part.head in (clause.object, clause.head)]
    if direct and (not core or parse.is_clause(core[0].head)):
        return direct[0]
    for part in core:
        if part.head > clause.verb or parse.kinds[part.words[0]] != "case":
            return part
    for part in parts:
        if part.head > clause.verb and part.head not in clause.conditions:
            return part if _linking(parse, part, part.words) else None
    return core[0] if core else None


def _only_modifies(parse: Parse, part: Part) -> bool:
    """`at all` does, and so does the last clause of `A law was passed which bans it`."""
    first, known = part.words[0], parse.known
    is_relative = parse.has(first, RELATIVE_PRONOUN) and first < part.head
    is_relative = is_relative and parse.lower[first] not in known.free_relatives
    return is_relative or parse.phrase_at(first, known.set_phrases) >= len(part.words)


def _linking(parse: Parse, part: Part, words: Phrase) -> int:
    """Returns how many of an object's first words go to the relation: `to`, `afraid of`."""
    count = 0
    if parse.dependent(part.head, "nsubj") in words:
        return count
    is_predicate = parse.tags[part.head] == "ADJ" and parse.kinds[part.head] not in ("obj", "obl")
    if len(words) > 2 and words[0] == part.head and is_predicate:
        count = int(parse.kinds[words[1]] == "case")
    while count < len(words) - 1 and parse.kinds[words[count]] in ("case", "fixed"):
        # A clause may open with a phrase of its own: `said, In May it fell`.
        owner = parse.parents[words[count]]
        is_own = owner == part.head or parse.parents[owner] == part.head == words[0]
        is_moved = words[count] > words[count + 1]
        # `by or with`
        after = parse.lower[words[count] + 1]
        is_paired = after == "-" or parse.known.conjunctions.get(after) in ("and", "or")
        if is_paired or not (is_own or is_moved or owner in words[:count]):
            break
        count += 1
    return count


def _confidence(parse: Parse, statement: Statement, target: Part | None) -> float:
    top, last, subject = statement.chain[0], statement.chain[-1], statement.subject
    assert subject
    is_verb = last.frame and parse.tags[last.verb] in ("VERB", "AUX")
    confidence = (last.frame.confidence if last.frame and is_verb else _DISPUTED) ** 0.5
    confidence *= subject.confidence**0.5 * (_BORROWED if top.subject is None else 1)
    confidence *= target.confidence**0.5 if target else _NO_OBJECT
    confidence *= 1 if top.is_finite else _TENSELESS
    return confidence * (1 if top.place == MAIN else _NESTED)
