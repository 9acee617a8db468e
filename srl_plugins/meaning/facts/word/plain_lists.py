"""Which lists stay whole, since an item might not stand alone: a table of named rules."""

from itertools import pairwise
from typing import NamedTuple

from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.phrases import Phrase
from srl_plugins.meaning.facts.reconcile.tree import NOMINAL


class List(NamedTuple):
    parse: Parse
    # Each item's head word, and its words.
    heads: list[int]
    items: list[Phrase]
    # The words after the last item, which the tree gives to them all.
    after: Phrase

    def have(self, *kinds: str) -> list[bool]:
        """Returns whether each item has such a dependent before its head."""
        return [any(at < head for at in self.parse.dependents(head, *kinds)) for head in self.heads]


def is_plain(found: List) -> bool:
    return not any(rule(found) for rule in RULES)


def unlike_items(found: List) -> bool:
    """They are all things or all qualities, and either share a preposition or each have one."""
    parse, heads, items, _ = found
    classes = {parse.tags[head] if parse.tags[head] not in NOMINAL else "NOUN" for head in heads}
    numbers = {parse.tags[head] == "NUM" for head in heads}
    first, *later = found.have("case")
    is_clause = any(
        word in item or head != heads[0]
        for head, item in zip(heads, items, strict=True)
        for word in parse.dependents(head, "nsubj", "cop")
    )
    is_alike = classes in ({"NOUN"}, {"ADJ"}) and len(numbers) == 1 and not is_clause
    return not is_alike or (any(later) and not (first and all(later)))


def stray_words(found: List) -> bool:
    """An item starts at its own noun phrase, unlike `or lungs` and `not yours`, holds both
    brackets of a pair, and is not the same as another, as in `more and more`.
    """
    parse, heads, items, _ = found
    for head, item in zip(heads[1:], items[1:], strict=True):
        start = item[0]
        is_adverb = parse.kinds[start] in ("advmod", "discourse") and parse.parents[start] == head
        # `very tall` is a whole item.
        is_degree = parse.tags[head] == "ADJ" and parse.lower[start] not in parse.known.negators
        is_mark = parse.kinds[start] in ("cc", "punct") and parse.lower[start] not in '"“'
        if is_mark or (is_adverb and not is_degree):
            return True
    texts = [[parse.lower[word] for word in item] for item in items]
    is_repeated = len(set(map(tuple, texts))) < len(texts)
    return is_repeated or any(text.count("(") != text.count(")") for text in texts)


def two_levels(found: List) -> bool:
    """In `fingers and toes, nails, and skin`, or `A and B; C`, a list lies within a list."""
    parse, _, items, _ = found
    marks = {parse.lower[at] for at in range(items[0][0], items[-1][-1])}
    return any(found.have("cc")[1:-1]) or not marks.isdisjoint(";:")


def shared_ending(found: List) -> bool:
    """What follows is surely said of each in `the size and shape of it`, but not in `173 parties
    and six signatories without a vote`, nor in `the aims and methods of it`, where the tree gives
    it to the last alone.
    """
    parse, heads, items, after = found
    own = found.have("det", "nummod", "nmod")
    if any(heads[1] < word < heads[-1] for word in parse.dependents(heads[0], "nmod")):
        return True
    if after:
        is_part = parse.lower[after[0]] in parse.known.agent_markers
        is_longer = items[-1][0] != heads[-1] or found.have("compound", "amod")[0]
        return not is_part and (own[-1] or is_longer)
    is_bare = items[0][-1] == heads[0] and own[0] and not own[-1]
    return is_bare and parse.tags[heads[-1]] == "NOUN" and items[-1][-1] > heads[-1]


def shared_opening(found: List) -> bool:
    """In `often dirty and cold`, `a broken back and shoulder`, `six cats and dogs` and `Bell's
    palsy and gout`, the first words may be said of each.
    """
    parse, heads, items, _ = found
    before = [word for word in parse.children[heads[0]] if word < heads[0]]
    if any(parse.kinds[word] == "advmod" and word in items[0] for word in before):
        return True
    if parse.tags[heads[-1]] != "NOUN" or found.have("det", "nummod", "nmod")[-1]:
        return False
    is_owned = any(parse.kinds[at] == "nmod" and parse.tags[at] != "PRON" for at in before)
    is_described = items[-1][0] == heads[-1] and found.have("amod")[0]
    return is_owned or is_described or found.have("nummod")[0]


def within_first_item(found: List) -> bool:
    """In `curator at the Tate and the Louvre`, after `people, who saw it,`, and in `Al, her son and
    heir`, the list may be an inner one.
    """
    parse, heads, items, _ = found
    for word in parse.dependents(heads[0], "nmod", "acl", "appos"):
        is_alike = parse.tags[word] == parse.tags[heads[1]] == "PROPN" != parse.tags[heads[0]]
        is_aside = parse.kinds[word] == "appos" and parse.tags[heads[1]] == "NOUN"
        is_aside = is_aside and parse.lower[items[1][0] - 2] != ","
        is_inner = is_alike or is_aside or parse.relations[word] == "acl:relcl"
        if heads[0] < word < heads[1] and is_inner:
            return True
    return False


def one_name(found: List) -> bool:
    """`Smith and Sons`, `the Food and Drug Agency`, `Al Lee, Jr.` and `singer and actor Al Lee`."""
    parse, heads, items, _ = found
    known, lower, tags = parse.known, parse.lower, [parse.tags[head] for head in heads]
    names = parse.annotation.names or ()
    if any(start <= at < later <= end for _, start, end in names for at, later in pairwise(heads)):
        return True
    if any(parse.phrase_at(item[-1], known.paired_names) for item in items[:-1]):
        return True
    if any(lower[item[-1]] in known.name_suffixes and len(item) < 3 for item in items[1:]):
        return True
    articles = found.have("det", "nmod")
    if tags == ["NOUN", "PROPN"]:
        return not articles[0] and articles[1] and not parse.has(heads[0], "Number=Plur")
    ends = [lower[item[-1]] in known.name_endings for item in items]
    articles = found.have("det")
    is_one = lower[heads[0]] == lower[heads[1]] or articles[0] > articles[1] or ends[1] > ends[0]
    return tags == ["PROPN", "PROPN"] and is_one


RULES = (
    unlike_items,
    stray_words,
    two_levels,
    shared_ending,
    shared_opening,
    within_first_item,
    one_name,
)
