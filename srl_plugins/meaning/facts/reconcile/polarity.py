"""Marks what changes a clause's truth: its negators, its modal, its conditions, and a choice."""

from collections.abc import Iterator, Sequence

from srl_plugins.languages.fact_words import TO, Force
from srl_plugins.meaning.facts.reconcile.graph import Clause, Graph
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.tree import (
    NEGATIVE,
    PARTICIPLE,
    PAST,
    first_words,
    function_of,
)

# Under one of these, `A or B` says so of each.
_FREE_CHOICE = ("permission", "possibility", "ability")


def mark_polarity(graph: Graph, clause: Clause) -> None:
    """The clause above it, and those before it in its list, are marked already."""
    parse, known = graph.parse, graph.parse.known
    clause.negators = list(dict.fromkeys(_negators(parse, clause)))
    if known.grammar.has_concord:
        clause.negators = clause.negators[:1]
    if clause.governor and (found := _force(parse, clause, clause.governor)):
        clause.modal, clause.force = found
        if clause.is_joined:
            outer = clause.governor.negators + [clause.modal] * clause.force.negates
            clause.negators = _counted(parse, list(dict.fromkeys(outer + clause.negators)))
    else:
        modals = [word for word in clause.group if parse.lower[word] in known.modals]
        future = [word for word in (*clause.group, clause.verb) if parse.has(word, "Tense=Fut")]
        clause.modal = max(modals or future, default=None)
    clause.weakeners = _weakeners(parse, clause)
    clause.conditions = _conditions(graph, clause)
    clause.choice = _choice(graph, clause)


def is_negating(parse: Parse, adverb: int) -> bool:
    """Whether an adverb is a negator, or heads a phrase such as `no longer`."""
    if parse.lower[adverb] in parse.known.negators or parse.has(adverb, NEGATIVE):
        return True
    return parse.phrase_at(parse.first[adverb], parse.known.negative_phrases) > 0


def is_negated(parse: Parse, negators: Sequence[int]) -> bool:
    """Two negators cancel out, but `neither A nor B` negates once."""
    conjunctions = parse.known.conjunctions
    others = [at for at in _counted(parse, negators) if conjunctions.get(parse.lower[at]) != "nor"]
    return len(others or negators[:1]) % 2 == 1


def _counted(parse: Parse, negators: Sequence[int]) -> list[int]:
    """In `no quiere ver a nadie`, the second only repeats the first."""
    known = parse.known
    if len(negators) < 2 or not known.grammar.has_concord:
        return list(negators)
    repeating = (known.negators | known.negative_starts) - known.grammar.plain_negators
    ordered = sorted(set(negators))
    return ordered[:1] + [word for word in ordered[1:] if parse.lower[word] not in repeating]


def _force(parse: Parse, clause: Clause, governor: Clause) -> tuple[int, Force] | None:
    """Returns the word above a clause that acts as its modal, as `has` does in `has to pay`."""
    known, word = parse.known, parse.parents[clause.anchor.head]
    if clause.is_finite or (known.infinitive_marker and not clause.link):
        return None
    if _is_pending(parse, clause) or parse.phrase_at(clause.verb, known.relatings):
        return None
    if force := parse.look_up(word, known.impositions):
        is_done_to = governor.is_passive or governor.is_copular or parse.tags[word] != "VERB"
        if is_done_to or not clause.is_joined:
            return word, force
    # `gives Al the right to`
    if not clause.is_joined and not (
        word > governor.head and parse.dependents(governor.head, "iobj")
    ):
        return None
    if parse.is_one_of(word, known.undertakings):
        return None if parse.has(word, PAST) else (word, Force("obligation"))
    if governor.subject is None and not (governor.is_joined or governor.is_finite):
        return None
    # `is going to` and `has got to`, but not `went to` and `got to`.
    has_plain_use = any((lemma, TO) in known.implications for lemma in parse.lemmas(word))
    if has_plain_use and parse.tags[word] == "VERB" and not parse.has(word, PARTICIPLE):
        return None
    force = parse.look_up(word, known.semi_modals)
    return (word, force) if force else None


def _is_pending(parse: Parse, clause: Clause) -> bool:
    """`has yet to pay` is no duty. It says that nothing has been paid."""
    is_joined = clause.is_joined and bool(clause.link)
    return is_joined and parse.lower[clause.link[0] - 1] in parse.known.pendings


def _negators(parse: Parse, clause: Clause) -> Iterator[int]:
    known, lower, sibling = parse.known, parse.lower, clause.sibling
    # `did not just copy it` does not deny, but `Do not just`, `must not just` and `cannot just`
    # do. With a `but` after them, they do not.
    modal = lower[clause.tensed]
    modalities = known.negated_modals.get(modal), known.modals.get(modal)
    is_ruled = "ability" in modalities or "obligation" in modalities
    is_ruled = is_ruled and "but" not in map(known.conjunctions.get, lower[clause.verb :])
    is_ruled = is_ruled or parse.has(clause.tensed, "Mood=Imp")
    for word in clause.group:
        is_real = is_ruled or not parse.phrase_at(word, known.false_negatives)
        if is_real and (_is_negator(parse, word) or parse.phrase_at(word, known.negative_phrases)):
            yield word
    # Czech negates a verb by a prefix, and `is nothing` by its predicate.
    if _is_negator(parse, clause.verb) or lower[clause.head] in known.negative_starts:
        yield clause.verb if _is_negator(parse, clause.verb) else clause.head
    if clause.link and parse.phrase_at(clause.link[0], known.negative_links):
        yield clause.link[0]
    if _is_pending(parse, clause):
        yield clause.link[0] - 1
    shared = []
    if sibling and clause.subject == sibling.subject:
        reach = sibling.verb if clause.conjunction in ("or", "nor") else sibling.start
        shared = [word for word in sibling.negators if word < reach and parse.kinds[word] != "cc"]
        yield from (
            at for at in shared if clause.conjunction != "but" or at <= (clause.subject or 0)
        )
    for word in parse.children[clause.head]:
        # In `not A nor B`, one negation is said twice.
        is_repeated = shared and parse.kinds[word] == "cc"
        found = None if is_repeated else _negator_in(parse, clause, word)
        if found is not None and found not in clause.group:
            yield found
    for role in clause.frame.arguments if clause.frame and not known.negators else ():
        if function_of(role.role) == "NEG":
            yield role.start


