"""Whether a clause is negated, its modality, and its conditions."""

from collections.abc import Iterator, Sequence

from srl_plugins.core.annotation import AGREEMENT, STORY
from srl_plugins.languages.fact_words import TO, Force
from srl_plugins.meaning.facts.clauses import Clause, is_finite, is_passive, object_of
from srl_plugins.meaning.facts.parse import Parse, function_of


def read_polarity(parse: Parse, clause: Clause) -> None:
    """Sets its `negators`, `modal`, `modality` and `conditions`. Its governor has its own."""
    clause.negators = list(dict.fromkeys(_negators(parse, clause)))
    if (grammar := parse.known.grammar) and grammar.has_concord:
        clause.negators = clause.negators[:1]
    clause.conditions = _conditions(parse, clause)
    governor = clause.governor if clause.is_joined else None
    if governor and (found := force_of(parse, clause)):
        word, force = found
        clause.modal, clause.modality = word, force.modality
        outer = governor.negators + [word] * force.negates
        # `need not pay` and `is not forbidden to pay` say only that either way is possible.
        lower = parse.lower[word]
        is_ban = lower in parse.known.modals and lower not in parse.known.negated_modals
        if governor.negators and force.modality == "obligation" and not is_ban:
            is_refusal = parse.is_one_of(word, parse.known.undertakings)
            clause.modality = None if is_refusal else "possibility"
        clause.negators = _counted(parse, outer + clause.negators)
    elif modals := [word for word in clause.group if parse.lower[word] in parse.known.modals]:
        clause.modal, clause.modality = modals[-1], _modality(parse, clause, modals[-1])
    elif future := [at for at in (*clause.group, clause.verb) if parse.has(at, "Tense=Fut")]:
        clause.modal, clause.modality = future[-1], "future"
    elif governor:
        clause.modal, clause.modality = governor.modal, governor.modality


def is_negated(parse: Parse, negators: Sequence[int]) -> bool:
    """Two negators cancel out, but `neither A nor B` negates once."""
    conjunctions = parse.known.conjunctions
    others = [at for at in _counted(parse, negators) if conjunctions.get(parse.lower[at]) != "nor"]
    return len(others or negators[:1]) % 2 == 1


def _counted(parse: Parse, negators: Sequence[int]) -> list[int]:
    """In `no quiere ver a nadie`, the second only repeats the first."""
    known = parse.known
    if len(negators) < 2 or not (known.grammar and known.grammar.has_concord):
        return list(negators)
    repeating = (known.negators | known.negative_starts) - known.grammar.plain_negators
    ordered = sorted(set(negators))
    return ordered[:1] + [word for word in ordered[1:] if parse.lower[word] not in repeating]


def force_of(parse: Parse, clause: Clause) -> tuple[int, Force] | None:
    """Returns the word above a clause that acts as its modal, as `has` does in `has to pay`."""
    governor, known = clause.governor, parse.known
    if not (governor and (clause.link or known.grammar)) or is_finite(parse, clause):
        return None
    word = parse.parents[clause.anchor.head]
    is_done_to = is_passive(parse, governor) or governor.verb != governor.head
    if force := parse.look_up(word, known.impositions):
        return (word, force) if is_done_to or not clause.is_joined else None
    if not clause.is_joined and parse.kinds[clause.anchor.head] != "acl":
        return None
    if parse.is_one_of(word, known.undertakings):
        is_past = parse.has(word, "Tense=Past") and parse.annotation.genre != AGREEMENT
        return None if is_past else (word, Force("obligation"))
    force = parse.look_up(word, known.semi_modals)
    if governor.subject is None and not governor.is_joined and not is_finite(parse, governor):
        return None
    if force and parse.tags[word] == "VERB":
        # `is going to` and `has got to`, but not `went to` and `got to`.
        has_plain_use = any((lemma, TO) in known.implications for lemma in parse.lemmas(word))
        if has_plain_use and not parse.has(word, "VerbForm=Part"):
            return None
    return (word, force) if force else None


