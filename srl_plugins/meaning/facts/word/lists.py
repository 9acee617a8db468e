"""Splits a list such as `Ann and Bo` into its items, where the statement holds of each.

A whole list is never wrong, so only a plain one is split.
"""

from itertools import pairwise

from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.parts import Part, Statement
from srl_plugins.meaning.facts.reconcile.phrases import Phrase, trimmed
from srl_plugins.meaning.facts.reconcile.tree import NOMINAL
from srl_plugins.meaning.facts.word.plain_lists import List, is_plain


def items_of(
    parse: Parse, statement: Statement, part: Part, target: Part | None, negated: bool
) -> list[Phrase]:
    """`A and B` says so of each, and so does `not A or B`. `target` is the statement's object."""
    known, clause = parse.known, statement.chain[-1]
    if len(part.words) < 3 or parse.dependent(part.head, "conj") is None:
        return [part.words]
    items = _split(parse, part.words, part.head, ("or", "nor") if negated else ("and",))
    words = [
        *part.words,
        *statement.relation,
        *(at for other in statement.parts for at in other.words),
    ]
    if any(parse.phrase_at(word, known.collective_words) for word in words):
        return [part.words]
    # What follows may be said of the last item alone, or be more of the list.
    later = (other for other in statement.parts if other.head > part.head and not other.is_core)
    if any(parse.lower[at.words[0]] == "(" or parse.kinds[at.head] == "conj" for at in later):
        return [part.words]
    if parse.is_one_of(clause.head, known.collective_acts):
        # `Al met Ann and Bo` is two meetings.
        is_mutual = part is target and parse.is_one_of(clause.head, known.mutual_acts)
        return items if is_mutual else [part.words]
    # `The colours are red and the blue` names them together.
    is_class = clause.is_copular and parse.tags[clause.head] in NOMINAL
    # `500 targets were hit in Syria and Iraq` counts them together.
    subject = statement.subject.words if statement.subject else []
    if part is target and not negated and any(parse.kinds[at] == "nummod" for at in subject[:3]):
        return [part.words]
    if part is target or negated:
        # So does `They were named Ann and Bo`.
        is_class = is_class or (
            parse.kinds[part.head] == "xcomp" and parse.tags[part.head] in NOMINAL
        )
        is_named = is_class and parse.has(clause.tensed, "Number=Plur") and not negated
        return [part.words] if is_named else items
    # `Ann and Bo are friends`, `Ann and Bo paid $10`, and `Bed and breakfast is cheap`.
    tensed = statement.chain[0].tensed
    is_singular = parse.has(tensed, "Tense=Pres") or not known.grammar.has_own_model
    is_singular = is_singular and parse.has(tensed, "Number=Sing")
    is_amount = target and "NUM" in [parse.tags[word] for word in target.words[:3]]
    return [part.words] if is_singular or is_class or is_amount else items


def _split(parse: Parse, words: Phrase, head: int, senses: tuple[str, ...]) -> list[Phrase]:
    """Returns the items of a list whose conjunctions have these `senses`. Else the words, whole."""
    heads = [head]
    for item in heads:
        heads += [word for word in parse.dependents(item, "conj") if item < word <= words[-1]]
    # What is in brackets, or after a hyphen, goes with the item before it.
    heads = sorted(at for at in heads if at == head or not _goes_on(parse, at))
    links = [parse.lower[word] for item in heads[1:] for word in parse.dependents(item, "cc")]
    is_list = links and all(parse.known.conjunctions.get(link) in senses for link in links)
    bounds = [words[0], *(parse.first[item] for item in heads[1:]), parse.last[heads[-1]] + 1]
    is_whole = words == list(range(words[0], words[-1] + 1))
    if not (is_list and is_whole and bounds == sorted(set(bounds))):
        return [words]
    end = min(bounds[-1], words[-1] + 1)
    items = [
        trimmed(parse, list(range(first, min(after, end)))) for first, after in pairwise(bounds)
    ]
    found = List(parse, heads, items, list(range(end, words[-1] + 1)))
    return _with_shared_words(found) if all(items) and is_plain(found) else [words]


def _goes_on(parse: Parse, head: int) -> bool:
    is_bracketed = parse.lower[parse.first[head]] == "(" and parse.lower[parse.last[head]] == ")"
    return is_bracketed or parse.lower[parse.opening(head) - 1] == "-"


def _with_shared_words(found: List) -> list[Phrase]:
    """`to his wife and children` gives `to his children`. Words after the list go to each item."""
    parse, heads, items, after = found
    first = [word for word in items[0] if parse.relations[word] != "cc:preconj"]
    before = [word for word in parse.children[heads[0]] if word < heads[0] and word in first]
    markers = [word for word in before if parse.kinds[word] == "case"]
    owners = [
        word
        for owner in before
        if parse.relations[owner] in ("det", "nmod:poss") and not parse.has(owner, "Definite=Ind")
        for word in parse.subtree(owner)
    ]
    shared = [first + after]
    for head, item in zip(heads[1:], items[1:], strict=True):
        relations = {parse.relations[word] for word in parse.children[head] if word < head}
        is_bare = parse.tags[head] == "NOUN" and not relations & {"det", "nmod:poss", "nummod"}
        is_bare = is_bare and parse.dependent(head, "nmod", "acl") is None
        shared.append(([] if "case" in relations else markers + owners * is_bare) + item + after)
    return shared
