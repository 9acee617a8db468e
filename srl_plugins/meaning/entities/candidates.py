"""The words of a sentence that may refer to an entity, and what the tree says of each."""

from typing import NamedTuple

from srl_plugins.languages import get_language
from srl_plugins.languages.entity_words import EntityWords
from srl_plugins.meaning.facts.reconcile.appositions import appositions, is_name, is_title
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.phrases import noun_phrase
from srl_plugins.meaning.facts.reconcile.polarity import negative_start

PRONOUN, NAME, DESCRIPTION = "pronoun", "name", "description"
_LONGEST = 12
_QUOTES = ('"', "“", "”", "'", "‘", "’")


class Candidate(NamedTuple):
    head: int
    start: int
    end: int
    kind: str
    # A name's words or a description's head word, in lower case, with no article and no title.
    key: tuple[str, ...]
    # The class of its pronoun or its title, such as `she`.
    gender: str | None
    # The head word of the clause or phrase that it is an argument of.
    governor: int
    # The word whose embedding says most besides the head's: its title, or the end of its name.
    second: int
    features: tuple[str, ...]
    # The head word of an earlier candidate of its sentence that surely names the same.
    same: int | None = None
    # Whether it is a term that is being defined, as in `Tarn Ltd (the "Owner")`.
    is_term: bool = False
    is_subject: bool = False
    # Whether it is a definite article and a noun alone: `the company`.
    is_bare: bool = False
    # For `it` in `Tarn said that it would act`, the head word of `Tarn`.
    speaker: int | None = None


def find_candidates(parse: Parse) -> list[Candidate]:
    known = get_language(parse.annotation.language).entity_words
    found = {
        word: _candidate(parse, word, known)
        for word, tag in enumerate(parse.tags)
        if tag in ("NOUN", "PROPN", "PRON") and _refers(parse, word, known)
    }
    if "appos" in parse.kinds:
        for noun, aside, *_ in appositions(parse):
            if noun < aside and noun in found and aside in found:
                is_named = NAME in (found[noun].kind, found[aside].kind)
                if is_named and (
                    parse.dependent(aside, "conj") is None or found[aside].kind != NAME
                ):
                    found[aside] = found[aside]._replace(same=noun)
    for bracket in (word for word, text in enumerate(parse.words) if text == "(" and word):
        _define(parse, bracket, found, known)
    return [found[word] for word in sorted(found)]


def _refers(parse: Parse, word: int, known: EntityWords) -> bool:
    kind, tag = parse.kinds[word], parse.tags[word]
    if tag == "PRON":
        return parse.lower[word] in known.pronouns and kind != "expl"
    if kind in ("flat", "fixed", "goeswith") or parse.lower[word] in known.calendar:
        return False
    if parse.lower[word - 1] in known.calendar and parse.words[word][:1].isdigit():
        return False
    if kind == "compound" and not (tag == "PROPN" and parse.tags[parse.parents[word]] == "NOUN"):
        return False
    # An abbreviation such as `al.` refers to nothing.
    is_short = parse.words[word].islower() and parse.words[word].endswith(".")
    is_word = any(map(str.isalpha, parse.words[word])) and not is_short
    return is_word and not is_title(parse, word) and negative_start(parse, word) is None


