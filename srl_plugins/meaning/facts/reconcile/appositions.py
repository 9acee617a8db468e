"""Finds what a sentence says that someone is, with no verb: `Lena, a nurse`, `Mayor Ann Lee`."""

from collections.abc import Iterator
from typing import NamedTuple

from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.phrases import Phrase, noun_phrase, trimmed
from srl_plugins.meaning.facts.reconcile.tree import RELATIVE_PRONOUN


class Apposition(NamedTuple):
    """`noun` is the head word that the other hangs from, and `aside` that other."""

    noun: int
    aside: int
    name: Phrase
    description: Phrase
    plural: bool
    confidence: float


def appositions(parse: Parse) -> Iterator[Apposition]:
    for word, relation in enumerate(parse.relations):
        if relation == "appos" or is_title(parse, word):
            find = _described if relation == "appos" else _titled
            yield from (one for one in find(parse, parse.parents[word], word) if _reads(parse, one))


def _reads(parse: Parse, found: Apposition) -> bool:
    """Whether its description is a noun phrase that is no example and has no time after it, and its
    name is not a piece of a longer one.
    """
    name, description, words, tags = found.name, found.description, parse.words, parse.tags
    if not (name and description) or tags[description[0]] in ("ADP", "PART"):
        return False
    if any(parse.has(description[end], RELATIVE_PRONOUN) for end in (0, -1)):
        return False
    known, lower = parse.known, parse.lower
    if (
        lower[description[0]] in known.exemplifiers
        or lower[description[-1] + 1] in known.limit_links
    ):
        return False
    if tags[name[-1]] != "PROPN" or not known.grammar.has_own_model:
        return True
    before, after = name[0] - 1, "".join(words[name[-1] + 1 : name[-1] + 2])
    is_joined = before > 0 and words[before] == "–" and not parse.is_set_off(name[0])
    is_cut = after.istitle() or after in ("/", "&") or is_joined
    return not is_cut and not all(words[at].isalpha() and words[at].islower() for at in name)


def is_name(parse: Parse, head: int) -> bool:
    articles = parse.dependents(head, "det")
    return parse.tags[head] == "PROPN" and not any(parse.has(at, "Definite=Ind") for at in articles)


def is_title(parse: Parse, word: int) -> bool:
    """Whether it is a noun just before a person's name, whose later words hang from its first."""
    name = parse.parents[word]
    if word > name or parse.tags[name] != "PROPN" or parse.tags[word] not in ("NOUN", "PROPN"):
        return False
    is_common = parse.relations[word] == "compound" and parse.words[word].islower()
    has_surname = parse.dependent(name, "flat") is not None
    return parse.relations[word] == "nmod:desc" or (is_common and has_surname)


def name_of(parse: Parse, head: int) -> Phrase:
    """Returns a name without the titles before it."""
    titles = [word for word in parse.children[head] if is_title(parse, word)]
    start = min(parse.last[titles[-1]] + 1, head) if titles else 0
    # `friend Ann Lee on his site` ends before `on`, but `King John of Spain` is whole.
    later = (word for word in parse.dependents(head, "nmod") if word > head and titles)
    links = (parse.opening(word) for word in later)
    ends = (at for at in links if parse.lower[at] not in parse.known.agent_markers)
    clauses = (parse.first[word] for word in parse.dependents(head, "acl") if titles)
    end = min((*ends, *clauses), default=len(parse.words))
    return [word for word in noun_phrase(parse, head) if start <= word < end]


def name_before(parse: Parse, aside: int) -> Phrase | None:
    """Returns the name that a noun follows and describes, if it does."""
    if parse.relations[aside] != "appos" or parse.tags[aside] != "NOUN":
        return None
    name = parse.parents[aside]
    found = next(_described(parse, name, aside), None) if is_name(parse, name) else None
    return found and found.name


def _is_noun(parse: Parse, head: int) -> bool:
    """So is the `one` of `one of the lawyers`."""
    is_one = parse.tags[head] == "NUM" and parse.lower[head + 1] in parse.known.agent_markers
    return parse.tags[head] in ("NOUN", "PROPN") or (is_one and parse.words[head].isalpha())


