"""Gathers a statement's words into its relation and its other parts."""

from collections.abc import Sequence
from dataclasses import dataclass

from srl_plugins.core.annotation import Role
from srl_plugins.meaning.facts import phrases
from srl_plugins.meaning.facts.clauses import Clause
from srl_plugins.meaning.facts.parse import NOUN, VERB, Parse, function_of
from srl_plugins.meaning.facts.phrases import Phrase
from srl_plugins.meaning.facts.polarity import is_condition

# These are in the relation, or say nothing of the event.
_NOT_PARTS = frozenset(("R", "MOD", "NEG", "DIS", "LVB", "PRR"))
MODIFIERS = frozenset("ADJ ADV CAU COM CXN DIR DSP EXT GOL LOC MNR PNC PRD PRP REC TMP".split())
# The function of a part that only the tree gives, by its relation, and the confidence in it.
_FROM_TREE = {"obj": "1", "iobj": "2", "xcomp": "C", "ccomp": "C", "csubj": "C", "nsubj": "C"}
_FROM_TREE |= dict.fromkeys(("obl", "advcl"), "ADV")
UNSURE = 0.6
# The least confidence in a part that the tree has too, and in any part.
_AGREED, _LEAST = 0.6, 0.1


@dataclass(slots=True, eq=False)
class Part:
    """An argument with its continuations. `function` is as `function_of` gives it."""

    function: str
    words: Phrase
    head: int
    confidence: float


def particle_of(parse: Parse, clause: Clause) -> int | None:
    frame = clause.frame
    if not frame or frame.kind != VERB:
        return None
    named = (frame.roleset or "").partition(".")[0].partition("_")[2]
    found = [
        word for word in parse.children[frame.index] if parse.relations[word] == "compound:prt"
    ]
    found += [
        word
        for role, start, end in frame.spans
        if role in ("V", "C-V")
        for word in range(max(start, frame.index + 1), end + 1)
        if role == "C-V" or parse.lower[word] == named
    ]
    found += [word for word in parse.children[frame.index] if parse.lower[word] == named]
    fits = (word for word in found if _may_be_particle(parse, frame.index, word))
    return next(fits, None)


def _may_be_particle(parse: Parse, verb: int, word: int) -> bool:
    """The `up` of `a paid-up licence` is no verb's, and nor is one past a comma."""
    is_joined = "-" in (parse.lower[word - 1], parse.lower[word + 1]) and word > verb + 2
    is_far = "," in parse.lower[verb:word]
    return not (is_joined or is_far or parse.tags[word] in ("DET", "PRON", "SCONJ"))


def relation_of(parse: Parse, chain: Sequence[Clause]) -> Phrase:
    """Returns the verbs of a statement, with their auxiliaries, particles and inner adverbs."""
    words: set[int] = set()
    for clause in chain:
        words.update(clause.group, (clause.verb,), parse.dependents(clause.verb, "compound"))
        if (particle := particle_of(parse, clause)) is not None:
            words.add(particle)
        for role, start, end in clause.frame.spans if clause.frame else ():
            if role == "V" and start >= clause.verb - 2:
                words.update(range(start, end + 1))
        if clause is not chain[0]:
            words.update(clause.link)
            if parse.kinds[clause.anchor.head] == "acl":
                noun = parse.parents[clause.anchor.head]
                words.update(range(parse.opening(noun), noun + 1))
        if clause is not chain[-1]:
            words.add(clause.head)
        for word in parse.dependents(clause.head, "advmod"):
            is_inner = (chain[0].subject or 0) < word < max(words)
            is_inner = is_inner and parse.lower[word + 1] != ","
            if is_inner and word < clause.head and parse.last[word] - parse.first[word] < 2:
                words.update(
                    at for at in phrases.subtree(parse, word) if parse.kinds[at] != "punct"
                )
        words.update(_loose_negation(parse, clause), _shared_adverbs(parse, clause))
        # A preposition that has lost its noun: `was looked at`.
        stranded = parse.dependents(clause.head, "obl") if clause.verb == clause.head else []
        words.update(at for at in stranded if parse.tags[at] == "ADP" and not parse.children[at])
    # `not only` joins two statements, and is part of neither.
    for word in [word for word in words if parse.phrase_at(word, parse.known.false_negatives)]:
        # `wo` cannot stand without its `n't`.
        if "'" not in parse.lower[word] and word not in chain[-1].negators:
            words -= {word, word + 1} - {chain[-1].verb}
    verb, first = chain[-1].verb, min(words)
    # `is to be`
    words.update(at for at in parse.dependents(chain[-1].head, "mark") if first < at < verb)
    if parse.known.grammar:
        return sorted(words.union(*(parse.dependents(at, "goeswith", "fixed") for at in words)))
    own = {*chain[-1].negators, *chain[-1].group}
    return sorted(
        at for at in words if at <= verb or at in own or _may_be_particle(parse, verb, at)
    )


def _shared_adverbs(parse: Parse, clause: Clause) -> Phrase:
    """`did not knowingly sell or share it` does not say that it was not shared."""
    first = clause.anchor
    shared = [word for word in clause.negators if word < first.verb and word in clause.group]
    adverbs = parse.dependents(first.head, "advmod") if shared else ()
    return [word for word in adverbs if shared[0] < word < first.verb]


def _loose_negation(parse: Parse, clause: Clause) -> Phrase:
    """Returns the words of a negation that is in no argument: `without`, `nor`, `no longer`."""
    known = parse.known
    words: Phrase = []
    for word in clause.negators:
        length = parse.phrase_at(word, known.negative_links)
        if parse.kinds[word] in ("advmod", "cc"):
            is_inner = parse.kinds[parse.parents[word]] == "advmod"
            length = max(1, length, is_inner * parse.phrase_at(word, known.negative_phrases))
            owner = parse.parents[word]
            if not is_inner and parse.tags[owner] not in ("VERB", "AUX") and owner != clause.head:
                continue
        words += range(word, word + length)
    return words


