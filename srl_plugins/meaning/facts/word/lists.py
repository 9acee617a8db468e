"""Splits a list such as `Ann and Bo` into its items, where the statement holds of each."""

from itertools import pairwise

from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.parts import Part, Statement
from srl_plugins.meaning.facts.reconcile.phrases import Phrase, trimmed
from srl_plugins.meaning.facts.reconcile.tree import NOMINAL


def items_of(
    parse: Parse, statement: Statement, part: Part, target: Part | None, negated: bool
) -> list[Phrase]:
    """`A and B` says so of each, and so does `not A or B`. `target` is the statement's object."""
    known, clause = parse.known, statement.chain[-1]
    if len(part.words) < 3 or parse.dependent(part.head, "conj") is None:
        return [part.words]
    items = _split(parse, part.words, part.head, ("or", "nor") if negated else ("and",))
    words = [*part.words, *(word for other in statement.parts for word in other.words)]
    if any(parse.phrase_at(word, known.collective_words) for word in words):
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
    if (
        not is_list
        or bounds != sorted(set(bounds))
        or words != list(range(words[0], words[-1] + 1))
    ):
        return [words]
    end = min(bounds[-1], words[-1] + 1)
    items = [
        trimmed(parse, list(range(first, min(after, end)))) for first, after in pairwise(bounds)
    ]
    # In `cookies and other tools like tags`, the last words are not said of cookies.
    has_rest = (
        end <= words[-1] and items[-1] and parse.lower[items[-1][0]] in parse.known.remainders
    )
    if has_rest or not _are_apart(parse, heads, items):
        return [words]
    return _with_shared_words(parse, heads, items, list(range(end, words[-1] + 1)))


def _goes_on(parse: Parse, head: int) -> bool:
    is_bracketed = parse.lower[parse.first[head]] == "(" and parse.lower[parse.last[head]] == ")"
    return is_bracketed or parse.lower[parse.opening(head) - 1] == "-"


def _are_apart(parse: Parse, heads: list[int], items: list[Phrase]) -> bool:
    """False for clauses, for one name, and for a pair that is counted as a whole."""
    known, lower, tags = parse.known, parse.lower, parse.tags
    if not all(tags[head] in (*NOMINAL, "ADJ") for head in heads):
        return False
    # The first item's own subject may lie outside the phrase, as in `Al is tall and thin`.
    if any(
        word in item or head != heads[0]
        for head, item in zip(heads, items, strict=True)
        for word in parse.dependents(head, "nsubj", "cop")
    ):
        return False
    if not all(items):
        return False
    # `in force and enforceable` is no list of things that it is in.
    if tags[heads[0]] == "NOUN" and tags[heads[-1]] == "ADJ" and items[-1] == [heads[-1]]:
        return False
    # In `the owners and makers of Acme and its agents`, only some items share words.
    if any(heads[1] < word < heads[-1] for word in parse.dependents(heads[0], "nmod")):
        return False
    texts = [[lower[word] for word in item] for item in items]
    if any(text.count("(") != text.count(")") for text in texts):
        return False
    if any(lower[item[-1]] in known.name_suffixes and len(item) < 3 for item in items[1:]):
        return False
    # In `curator at the Tate and the Louvre`, or after `people, who saw it,`, the list may be
    # inner.
    for word in parse.dependents(heads[0], "nmod", "acl"):
        is_alike = tags[word] == tags[heads[1]] == "PROPN" != tags[heads[0]]
        is_clause = parse.relations[word] == "acl:relcl"
        if heads[0] < word < heads[1] and (is_alike or is_clause):
            return False
    # In `Al, her son and heir`, the list is within the aside.
    has_aside = any(word < heads[1] for word in parse.dependents(heads[0], "appos"))
    if has_aside and tags[heads[1]] == "NOUN" and parse.lower[items[1][0] - 2] != ",":
        return False
    # In `a broken back and shoulder`, the adjective may be said of both.
    is_bare = tags[heads[-1]] == "NOUN" and items[-1][0] == heads[-1]
    if is_bare and any(word < heads[0] for word in parse.dependents(heads[0], "amod")):
        return False
    counted = [parse.dependent(head, "nummod") is not None for head in heads]
    has_article = [parse.dependent(head, "det") is not None for head in heads]
    if counted[0] > counted[-1] and not has_article[-1] and tags[heads[-1]] == "NOUN":
        return False
    if len(heads) == 2 and tags[heads[0]] == tags[heads[1]] == "PROPN":
        ends = [lower[item[-1]] in known.name_endings for item in items]
        is_one = lower[heads[0]] == lower[heads[1]] or has_article[0] > has_article[1]
        return not (is_one or ends[1] > ends[0])
    return True


def _with_shared_words(
    parse: Parse, heads: list[int], items: list[Phrase], after: Phrase
) -> list[Phrase]:
    """`to his wife and children` gives `to his children`. Words after the list go to each item."""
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