def _negators(parse: Parse, clause: Clause) -> Iterator[int]:
    known, lower, head = parse.known, parse.lower, clause.head
    for word in clause.group:
        is_negative = lower[word] in known.negators or parse.has(word, "Polarity=Neg")
        # `Do not just copy it` forbids, and `did not just copy it` does not deny.
        is_order = clause.subject is None and parse.has(clause.start, "Mood=Imp")
        if is_negative and (is_order or not parse.phrase_at(word, known.false_negatives)):
            yield word
    # Czech negates a verb by a prefix.
    if known.grammar and parse.has(clause.verb, "Polarity=Neg"):
        yield clause.verb
    if clause.link and parse.phrase_at(clause.link[0], known.negative_links):
        yield clause.link[0]
    subject = clause.subject
    is_clausal = subject is not None and parse.kinds[subject] == "csubj"
    if (
        subject is not None
        and not is_clausal
        and (start := negative_start(parse, subject)) is not None
    ):
        yield start
    for word in parse.children[head]:
        kind, start = parse.kinds[word], parse.opening(word)
        if kind in ("obj", "iobj") or (kind == "nsubj" and word != subject):
            found = negative_start(parse, word)
        elif kind == "det" or kind == "cc":
            # `is no secret`, and `nor did he`. In `not A nor B`, one negation is said twice.
            is_negative = lower[word] in known.negative_starts or lower[word] in known.negators
            is_repeated = kind == "cc" and clause.sibling and _is_shared(clause)
            is_real = is_negative and not parse.phrase_at(word, known.false_negatives)
            found = word if is_real and not is_repeated else None
        elif kind in ("obl", "advmod", "nmod") and word not in clause.group:
            found = _negative_modifier(parse, clause, word, start)
        else:
            continue
        if found is not None:
            yield found
    if clause.verb != head and lower[head] in known.negative_starts:
        yield head
    yield from _lent_negators(parse, clause)


def _is_shared(clause: Clause) -> bool:
    assert clause.sibling
    return any(word in clause.group or word == clause.subject for word in clause.sibling.negators)


def _lent_negators(parse: Parse, clause: Clause) -> Iterator[int]:
    """Yields those that the roles give it, and those that open its whole list."""
    sibling = clause.sibling
    if sibling and clause.subject == sibling.subject and clause.conjunction != "but":
        for word in sibling.negators:
            is_opening = word < sibling.start and parse.kinds[word] != "cc"
            is_over = clause.conjunction == "or" and word < sibling.verb
            if is_opening or is_over:
                yield word
    for role in clause.frame.arguments if clause.frame else ():
        word = role.start
        if function_of(role.role) != "NEG" or parse.phrase_at(word, parse.known.false_negatives):
            continue
        is_known = parse.lower[word] in parse.known.negative_starts | parse.known.negators
        # In `pleaded not guilty`, the tree has it under another word.
        is_near = parse.parents[word] == clause.head or (word < clause.verb and not sibling)
        if is_near and (is_known or not parse.known.negators):
            yield word


def negative_start(parse: Parse, noun: int) -> int | None:
    """Returns the word by which a noun phrase negates its verb, as `no` does in `no party`."""
    word = parse.opening(noun)
    while word < noun and parse.kinds[word] == "case":
        word += 1
    is_negative = parse.lower[word] in parse.known.negative_starts
    if not is_negative or parse.phrase_at(word, parse.known.false_negatives):
        return None
    # `No 10` is a name.
    return None if parse.lower[word + 1].isdigit() else word


def _negative_modifier(parse: Parse, clause: Clause, word: int, start: int) -> int | None:
    known = parse.known
    if parse.phrase_at(start, known.negative_phrases) > parse.phrase_at(
        start, known.false_negatives
    ):
        return start
    roles = clause.frame.arguments if clause.frame else ()
    is_argument = any(role.start == start and function_of(role.role).isdigit() for role in roles)
    return negative_start(parse, word) if is_argument else None