def parts_of(
    parse: Parse, chain: Sequence[Clause], relation: Phrase, owners: Sequence[Clause | None]
) -> list[Part]:
    """Returns the parts in the sentence's order. `owners` has the clause that each word is in."""
    parts: list[Part] = []
    taken = set(relation)
    for clause in reversed(chain):
        bases: dict[str, Part] = {}
        for role in _roles(parse, clause):
            function = function_of(role.role)
            # Only English has a frame for the noun of a light verb.
            function = "1" if function == "PRR" and parse.known.grammar else function
            is_inner = clause is not chain[-1] and role.start <= chain[-1].verb <= role.end
            words = [word for word in range(role.start, role.end + 1) if word not in taken]
            if function in _NOT_PARTS or is_inner or not words:
                continue
            words, head = phrases.trimmed(parse, words), parse.head_of(words[0], words[-1])
            has_own = parse.dependent(clause.head, "obj") not in (None, head) and head > clause.verb
            if (function in MODIFIERS or has_own) and not _is_own(parse, head, chain, owners):
                continue
            if function in MODIFIERS and _is_bare_antecedent(parse, words, clause):
                continue
            taken.update(range(role.start, role.end + 1))
            if function == "C":
                base = bases.get(function_of(role.role[2:]))
                # Raising, as in `Al seems tired`, parts a subject from what is said of it.
                is_moved = base and "0" in bases and parse.tags[base.head] != "PRON"
                if base and (base.head > clause.verb or head < clause.verb or is_moved):
                    base.words = base.words + words
                    continue
            # `not` belongs with the next part in `pleaded not guilty`.
            if parts and parts[-1].words == [words[0] - 1] and parse.parents[words[0] - 1] == head:
                words = parts.pop().words + words
            # A long span is seldom sure, but the tree may have the same one.
            is_agreed = parse.opening(head) == words[0] and parse.last[head] - words[-1] in (0, 1)
            confidence = max(role.confidence, _AGREED * is_agreed, _LEAST)
            bases[function] = Part(function, words, head, confidence)
            parts.append(bases[function])
        _add_prepositions(parse, clause, bases)
    for clause in chain:
        parts += _from_tree(parse, clause, chain, taken)
    return sorted(parts, key=lambda part: part.head)


def _roles(parse: Parse, clause: Clause) -> list[Role]:
    """PropBank gives the roles of `made a decision` to the noun. A fact needs them on the verb."""
    roles = list(clause.frame.arguments) if clause.frame else []
    for role in roles[:]:
        noun = parse.frames.get(role.start) if function_of(role.role) == "PRR" else None
        if noun and noun.kind == NOUN:
            start, end = parse.first[noun.index], parse.last[noun.index]
            roles += [
                lent
                for lent in noun.arguments
                if not start <= lent.start <= end and function_of(lent.role) in MODIFIERS
            ]
    return sorted(roles, key=lambda role: role.start)


def _is_own(
    parse: Parse, head: int, chain: Sequence[Clause], owners: Sequence[Clause | None]
) -> bool:
    """Whether the tree leaves a part to this statement, and not to another verb of its list."""
    owner = owners[parse.parents[head]]
    if owner is None or owner in chain:
        return True
    if owner.anchor is not chain[0].anchor:
        # After a comma, the sentence may go back from a relative clause to its main one.
        top = chain[0].anchor.head
        goes_back = parse.kinds[top] == "acl" and head > parse.last[top] and parse.is_set_off(head)
        return not goes_back or is_condition(parse, head)
    # `In 1950 Al came and left`, and `Al came and left in 1950`.
    is_bare = parse.dependent(chain[-1].head, "obj", "obl") is None
    return head < owner.anchor.start or (is_bare and head > owner.head > chain[-1].head)


def _is_bare_antecedent(parse: Parse, words: Phrase, clause: Clause) -> bool:
    """`the town where Al lives` has no words for `in the town`."""
    head = clause.anchor.head
    if parse.kinds[head] != "acl" or parse.parents[head] not in words:
        return False
    opening = parse.opening(head)
    return parse.kinds[opening] != "case" or parse.kinds[opening + 1] == "det"


def _add_prepositions(parse: Parse, clause: Clause, bases: dict[str, Part]) -> None:
    """`the house in which Al lives` gives `in the house`."""
    for role in clause.frame.arguments if clause.frame else ():
        base = bases.get(function_of(role.role[2:])) if function_of(role.role) == "R" else None
        if base and role.end > role.start and parse.kinds[role.start] == "case":
            base.words = [role.start, *base.words]


def _from_tree(
    parse: Parse, clause: Clause, chain: Sequence[Clause], taken: set[int]
) -> list[Part]:
    """Returns the dependents that no role covers, so that the fact loses none of its words."""
    found, inner = [], {member.anchor.head for member in chain}
    if clause is chain[-1] and clause.verb != clause.head and clause.head not in taken:
        words = phrases.noun_phrase(parse, clause.head, "case", "advmod")
        found.append(Part("2", [word for word in words if word not in taken], clause.head, UNSURE))
        taken.update(words)
    for word in parse.children[clause.head] if parse.is_parsed else ():
        function = _FROM_TREE.get(parse.kinds[word])
        if not function or word in inner or word in taken or word == clause.subject:
            continue
        words = phrases.trimmed(parse, phrases.subtree(parse, word))
        is_outer = parse.relations[word].endswith(":outer")
        if not (is_outer or parse.has(word, "PronType=Rel") or taken.intersection(words)):
            found.append(Part(function, words, word, UNSURE))
    return found
