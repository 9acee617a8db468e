"""Whether a clause is negated, its modality, and its conditions."""

from collections.abc import Sequence

from srl_plugins.core.results import Argument
from srl_plugins.facts.clauses import ADJECTIVE, NOUN, VERB, Clause, Text, function_of


def read_polarity(text: Text, clauses: Sequence[Clause]) -> None:
    """Sets each clause's `negator`, `modal`, `modality` and `conditions`."""
    verbs = [clause for clause in clauses if clause.kind == VERB]
    for clause in clauses:
        clause.negator = _negator(text, clause, verbs)
        clause.conditions = [
            argument
            for function, argument in clause.arguments
            if not function.isdigit()
            and function != "MOD"
            and argument.end > argument.start
            and text.phrase_at(argument.start, text.known.conditions)
        ]
        if clause.sibling and not clause.conditions:
            start = clause.sibling.index
            clause.conditions = [part for part in clause.sibling.conditions if part.end < start]
        _set_modality(text, clause)
    for clause in reversed(clauses):
        if main := clause.helps:
            clause.negator, clause.modal, clause.modality = main.negator, main.modal, main.modality
    for clause in clauses:
        if support := supporting_verb(text, clause):
            clause.negator = support.negator if clause.negator is None else clause.negator
            clause.modal, clause.modality = support.modal, support.modality


def supporting_verb(text: Text, clause: Clause) -> Clause | None:
    """The copula of an adjective, or the light verb of a noun."""
    parent, holder = clause.parent, clause.holder
    if not (parent and holder and parent.kind == VERB):
        return None
    if clause.kind == NOUN:
        return parent if function_of(holder.role) == "PRR" else None
    same_subject = clause.subject and parent.subject and clause.subject.end == parent.subject.end
    is_copula = text.lower[parent.index] in text.known.copulas
    fits = (
        is_copula and holder.start > parent.index and (same_subject or holder.head == clause.index)
    )
    return parent if clause.kind == ADJECTIVE and fits else None


def _negator(text: Text, clause: Clause, verbs: Sequence[Clause]) -> int | None:
    """The word that negates it."""
    known, lower = text.known, text.lower
    for at in clause.group:
        is_negative = lower[at] in known.negators or lower[at] in known.negative_semi_modals
        if is_negative and not text.phrase_at(at, known.false_negatives):
            return at
    subject = clause.subject
    for function, argument in [*clause.arguments, *([("0", subject)] if subject else [])]:
        start = argument.start
        if function == "NEG":
            if not (
                text.phrase_at(start, known.false_negatives) or _is_lapsed(text, clause, start)
            ):
                return start
        elif function.isdigit():
            start += lower[start] in known.prepositions and lower[start] not in ("with", "for")
            if lower[start] in known.negative_starts and _negates(text, clause, argument, verbs):
                return start
        elif text.phrase_at(start, known.negative_phrases) > text.phrase_at(
            start, known.false_negatives
        ):
            return start
    if clause.kind != VERB or not known.negators:
        return None
    return _negator_before(text, clause)


def _is_lapsed(text: Text, clause: Clause, negator: int) -> bool:
    """In `did not stay but left`, the negation ends at `but`."""
    between = text.lower[negator : clause.index]
    return bool(clause.sibling) and any(text.known.conjunctions.get(w) == "but" for w in between)


def _negator_before(text: Text, clause: Clause) -> int | None:
    """A negative word outside its frame: `without paying`, `nor did he`, `In no event shall`."""
    known, lower, before = text.known, text.lower, clause.before
    if known.conjunctions.get(lower[before]) == "nor":
        return before
    for length in (1, 2, 3):
        start = before + 1 - length
        if start < 0 or text.phrase_at(start, known.false_negatives):
            continue
        if text.phrase_at(start, known.negative_phrases) == length:
            return start
        is_bare = not clause.subject or clause.subject.end < start
        if is_bare and text.phrase_at(start, known.negative_links) == length:
            return start
    sibling = clause.sibling
    if sibling and sibling.negator is not None and known.conjunctions.get(lower[before]) != "but":
        # What negates the list's first verb from before its group reaches the rest.
        shares = sibling.group[:1] == clause.group[:1]
        opens = sibling.negator < sibling.start or known.conjunctions.get(lower[before]) == "or"
        if shares and opens and sibling.negator < sibling.index:
            return sibling.negator
    return None


