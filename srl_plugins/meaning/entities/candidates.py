"""The words of a sentence that may refer to an entity, and what the tree says of each."""

from typing import NamedTuple

from srl_plugins.core.entities import PERSON, PLACE
from srl_plugins.languages import get_language
from srl_plugins.languages.entity_words import EntityWords
from srl_plugins.meaning.entities.bounds import QUOTES, Name, guessed_name, marked_names, titles_of
from srl_plugins.meaning.facts.reconcile.appositions import appositions, is_title
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.phrases import noun_phrase
from srl_plugins.meaning.facts.reconcile.polarity import negative_start

PRONOUN, NAME, DESCRIPTION = "pronoun", "name", "description"
_LONGEST = 12
_MARKS, _STOPS = ('"', "“", "”", "``", "''"), (",", ".", "!", "?")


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
    # Each candidate has as many as any other. An empty one says nothing.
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
    # A name's type, by the names head.
    type: str | None = None
    is_plural: bool = False
    # Whether it is a pronoun that only a person has: `he` or `she`.
    is_personal: bool = False
    # Whether it is the subject of a verb of saying, and whether it is within quotation marks.
    speaks: bool = False
    is_quoted: bool = False
    # The first and the last word under its governor.
    reach: tuple[int, int] = (0, 0)
    # A name's title, in lower case, and whether it is brought in as a relative's: `his son Bo Lee`.
    title: str | None = None
    is_kin: bool = False
    # Whether the word before its name makes it a part of what is named: `northern England`.
    is_region: bool = False


def find_candidates(parse: Parse) -> list[Candidate]:
    """Returns them in the order in which they are linked."""
    known = get_language(parse.annotation.language).entity_words
    is_marked, quoted = parse.annotation.names is not None, _quoted(parse.words)
    names = marked_names(parse, known) if is_marked else {}
    covered = {word for name in names.values() for word in range(name.start, name.end + 1)}
    found = {}
    for word, tag in enumerate(parse.tags):
        name = names.get(word)
        if not name:
            if tag not in ("NOUN", "PROPN", "PRON") or word in covered:
                continue
            if not _refers(parse, word, known) or (is_marked and parse.kinds[word] == "compound"):
                continue
            name = guessed_name(parse, word, known) if tag == "PROPN" and not is_marked else None
        found[word] = _candidate(parse, word, known, name, word in quoted)
        # A nickname within a name is no name of its own.
        covered.update(
            quoted.intersection(range(word, name.end)) if name and word not in quoted else ()
        )
    if "appos" in parse.kinds:
        for noun, aside, *_ in appositions(parse):
            if noun < aside and noun in found and aside in found:
                is_named = NAME in (found[noun].kind, found[aside].kind)
                if is_named and (
                    parse.dependent(aside, "conj") is None or found[aside].kind != NAME
                ):
                    found[aside] = found[aside]._replace(same=noun)
    for word, later in found.items():
        if later.kind == NAME and _is_office_of(found.get(later.start - 1), later):
            found[word] = later._replace(same=later.start - 1)
    for bracket in (word for word, text in enumerate(parse.words) if text == "(" and word):
        _define(parse, bracket, found, known)
    return [found[word] for word in sorted(found, key=lambda word: _turn(parse, word, found))]


def _turn(parse: Parse, word: int, found: dict[int, Candidate]) -> tuple[int, bool, int]:
    """Returns a key for the order of linking. A link only looks back, so the pronoun of `In her
    book, Ann says so` has its turn after the subject that it leads up to.
    """
    phrase = word if found[word].kind == PRONOUN else -1
    while phrase >= 0 and (clause := parse.parents[phrase]) >= 0:
        is_fronted = parse.kinds[phrase] in ("obl", "advcl")
        subject = parse.dependent(clause, "nsubj") if is_fronted else None
        if subject in found and word < subject and found[subject].kind != PRONOUN:
            return subject, True, word
        phrase = clause
    return word, False, word


def _is_office_of(noun: Candidate | None, name: Candidate) -> bool:
    """In `transport secretary Paul Hale said`, a parser may give the verb two subjects."""
    if (
        noun is None
        or noun.kind != DESCRIPTION
        or noun.is_plural
        or name.type not in (None, PERSON)
    ):
        return False
    return noun.is_subject and name.is_subject and noun.governor == name.governor


def _quoted(words: tuple[str, ...]) -> set[int]:
    """Returns the words within double quotation marks, as far as the sentence alone shows."""
    marks = [at for at, word in enumerate(words) if word in _MARKS]
    if not marks:
        return set()
    first = marks[0]
    follows_stop = first > 0 and words[first - 1] in _STOPS and words[first] == '"'
    # `He said, "We won.` has such a mark too, and goes on with a capital.
    is_closing = follows_stop and len(marks) % 2 and not "".join(words[first + 1 :])[:1].isupper()
    ends = [*([0] if is_closing or words[first] in ("”", "''") else []), *marks, len(words)]
    pairs = zip(ends[::2], ends[1::2], strict=False)
    return {word for start, end in pairs for word in range(start, end)}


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