def _weakeners(parse: Parse, clause: Clause) -> list[int]:
    """With an article before it, such a word does not weaken: `a few experts`, `a little odd`."""
    words = {*clause.group, *parse.dependents(clause.head, "advmod")}
    if clause.subject is not None:
        words.add(parse.opening(clause.subject))
    weak = (word for word in words if parse.lower[word] in parse.known.weak_negators)
    return sorted(word for word in weak if not word or parse.tags[word - 1] != "DET")


def _is_negator(parse: Parse, word: int) -> bool:
    return parse.lower[word] in parse.known.negators or parse.has(word, NEGATIVE)


def _negator_in(parse: Parse, clause: Clause, word: int) -> int | None:
    """Returns the word by which a dependent negates its clause: `no one`, `in no event`."""
    known, kind, start = parse.known, parse.kinds[word], parse.opening(word)
    if kind in ("nsubj", "obj", "iobj", "det"):
        return negative_start(parse, word)
    if kind in ("cc", "dep", "mark") or word == start == parse.last[word]:
        is_real = not parse.phrase_at(word, known.false_negatives) and kind != "discourse"
        return word if is_real and _is_negator(parse, word) and kind != "conj" else None
    if kind not in ("obl", "nmod"):
        return None
    false = parse.phrase_at(start, known.false_negatives)
    if parse.phrase_at(start, known.negative_phrases) > false:
        return start
    is_argument = any(
        role.start == start and function_of(role.role).isdigit() for role in clause.roles
    )
    return negative_start(parse, word) if is_argument else None


def negative_start(parse: Parse, noun: int) -> int | None:
    """Returns the word by which a noun phrase negates its verb, as `no` does in `no party`."""
    word = parse.opening(noun)
    while word < noun and parse.kinds[word] == "case":
        word += 1
    is_negative = parse.lower[word] in parse.known.negative_starts
    if not is_negative or parse.phrase_at(word, parse.known.false_negatives):
        return None
    # `No 10` is a name, and `No 2 people` is not.
    is_numbered = parse.lower[word + 1].isdigit() and not parse.has(noun, "Number=Plur")
    return None if is_numbered else word


def _conditions(graph: Graph, clause: Clause) -> list[int]:
    """Returns the head words of its own, and of those that open its list or close it."""
    parse, exceptions = graph.parse, graph.parse.known.exceptions
    provisos = parse.known.provisos if clause.negators and clause.modal is not None else ()
    found = [
        word
        for word in parse.dependents(clause.head, "advcl", "obl")
        if is_condition(parse, word) or parse.lower[parse.opening(word)] in provisos
    ]
    for role in clause.roles:
        is_modifier = role.end > role.start and not function_of(role.role).isdigit()
        if is_modifier and parse.phrase_at(role.start, parse.known.conditions):
            head = parse.head_of(role.start, role.end)
            # In `"If it rains, we stay," Al said`, the saying rests on nothing.
            said = parse.dependents(clause.head, "ccomp")
            found += [] if any(parse.is_under(head, word) for word in said) else [head]
    span = range(parse.first[clause.head], parse.last[clause.head])
    if not first_words(exceptions).isdisjoint(parse.lower[span.start : span.stop]):
        for word in (word for word in span if parse.phrase_at(word, exceptions)):
            head = parse.parents[word] if parse.kinds[word] in ("case", "mark", "cc") else word
            found += [head] if graph.owners[parse.parents[head]] is clause else []
    if sibling := clause.sibling:
        found += [word for word in sibling.conditions if not sibling.head < word < clause.head]
    return sorted({word for word in found if not parse.is_under(clause.head, word)})


def is_condition(parse: Parse, head: int) -> bool:
    """It opens with a word such as `if`, or with an auxiliary: `Should Al leave`."""
    known, start = parse.known, parse.opening(head)
    if parse.phrase_at(start, known.conditions):
        return parse.last[head] > start
    # Czech has it after the verb.
    if any(parse.lower[word] in known.conditions for word in parse.dependents(head, "mark")):
        return True
    if known.grammar.drops_subjects or parse.kinds[head] != "advcl":
        return False
    return parse.kinds[start] in ("aux", "cop") and bool(parse.dependents(head, "nsubj", "expl"))


def _choice(graph: Graph, clause: Clause) -> int | None:
    parse, modal = graph.parse, clause.modal
    if clause.negators or not (clause.sibling or parse.dependents(clause.head, "conj")):
        return None
    listed = modal is not None and parse.known.modals.get(parse.lower[modal])
    if (clause.force.modality if clause.force else listed) in _FREE_CHOICE:
        return None
    for member in graph.listed_with(clause):
        # The `or` of `A, and B or C` reaches B, and not A.
        is_first = member is clause and member.conjunction != "or"
        if member is not clause.anchor and member.head >= clause.head and not is_first:
            if member.conjunction != "or":
                return None
            if (link := parse.dependent(member.head, "cc")) is not None:
                return link
    return None