def _negates(text: Text, clause: Clause, argument: Argument, verbs: Sequence[Clause]) -> bool:
    """Whether an argument such as `nobody` negates this clause, and not some other."""
    known, start = text.known, argument.start
    start += text.lower[start] in known.prepositions
    if text.phrase_at(start, known.false_negatives) or start > argument.end:
        return False
    if text.lower[start] == "no" and (start == argument.end or text.lower[start + 1].isdigit()):
        return False
    # In `nobody who came left`, `came` is not negated.
    is_antecedent = argument.end < clause.index and clause.holder and clause.holder.start == start
    if (
        is_antecedent
        and clause.holder
        and not _is_clause(text, clause.parent, clause.holder, verbs)
    ):
        return False
    if text.lower[start] in known.negators and text.lower[start + 1] in known.infinitive_markers:
        return False
    if clause.relative and argument.end < clause.index:
        return False
    return not _is_clause(text, clause, argument, verbs)


def _is_clause(
    text: Text, owner: Clause | None, argument: Argument, verbs: Sequence[Clause]
) -> bool:
    """Whether an argument is a statement of its own, as in `said nobody came`."""
    if owner is None:
        return False
    takes_clause = owner.lemma in text.known.reporting or owner.lemma in text.known.implications
    if not (takes_clause or argument.start > owner.index):
        return False
    return any(
        argument.start <= verb.index <= argument.end
        and verb.subject is not None
        and verb.subject.start == argument.start
        and not verb.relative
        and not (verb.group and text.lower[verb.group[0]] in text.known.infinitive_markers)
        and (argument.head is None or argument.head >= verb.index)
        for verb in verbs
    )


def _set_modality(text: Text, clause: Clause) -> None:
    """The innermost of its modals decides: `will have to` is an obligation."""
    known, lower, group = text.known, text.lower, clause.group
    modals = [at for at in group if lower[at] in known.modals]
    if not modals and (modal := clause.argument("MOD")) and clause.kind == VERB:
        modals = [modal.start] if lower[modal.start] in known.modals else []
    # `'d` stands for `had` before a participle.
    if modals and lower[modals[-1]] in known.perfects and _next_form(text, clause, modals[-1]):
        modals.pop()
    linked = False
    for at in reversed(group):
        word = lower[at]
        if linked and known.semi_modals.get(word):
            modals.append(at)
        is_link = word in known.infinitive_markers or word in known.prepositions
        linked = is_link or (linked and (word in known.negators or word in known.adverbs))
    if not modals:
        return
    clause.modal = at = max(modals)
    word, negated = lower[at], clause.negator is not None
    modality = known.modals.get(word) or known.semi_modals[word]
    subject = clause.subject
    head = lower[subject.end if subject.head is None else subject.head] if subject else ""
    if negated and word in known.waivers and not _negated_within(clause, at):
        # `need not pay` forbids nothing. It says that not paying is possible.
        modality = "possibility"
    elif word in known.promising_modals and head in known.first_persons:
        modality = "future"
    elif word in known.permitting_modals and _permits(text, clause, head):
        modality = "permission"
    elif negated and word in known.negated_modals:
        modality = known.negated_modals[word]
    elif clause.parent and clause.parent.lemma in known.reporting:
        modality = known.reported_modals.get(word, modality)
    clause.modality = modality


def _negated_within(clause: Clause, modal: int) -> bool:
    """`is required not to pay` is a duty, unlike `is not required to pay` and `need not pay`."""
    later = [at for at in clause.group if at > modal]
    return clause.negator in later and len(later) > 1 and clause.argument("MOD") is None


def _next_form(text: Text, clause: Clause, at: int) -> bool:
    """Whether a participle follows a word of the group."""
    later = [word for word in clause.group if word > at and text.lower[word] in text.known.copulas]
    return text.form(later[0] if later else clause.index) == "past"


def _permits(text: Text, clause: Clause, subject: str) -> bool:
    """`You may copy it` gives leave, and `It may rain` does not."""
    known = text.known
    others = {text.lower[at] for at in clause.group}
    if others & known.perfects or text.form(clause.index) == "gerund":
        return False
    if clause.lemma in known.licensed_acts:
        return True
    if clause.lemma in known.involuntary_acts or clause.subject is None:
        return False
    if others & known.copulas:
        return clause.negator is not None or "only" in text.lower[clause.start : clause.index]
    return subject in known.parties or text.lower[clause.subject.start] in known.negative_starts