def _conditions(parse: Parse, clause: Clause) -> list[int]:
    """Returns the head words of its own, and of those that open its list or close it."""
    found = [
        word
        for word in parse.dependents(clause.head, "advcl", "obl")
        if is_condition(parse, word) or parse.phrase_at(parse.opening(word), parse.known.exceptions)
    ]
    # `will pay, but only if it is told`
    is_main = parse.kinds[clause.anchor.head] == "root"
    for at in range(clause.head, len(parse.words)) if is_main else ():
        if parse.known.conjunctions.get(parse.lower[at]) == "but":
            head = parse.parents[at + parse.phrase_at(at + 1, parse.known.conditions)]
            found += [head] if head > at and is_condition(parse, head) else []
    for role in clause.frame.arguments if clause.frame else ():
        is_modifier = not function_of(role.role).isdigit() and role.end > role.start
        if is_modifier and parse.phrase_at(role.start, parse.known.conditions):
            head = parse.head_of(role.start, role.end)
            found += [] if head == clause.head or parse.is_under(clause.head, head) else [head]
    if sibling := clause.sibling:
        found += [word for word in sibling.conditions if not sibling.head < word < clause.head]
    return sorted(set(found))


def is_condition(parse: Parse, head: int) -> bool:
    """It opens with a word such as `if`, or with an auxiliary: `Should Al leave`."""
    start = parse.opening(head)
    if parse.phrase_at(start, parse.known.conditions):
        return parse.last[head] > start
    if grammar := parse.known.grammar:
        # Czech has it after the verb.
        if any(parse.lower[at] in parse.known.conditions for at in parse.dependents(head, "mark")):
            return True
        if grammar.drops_subjects:
            return False
    has_subject = parse.dependent(head, "nsubj", "expl") is not None
    return parse.kinds[head] == "advcl" and parse.kinds[start] in ("aux", "cop") and has_subject


def _modality(parse: Parse, clause: Clause, modal: int) -> str | None:
    known, word = parse.known, parse.lower[modal]
    following = next((at for at in clause.group if at > modal and parse.tags[at] == "AUX"), None)
    # `'d` may stand for `had`.
    if parse.has(clause.verb if following is None else following, "VerbForm=Part"):
        return None if word in known.conditional_modals else known.modals[word]
    subject = "" if clause.subject is None else parse.lower[clause.subject]
    if word in known.promising_modals and subject in known.first_persons:
        return "future"
    if word in known.permitting_modals and _permits(parse, clause):
        return "permission"
    if clause.negators and word in known.negated_modals:
        return known.negated_modals[word]
    return known.modals[word]


def is_deed(parse: Parse, clause: Clause) -> bool:
    """Whether it is something that someone may choose to do."""
    if clause.verb != clause.head or parse.is_one_of(clause.head, parse.known.involuntary_acts):
        return False
    if is_passive(parse, clause):
        return not is_perfect(parse, clause)
    if parse.has(clause.head, "VerbForm=Part"):
        return False
    roles = clause.frame.arguments if clause.frame else ()
    has_doer = any(function_of(role.role) == "0" for role in roles)
    return has_doer or object_of(parse, clause) is not None


def is_perfect(parse: Parse, clause: Clause) -> bool:
    """Whether a modal looks back, as in `must have left` and `may have been sold`."""
    verbs = [word for word in clause.group if parse.tags[word] == "AUX"]
    if is_passive(parse, clause):
        return len(verbs) > 2
    return len(verbs) > 1 and parse.has(clause.verb, "Tense=Past")


def _permits(parse: Parse, clause: Clause) -> bool:
    """`You may copy it` gives leave, and `It may rain` does not."""
    known, genre, subject = parse.known, parse.annotation.genre, clause.subject
    if parse.is_one_of(clause.head, known.licensed_acts) and not is_perfect(parse, clause):
        return genre != STORY or bool(clause.negators)
    if subject is None or not is_deed(parse, clause):
        return False
    if genre == AGREEMENT or parse.lower[subject] == known.addressee:
        return True
    # With nothing else to go by, a rule is about a kind of person, and a guess about someone.
    is_kind = parse.tags[subject] == "NOUN" or subject in clause.negators
    is_ruled = bool(clause.negators) or (
        object_of(parse, clause) is not None and not is_passive(parse, clause)
    )
    return genre != STORY and is_kind and is_ruled and clause.governor is None
