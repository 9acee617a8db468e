"""Finds, among a clause's own words, one that keeps it from being asserted: `allegedly`, `or`."""

from srl_plugins.core.facts import REPORTED
from srl_plugins.languages.fact_words import OPEN, SAYS
from srl_plugins.meaning.facts.clauses import LIVE, Clause, Scope
from srl_plugins.meaning.facts.parse import Parse
from srl_plugins.meaning.facts.signs import Sign

_UNREAL = ("Mood=Cnd", "Mood=Pot", "Mood=Sub")


def hedge_of(parse: Parse, clause: Clause, scope: Scope, clauses: dict[int, Clause]) -> Sign | None:
    """Within reported speech, `would` is only the future, and its modality is set so."""
    known, sibling = parse.known, clause.sibling
    adverbs = parse.dependents(clause.head, "advmod")
    if sibling and sibling.subject == clause.subject:
        adverbs += [at for at in parse.dependents(sibling.head, "advmod") if at < sibling.head]
    subject = [] if clause.subject is None else parse.dependents(clause.subject, "amod")
    weak = [word for word in adverbs + subject if parse.lower[word] in known.weak_negators]
    if len(clause.negators) + len(weak) > 1 and not _is_concord(parse, clause):
        return Sign(OPEN, tuple(sorted(weak + clause.negators)))
    for word in adverbs:
        # `know how it was sent`, wherever the tree hangs that clause.
        is_asking = parse.lower[word] in known.manner_questions and word < clause.start
        if is_asking and clause.sibling:
            return Sign(OPEN, (word,))
        if stance := known.hedges.get(parse.lower[word]):
            return Sign(SAYS if stance == REPORTED else OPEN, (word,))
    if scope.stance in LIVE and (missed := _missed_opener(parse, clause)) is not None:
        return Sign(OPEN, (missed,))
    verbs = (*clause.group, clause.verb, clause.anchor.start)
    if (
        any(parse.has(word, "Mood=Imp") for word in verbs)
        and clause.subject is None
        and not clause.modality
    ):
        return Sign(OPEN, (clause.start,))
    # Other languages have a mood where English has `would`, or `is said to`.
    moods = known.grammar and [at for at in verbs if any(parse.has(at, mood) for mood in _UNREAL)]
    if moods and (scope.stance != REPORTED or parse.quote_at(moods[0])):
        return Sign(OPEN, (clause.modal or clause.verb,))
    modal = clause.modal
    if modal is not None and clause.modality and parse.lower[modal] in known.conditional_modals:
        if scope.stance != REPORTED or parse.quote_at(modal):
            return Sign(OPEN, (modal,))
        clause.modality = "future"
    choice = choice_of(parse, clause, clauses)
    return None if choice is None else Sign(OPEN, (choice,))


def _is_concord(parse: Parse, clause: Clause) -> bool:
    """`Neither A nor B` negates once."""
    conjunctions, lower = parse.known.conjunctions, parse.lower
    others = [word for word in clause.negators if conjunctions.get(lower[word]) != "nor"]
    return len(others) < 2 <= len(clause.negators)


def _missed_opener(parse: Parse, clause: Clause) -> int | None:
    """Returns a word that governs a clause by its place, whatever the tree says of it: `whether or
    not Al knew`, and `In no event will the sum of ... exceed`.
    """
    known = parse.known
    if clause.subject is not None:
        start, links = parse.opening(clause.subject), known.conditions | known.question_links
        for at in range(max(start - 3, 0), start):
            if parse.phrase_at(at, links) == start - at:
                return at
    if not clause.negators and parse.kinds[clause.anchor.head] in ("root", "parataxis"):
        for at in range(clause.start):
            length = parse.phrase_at(at, known.negative_phrases)
            if length > 1 and parse.lower[at + length] in known.modals:
                return at
    return None


def choice_of(parse: Parse, clause: Clause, clauses: dict[int, Clause]) -> int | None:
    """Returns the `or` of a list of clauses, if no one of them need hold."""
    if clause.negators or clause.modality in ("permission", "possibility", "ability"):
        return None
    members = [word for word in parse.dependents(clause.anchor.head, "conj") if word in clauses]
    for word in members:
        link = parse.dependent(word, "cc")
        if link is not None and clauses[word].conjunction == "or":
            is_listed = all(clauses[at].conjunction == "or" for at in members if at < word)
            if is_listed or clause.head >= clauses[word].sibling.head:  # type: ignore[union-attr]
                return link if clause.head <= word else None
    return None
