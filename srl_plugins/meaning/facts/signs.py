"""What the word above a clause implies for it: a sign of `languages.fact_words`, and why."""

from typing import NamedTuple

from srl_plugins.languages.fact_words import (
    DENIES,
    FAILS,
    GERUND,
    HOLDS,
    OBJECT_TO,
    OPEN,
    PASSIVE_THAT,
    PASSIVE_TO,
    SAYS,
    THAT,
    TO,
)
from srl_plugins.meaning.facts.clauses import Clause, is_finite, is_passive, object_of
from srl_plugins.meaning.facts.parse import Parse
from srl_plugins.meaning.facts.polarity import negative_start

# It holds whatever becomes of the word above it.
GRANTED = "="
FACTIVE = HOLDS * 2


class Sign(NamedTuple):
    sign: str
    cue: tuple[int, ...] = ()
    # The head word of whoever says or denies it.
    source: int | None = None


def signature_of(parse: Parse, clause: Clause, governor: Clause) -> str | None:
    """Returns None if the lists do not know the governor."""
    is_done_to = is_passive(parse, governor) or governor.verb != governor.head
    link = parse.lower[clause.link[-1]] if clause.link else ""
    if is_finite(parse, clause):
        is_fact = governor.subject is not None and parse.has(governor.subject, "PronType=Dem")
        if is_fact and parse.is_one_of(governor.head, parse.known.entailing):
            return HOLDS + OPEN
        links = [PASSIVE_THAT, THAT] if is_done_to else [THAT]
    elif not link and parse.has(clause.start, "VerbForm=Inf"):
        links = [OBJECT_TO]
    elif link != parse.known.infinitive_marker or not parse.has(clause.start, "VerbForm=Inf"):
        links = [GERUND]
    elif is_done_to:
        links = [PASSIVE_TO]
    else:
        links = [TO if object_of(parse, governor) is None else OBJECT_TO]
    table = parse.known.implications
    keys = (
        (key, name)
        for name in links
        for lemma in parse.lemmas(governor.head)
        for key in (f"{lemma} {link}", lemma)
    )
    return next((table[key] for key in keys if key in table), None)


def says_things(parse: Parse, word: int) -> bool:
    """Whether a verb reports a clause, or denies one."""
    table = parse.known.implications
    return any(table.get((lemma, THAT), OPEN)[0] in SAYS + DENIES for lemma in parse.lemmas(word))


def speaker_of(parse: Parse, governor: Clause) -> int | None:
    """Returns the head word of whoever says, believes or denies."""
    if parse.is_one_of(governor.head, parse.known.seemings):
        return None
    if is_passive(parse, governor):
        agents = (word for word in parse.children[governor.head])
        return next((word for word in agents if parse.relations[word] == "obl:agent"), None)
    clause: Clause | None = governor
    # `went on to say`, and `spoke, adding`.
    while clause and clause.subject is None:
        clause = clause.governor if clause.is_joined else None
    if clause is None or clause.subject is None:
        roles = governor.frame.arguments if governor.frame else ()
        return next((parse.head_of(a.start, a.end) for a in roles if a.role[-1] == "0"), None)
    subject = clause.subject
    if parse.has(subject, "PronType=Rel"):
        # The `what` of `what Al tells us` stands for no noun.
        is_relative = parse.kinds[clause.anchor.head] == "acl"
        return parse.parents[clause.anchor.head] if is_relative else None
    return subject if parse.kinds[subject] == "nsubj" else None


def governed(parse: Parse, signature: str | None, governor: Clause) -> Sign:
    """Returns what a clause gets from a governor of this signature, as that is worded."""
    cue = tuple(sorted({*governor.negators[:1], governor.head}))
    if signature == FACTIVE:
        return Sign(GRANTED, cue)
    sign = signature[len(governor.negators) % 2] if signature else OPEN
    return Sign(sign, cue, speaker_of(parse, governor) if sign in SAYS + DENIES else None)


def is_content(parse: Parse, clause: Clause) -> bool:
    """Whether a clause after a noun says what that noun holds, as in `the rumour that Bo left`."""
    known, head, subject = parse.known, clause.anchor.head, clause.subject
    if parse.kinds[head] != "acl":
        return False
    if clause.link and not parse.phrase_at(clause.link[0], known.time_links):
        return True
    if subject is None or parse.has(subject, "PronType=Rel"):
        return False
    is_handled = parse.is_one_of(clause.head, known.handlings) and object_of(parse, clause) in (
        None,
        parse.opening(head),
    )
    return parse.is_one_of(parse.parents[head], known.content_nouns) and not is_handled


def of_content(parse: Parse, noun: int, holder: Clause | None) -> Sign:
    """Returns what a clause gets from a noun whose content it is, as in `the claim that`. `holder`
    is the clause that the noun is an argument of.
    """
    known = parse.known
    sign = (parse.look_up(noun, known.content_nouns) or OPEN)[0]
    negator = negative_start(parse, noun)
    if negator is not None or (holder and holder.head == noun and holder.negators):
        return Sign(OPEN, (noun,) if negator is None else (negator, noun))
    owners = [word for word in parse.children[noun] if parse.relations[word] == "nmod:poss"]
    for word in parse.dependents(noun, "amod"):
        if parse.look_up(word, known.verdicts) == FAILS:
            return Sign(FAILS, (word, noun))
    if holder and holder.head != noun and (verdict := parse.look_up(holder.head, known.verdicts)):
        if holder.negators or holder.modality or sign in FAILS + DENIES:
            return Sign(OPEN, (noun,))
        return Sign(
            verdict, (holder.head,), speaker_of(parse, holder) if verdict == DENIES else None
        )
    return Sign(GRANTED if sign == HOLDS else sign, (noun,), owners[0] if owners else None)