def _candidate(parse: Parse, head: int, known: EntityWords) -> Candidate:
    lower, relations = parse.lower, parse.relations
    before = [word for word in parse.children[head] if word < head]
    titles = [
        word for word in before if is_title(parse, word) or lower[word].rstrip(".") in known.titles
    ]
    articles = [word for word in before if relations[word] in ("det", "nmod:poss", "nummod")]
    start = end = second = head
    gender, key = known.pronouns.get(lower[head]), (lower[head],)
    kind = PRONOUN if parse.tags[head] == "PRON" else NAME if is_name(parse, head) else DESCRIPTION
    if kind == NAME and parse.words[head].isalpha() and parse.words[head].islower():
        kind = NAME if parse.words[0].islower() and len(lower[head]) > 2 else DESCRIPTION
    if kind == NAME:
        start, end = _name_bounds(parse, head, titles, known)
        key = tuple(word.rstrip(".") for word in lower[start : end + 1] if word not in ",.")  # type: ignore[assignment]
        gender = known.titles.get(lower[titles[-1]].rstrip(".")) if titles else None
        second = titles[-1] if titles else end if end > head else start
    elif kind == DESCRIPTION:
        words = noun_phrase(parse, head)
        clauses = [parse.first[word] for word in parse.dependents(head, "acl") if word > head]
        start, end = words[0], max(head, min([words[-1], *(at - 1 for at in clauses)]))
        end = end if end - start < _LONGEST else head
        start = start if head - start < _LONGEST and parse.tags[start] != "ADP" else head
        second = head - 1 if start < head else head
    article = ""
    if articles:
        word = articles[0]
        article = lower[word] if relations[word] == "det" else relations[word]
    owner = parse.parents[head] if parse.kinds[head] in ("conj", "appos") else head
    features = (
        f"kind {lower[head] if kind == PRONOUN else kind}",
        f"relation {relations[head]}",
        f"article {article}",
        f"shape {kind} {parse.words[head][:1].isupper()} {parse.has(head, 'Number=Plur')}",
        f"name {kind == NAME and min(len(key), 3)} {bool(titles)} {gender}",
        f"under {parse.kinds[owner]} {parse.kinds[parse.parents[owner]]}",
        f"list {parse.dependent(head, 'conj') is not None} {parse.dependent(head, 'cop') is None}",
    )
    key = key or (lower[head],)
    is_definite = kind == DESCRIPTION and any(parse.has(at, "Definite=Def") for at in articles)
    is_bare = end == head and all(relations[word] in ("det", "case", "cc") for word in before)
    found = Candidate(head, start, end, kind, key, gender, parse.parents[owner], second, features)
    return found._replace(
        is_subject=parse.kinds[owner] == "nsubj",
        is_bare=is_definite and is_bare,
        speaker=_speaker(parse, head) if gender in known.impersonal else None,
    )


def _speaker(parse: Parse, pronoun: int) -> int | None:
    verb = parse.parents[pronoun]
    is_acting = parse.relations[pronoun] == "nsubj" and parse.tags[verb] == "VERB"
    if is_acting and parse.kinds[verb] == "ccomp" and parse.parents[verb] < pronoun:
        return parse.dependent(parse.parents[verb], "nsubj")
    return None


def _name_bounds(parse: Parse, head: int, titles: list[int], known: EntityWords) -> tuple[int, int]:
    start = end = head
    is_person = parse.dependent(head, "flat") is not None
    for word in parse.children[head]:
        kind, is_capital = parse.kinds[word], not parse.words[word].islower()
        if word < head and kind in ("compound", "amod") and is_capital:
            if not (titles and word <= titles[-1]):
                start = min(start, parse.first[word])
        elif word > head and kind in ("flat", "nummod") and parse.opening(word) <= end + 2:
            end = max(word, *parse.dependents(word, "flat"), end)
        elif word > head and parse.first[word] <= end + 2 and is_capital:
            is_part = kind == "nmod" and parse.lower[end + 1] in known.name_links and not is_person
            is_ending = parse.lower[word] in parse.known.name_endings and kind != "conj"
            if is_part or is_ending or parse.lower[end + 1] == "&":
                end = max(word, *parse.dependents(word, "flat"), end)
    breaks = [at for at in range(head + 1, end + 1) if parse.words[at] in ("(", *_QUOTES)]
    return start, breaks[0] - 1 if breaks else end


def _define(parse: Parse, bracket: int, found: dict[int, Candidate], known: EntityWords) -> None:
    """Joins a term in brackets, quoted or in capitals, to what it follows."""
    lower, start = parse.lower, bracket + 1
    while lower[start] in known.definers:
        start += 1
    is_quoted = lower[start] in _QUOTES
    start += is_quoted
    ends = [
        at for at in range(start, start + 5) if lower[min(at, len(parse.words))] in (*_QUOTES, ")")
    ]
    if not ends or ends[0] == start:
        return
    term = range(start, ends[0])
    is_acronym = len(term) == 1 and parse.words[start].isupper() and len(lower[start]) > 1
    # The noun before the bracket, and those that it is part of.
    word, chain = bracket - 1, []
    while word >= 0 and word < bracket:
        chain += [word] if word in found else []
        if parse.kinds[word] in ("conj", "nsubj", "obj", "root"):
            break
        word = parse.parents[word]
    names = [word for word in chain if found[word].kind == NAME]
    if is_acronym and not is_quoted:
        names = chain = [word for word in chain if found[word].key[0][:1] == lower[start][0]]
    if not chain or not (is_quoted or is_acronym):
        return
    for word in term:
        found.pop(word, None)
    made = _candidate(parse, term[-1], known)._replace(start=start, end=term[-1], kind=NAME)
    same = names[-1] if names else chain[0]
    found[term[-1]] = made._replace(key=tuple(lower[start : ends[0]]), same=same, is_term=True)