def _candidate(
    parse: Parse, head: int, known: EntityWords, name: Name | None, is_quoted: bool
) -> Candidate:
    lower, relations = parse.lower, parse.relations
    before = [word for word in parse.children[head] if word < head]
    articles = [word for word in before if relations[word] in ("det", "nmod:poss", "nummod")]
    start = end = second = head
    kind = NAME if name else PRONOUN if parse.tags[head] == "PRON" else DESCRIPTION
    gender, titles = known.pronouns.get(lower[head]) if kind == PRONOUN else None, []
    key: tuple[str, ...] = (lower[head],)
    is_region = False
    if name:
        start, end, _ = name
        is_region = lower[start - 1] in known.regions and parse.parents[start - 1] == head
        is_region &= name.type in (None, PLACE)
        named = lower[start - is_region : end + 1]
        words = [word.rstrip(".") for word in named if word not in QUOTES]
        key = tuple(word for word in words if word not in ",") or key
        titles = [word for word in titles_of(parse, head, known) if word < start]
        if head < start or lower[start - 1].rstrip(".") in known.titles:
            titles.append(start - 1)
        gender = known.titles.get(lower[titles[-1]].rstrip(".")) if titles else None
        second = titles[-1] if titles else end if end > head else start
    elif kind == DESCRIPTION:
        phrase = noun_phrase(parse, head)
        clauses = [parse.first[word] for word in parse.dependents(head, "acl") if word > head]
        start, end = phrase[0], max(head, min([phrase[-1], *(at - 1 for at in clauses)]))
        end = end if end - start < _LONGEST else head
        start = start if head - start < _LONGEST and parse.tags[start] != "ADP" else head
        second = head - 1 if start < head else head
    article = ""
    if articles:
        word = articles[0]
        article = lower[word] if relations[word] == "det" else relations[word]
    owner = parse.parents[head] if parse.kinds[head] in ("conj", "appos") else head
    governor, is_subject = parse.parents[owner], parse.kinds[owner] == "nsubj"
    is_plural = parse.has(head, "Number=Plur")
    speaks = relations[owner] == "nsubj" and lower[governor] in known.sayings and not is_quoted
    features = (
        f"kind {lower[head] if kind == PRONOUN else kind}",
        f"relation {relations[head]}",
        f"article {article}",
        f"shape {kind} {parse.words[head][:1].isupper()} {is_plural}",
        f"name {kind == NAME and min(len(key), 3)} {bool(titles)} {gender}",
        f"under {parse.kinds[owner]} {parse.kinds[governor]}",
        f"list {parse.dependent(head, 'conj') is not None} {parse.dependent(head, 'cop') is None}",
        f"type {name.type}" if name and name.type else "",
        f"speech {speaks} {is_quoted}",
    )
    is_definite = kind == DESCRIPTION and any(parse.has(at, "Definite=Def") for at in articles)
    is_bare = end == head and all(relations[word] in ("det", "case", "cc") for word in before)
    return Candidate(
        *(head, start, end, kind, key, gender, governor, second, features),
        is_subject=is_subject,
        is_bare=is_definite and is_bare,
        speaker=_speaker(parse, head) if gender in known.impersonal else None,
        type=name and name.type,
        is_plural=is_plural,
        is_personal=kind == PRONOUN and gender in known.personal,
        speaks=speaks,
        is_quoted=is_quoted,
        reach=(parse.first[governor], parse.last[governor]) if governor >= 0 else (0, 0),
        title=lower[titles[-1]].rstrip(".") if titles else None,
        is_kin=kind == NAME and lower[start - 1 - (lower[start - 1] == ",")] in known.kin,
        is_region=is_region,
    )


def _speaker(parse: Parse, pronoun: int) -> int | None:
    verb = parse.parents[pronoun]
    is_acting = parse.relations[pronoun] == "nsubj" and parse.tags[verb] == "VERB"
    if is_acting and parse.kinds[verb] == "ccomp" and parse.parents[verb] < pronoun:
        return parse.dependent(parse.parents[verb], "nsubj")
    return None


def _define(parse: Parse, bracket: int, found: dict[int, Candidate], known: EntityWords) -> None:
    """Joins a term in brackets, quoted or in capitals, to what it follows."""
    lower, start = parse.lower, bracket + 1
    while lower[start] in known.definers:
        start += 1
    is_quoted = lower[start] in QUOTES
    start += is_quoted
    ends = [
        at for at in range(start, start + 5) if lower[min(at, len(parse.words))] in (*QUOTES, ")")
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
    made = _candidate(parse, term[-1], known, Name(start, term[-1]), False)
    same = names[-1] if names else chain[0]
    found[term[-1]] = made._replace(key=tuple(lower[start : ends[0]]), same=same, is_term=True)