def _described(parse: Parse, first: int, second: int) -> Iterator[Apposition]:
    """`Lena, a nurse` or `her nurse, Lena`. Not `Paris, France`, nor one item after another."""
    tags, lower = parse.tags, parse.lower
    if not (first < second and _is_noun(parse, first) and _is_noun(parse, second)):
        return
    mark, end = lower[parse.opening(second) - 1], parse.last[second]
    names = [is_name(parse, first), is_name(parse, second)]
    counted = [parse.dependent(head, "nummod") is not None for head in (first, second)]
    is_described = any(
        parse.relations[word] in ("det", "nmod:poss", "nmod") for word in parse.children[second]
    )
    # In `Acme, Beta, and Gamma`, the second name is one more item.
    goes_on = lower[end + 1 + (lower[end + 1] == ",")] in parse.known.conjunctions
    goes_on = goes_on or parse.dependent(second, "conj") is not None
    if (
        mark in ("(", ":", ";", '"', "“")
        or all(counted)
        or parse.dependent(second, "case") is not None
    ):
        return
    if all(names) and (goes_on or not is_described or parse.dependent(second, "flat") is not None):
        return
    if not any(names) and not (is_described and mark == "," and not goes_on):
        return
    if _is_in_doubt(parse, first, second):
        return
    # `St James's Park, London`, and `the day, 8 March`.
    is_capital = (
        first > 0 and parse.words[first][:1].isupper() and lower[first] not in parse.known.titles
    )
    if (names[1] and not names[0] and is_capital) or not parse.words[second][:1].isalpha():
        return
    name, description = (second, first) if names[1] and not names[0] else (first, second)
    heads = [description, *(parse.dependents(second, "conj") if description == second else ())]
    is_plural = parse.has(description, "Number=Plur")
    named = [name, *(parse.dependents(second, "conj") if name == second else ())]
    if len(named) > 1 and not is_plural:
        named = named[:1]
    if name == first and _is_end_of_name(parse, name):
        return
    for one in named:
        for head in heads if not is_plural else heads[:1]:
            if head > first:
                words = _with_adverbs(parse, head)
            else:
                words = [at for at in noun_phrase(parse, head) if at < parse.first[second]]
            if _is_noun(parse, head) and (head == description or tags[head] == "NOUN"):
                is_among = is_plural and (len(named) > 1 or not parse.has(one, "Number=Plur"))
                if not is_among:
                    found = name_of(parse, one), trimmed(parse, words), is_plural
                    yield Apposition(first, second, *found, 0.7 if any(names) else 0.4)


def _with_adverbs(parse: Parse, head: int) -> Phrase:
    """`Al, once a judge` and `Al, reportedly a spy` do not say that he is one."""
    words = noun_phrase(parse, head)
    while words and words[0] and parse.tags[words[0] - 1] == "ADV":
        words = [words[0] - 1, *words]
    return words


def _is_end_of_name(parse: Parse, name: int) -> bool:
    """Whether the tree has only the end of a longer name."""
    start = (name_of(parse, name) or [name])[0]
    has_title = any(is_title(parse, word) for word in parse.children[name])
    return start > 0 and parse.tags[start - 1] == "PROPN" and not has_title


def _is_in_doubt(parse: Parse, first: int, second: int) -> bool:
    """Whether the aside is negated, or may describe a nearer noun: `Al, who built it, a mill`."""
    start = parse.opening(second)
    if parse.lower[start] in parse.known.negators | parse.known.negative_starts:
        return True
    # With no comma before it, it must touch what it describes.
    if not parse.is_set_off(second) and (
        parse.lower[start - 1] == "–" or parse.tags[start - 1] == "ADP"
    ):
        return True
    # `your contract, the Terms or the Licence` names only one of them.
    links = (at for item in parse.dependents(second, "conj") for at in parse.dependents(item, "cc"))
    if any(parse.known.conjunctions.get(parse.lower[at]) == "or" for at in links):
        return True
    for word in (word for word in parse.children[first] if first < word < second):
        # `Joan of Acre` is one name, and `Al of the Navy` is two.
        is_part = parse.lower[parse.opening(word)] in parse.known.agent_markers
        is_part = is_part and parse.dependent(word, "det") is None
        is_nearer = parse.kinds[word] == "nmod" and parse.tags[word] == "PROPN" and not is_part
        # `Al, the mayor of Oslo, her home town`
        is_nearer |= parse.kinds[word] == "appos" and parse.tags[start - 2] == "PROPN"
        if parse.kinds[word] in ("conj", "acl") or (is_nearer and not is_name(parse, second)):
            return True
    numbers = {parse.has(word, "Number=Plur") for word in (first, second)}
    return len(numbers) > 1 and parse.tags[first] == "NOUN" and not parse.dependents(second, "conj")


def _titled(parse: Parse, name: int, title: int) -> Iterator[Apposition]:
    """`Norvale founder and chairman Piet Aldous` gives two, and each has `Norvale`."""
    word, known = parse.lower[title].rstrip("."), parse.known
    is_known = word in known.titles or (
        parse.words[title].islower() and word not in known.honorifics
    )
    if not is_known or parse.has(title, "Number=Plur"):
        return
    # `Norvale` may hang from the name, as the title does.
    owners = parse.dependents(name, "compound", "amod", "nmod")
    start = min(parse.first[word] for word in (title, *owners) if word <= title)
    start += parse.tags[start] == "ADP"
    shared = [word for word in range(start, title) if parse.kinds[word] != "punct" or word > start]
    others = [word for word in parse.dependents(title, "conj") if word < name]
    end = parse.first[others[0]] if others else parse.last[title] + 1
    found = [trimmed(parse, [*shared, *range(title, min(end, name))])]
    for other in others:
        own = trimmed(parse, list(range(parse.first[other], min(parse.last[other] + 1, name))))
        is_shared = len(own) == 1 and any(parse.tags[word] == "PROPN" for word in shared)
        found.append(shared + own if is_shared else own)
    for words in found:
        if any(parse.lower[at] == "," for at in words):
            continue
        yield Apposition(name, title, name_of(parse, name), words, False, 0.6)
