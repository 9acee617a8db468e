"""Why a draft is no statement: it would not read, or it means nothing without its text.

The rules are for a language whose words have a fixed order. The fact itself is always kept.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from srl_plugins.core.entities import Mention
from srl_plugins.core.facts import ASSERTED, Fact
from srl_plugins.languages import get_language
from srl_plugins.meaning.statements.draft import Draft, Sentence
from srl_plugins.meaning.statements.order import Places

# Under this confidence a fact is too often garbled, and under the second an apposition is.
_UNSURE, _UNSURE_APPOSITION = 0.33, 0.5
# A longer statement has mostly run on into another clause.
_MOST_WORDS = 70
_NOUNS = ("NOUN", "PROPN")


class Case(NamedTuple):
    """The draft has its names. `mentions` are by their heads."""

    fact: Fact
    sentence: Sentence
    draft: Draft
    places: Places
    mentions: Mapping[int, Mention]

    def is_name(self, at: int) -> bool:
        mention = self.mentions.get(at)
        is_put = at in self.draft.changed and mention is not None and mention.proper
        return is_put or self.sentence.tags[at] == "PROPN"


def is_doubted(case: Case) -> bool:
    """A duty, a ban or a right is worth stating even if it only says `you` or `it`."""
    rules = GARBLED if case.fact.norm else GARBLED + DEPENDENT
    return case.sentence.known.is_ordered and any(rule(case) for rule in rules)


# -- It would not read


def unsure(case: Case) -> bool:
    least = _UNSURE if case.places["relation"] else _UNSURE_APPOSITION
    return not case.fact.norm and (
        case.fact.confidence < least or len(case.draft.order) > _MOST_WORDS
    )


def breaks_off(case: Case) -> bool:
    """`agrees to work in accordance with` lacks a noun that came later, after an `and`."""
    sentence, order = case.sentence, case.draft.order
    conjunctions = get_language(sentence.annotation.language).fact_words.conjunctions
    for at in order:
        is_link = sentence.tags[at] in ("ADP", "SCONJ") or sentence.relations[at] == "case"
        if not is_link or sentence.tags[at] == "PART" or sentence.relations[at] == "compound:prt":
            continue
        after = at + 1 + (sentence.words[at + 1 : at + 2] == (",",))
        if after == len(sentence.words) or after in order:
            continue
        is_own = at in case.places["relation"]
        if sentence.lower(after) in (*conjunctions, ":") and not (is_own and case.fact.object):
            return True
        if at == order[-1] and not is_own and sentence.words[after] != ".":
            return True
    return sentence.words[-1] == ":" and len(sentence.words) - 2 in order and not case.fact.restated


def parted_preposition(case: Case) -> bool:
    """`send it to, or share it with, Al` reads only as a whole."""
    sentence, order = case.sentence, case.draft.order
    parted = [
        at
        for at, word in enumerate(sentence.words[1:])
        if word == "," and sentence.tags[at] == "ADP" and sentence.relations[at] != "compound:prt"
    ]
    links = [at for at in order if sentence.relations[at] == "cc" and sentence.words[at - 1] == ","]
    return order[-1] + 1 in parted or any(
        at in order and at + 1 in order and min(links, default=at + 3) > at + 2 for at in parted
    )


def half_a_word(case: Case) -> bool:
    """`REGN` is not `REGN-EB3`."""
    sentence, order = case.sentence, case.draft.order
    return any(
        (at - 1 in order) != (at + 1 in order)
        for at, word in enumerate(sentence.words[1:-1], 1)
        if word == "-" and sentence.is_joined[at] and sentence.is_joined[at + 1]
    )


def bare_verb(case: Case) -> bool:
    """`Al has said`, and the `You may buy` of `may buy or we may lend it`, lack an object."""
    sentence, verb = case.sentence, case.fact.predicate_index
    if case.fact.object or verb is None or case.fact.restated or case.draft.order[-1] != verb:
        return False
    is_listed = sentence.relations[verb + 1 : verb + 2] == ("cc",) and bool(case.fact.norm)
    is_inner = sentence.relations[verb].startswith(("parataxis", "acl"))
    return (is_listed or is_inner) and "Voice=Pass" not in sentence.features[verb]


def name_too_often(case: Case) -> bool:
    """`Al is sorry Al got caught`"""
    names = [word for at, word in case.draft.changed.items() if at in case.mentions]
    return len(set(names)) < len(names)


def bad_seam(case: Case) -> bool:
    """Words that were apart do not join: they are the same, or a colon parted them."""
    sentence, places = case.sentence, case.places
    for last, at in pairwise(case.draft.order):
        if at == last + 1:
            continue
        if sentence.lower(at) == sentence.lower(last):
            return True
        is_parted = at == last + 2 and sentence.words[last + 1] in (":", ";")
        is_listed = sentence.relations[at] == "cc" or sentence.words[at] == "("
        if is_parted and at in places["modifiers"] and not (is_listed or at in case.draft.before):
            return True
    return False


def loose_noun(case: Case) -> bool:
    """A modifier that is a bare noun, and no time or measure, belongs to some other word."""
    sentence, modifiers = case.sentence, case.places["modifiers"]
    for at in modifiers:
        is_top = sentence.parents[at] not in modifiers and sentence.tags[at] in (*_NOUNS, "NUM")
        is_marker = sentence.words[at - 1 : at + 2 : 2] == ("(", ")")
        if (
            is_top
            and not is_marker
            and sentence.relations[at] in ("conj", "dep", "list", "parataxis")
        ):
            return at - 1 not in case.draft.order or at - 1 in modifiers
    return False


def wish(case: Case) -> bool:
    """`May he rest in peace` does not say that he may."""
    subject, relation = case.places["subject"], case.places["relation"]
    is_inverted = subject and relation[1:] and relation[0] + 1 == subject[0] < relation[-1]
    return bool(is_inverted and case.fact.modality and not (case.fact.negated or case.fact.norm))


def unknown_source(case: Case) -> bool:
    """`According to you` and `According to his family` name no one. Nor is one named twice."""
    sentence, known = case.sentence, case.sentence.known
    if not (source := case.fact.attributed_name or case.fact.attributed_to):
        return False
    first = source.lower().split()[0]
    is_twice = known.source_marker in map(sentence.lower, case.draft.unquoted())
    # `Al claimed to have left` is reported by Al, and says so itself.
    is_own = any(sentence.words[at] == case.fact.stance_cue for at in case.places["relation"])
    is_twice |= is_own and case.fact.attributed_to == case.fact.subject
    return is_twice or source.lower() in known.unknowns | known.speakers or first in known.owners


def opens_with_aside(case: Case) -> bool:
    """`(HDT) bought it` and `During which time Al may go` have lost what came before them."""
    sentence, order = case.sentence, case.draft.order
    is_relative = sentence.tags[order[0]] == "ADP" and any(
        sentence.lower(at) in sentence.known.unknowns and "Dem" not in sentence.features[at]
        for at in order[1:2]
        if at not in case.draft.changed and "Prs" not in sentence.features[at]
    )
    return is_relative or any(sentence.words[at] == "(" for at in case.places["subject"][:1])


# -- It needs its text


def unnamed_pronoun(case: Case) -> bool:
    """Outside a quotation, a pronoun needs a name, or a noun before it that it can mean."""
    sentence, draft, known = case.sentence, case.draft, case.sentence.known
    subject = case.places["subject"]
    has_noun, core = False, (*subject, *case.places["object"])
    for at in draft.unquoted():
        has_noun = has_noun or sentence.tags[at] in _NOUNS or at in draft.changed
        if sentence.tags[at] != "PRON" or at in draft.changed or sentence.relations[at] == "expl":
            continue
        word, is_whole = sentence.lower(at), at in core and sentence.parents[at] not in core
        if word in known.speakers:
            return True
        features = sentence.features[at]
        if "PronType=Prs" not in features or "Reflex=Yes" in features:
            continue
        # `After his release, Al left`
        is_early = "Poss=Yes" in features and subject and at < subject[0]
        if is_whole or not (has_noun or is_early):
            return True
    return False


def points_back(case: Case) -> bool:
    """`these shocks`, `the latter` and `because of this` are in another sentence."""
    sentence, known, order = case.sentence, case.sentence.known, case.draft.order
    has_name = any(map(case.is_name, order))
    for at in case.draft.unquoted():
        word, parent = sentence.lower(at), sentence.parents[at]
        if word not in known.pointers or at in case.draft.changed or "Rel" in sentence.features[at]:
            continue
        if sentence.tags[at] in ("SCONJ", "ADP") or sentence.relations[at] in ("case", "expl"):
            continue
        # `this year`, `this Agreement` and `those who left` say which.
        is_told = any(sentence.parents[other] == at < other for other in order)
        is_time = parent in order and sentence.lower(parent) in known.periods
        is_term = parent in order and parent > at and sentence.words[parent].istitle()
        is_this = "PronType=Dem" in sentence.features[at] and sentence.tags[at] != "ADV"
        is_core = is_this and (at in case.places["subject"] or sentence.tags[at] == "PRON")
        if not (is_told or is_time or is_term) and (is_core or not has_name):
            return True
    return False


def which_one(case: Case) -> bool:
    """`the only state that allows it` does not say that `the only state` does, and `the man who
    left` names no one. Its own sentence's statement has the whole phrase.
    """
    sentence, subject = case.sentence, case.places["subject"]
    if not (subject and case.places["relation"]):
        return False
    verb = case.places["relation"][0]
    while verb >= 0 and sentence.relations[verb] in ("aux", "aux:pass", "cop", "advmod", "conj"):
        verb = sentence.parents[verb]
    if verb < 0 or sentence.relations[verb] in ("root", "ccomp", "parataxis"):
        return False
    if sentence.relations[verb].startswith("acl"):
        heads = (at for at in subject if sentence.parents[at] not in subject)
        return not any(case.is_name(at) or (at and sentence.words[at].istitle()) for at in heads)
    return subject[0] > 0 and not any(map(case.is_name, case.draft.order))


def known_from_before(case: Case) -> bool:
    """Later in a text, `The trophy was lost` is of one that it has mentioned, and so is `The second
    named Al`. `Police arrived` does not say where or when.
    """
    sentence, subject = case.sentence, case.places["subject"]
    if sentence.annotation.source.opens_document or not subject:
        return False
    is_filler = sentence.relations[subject[0]] == "expl"
    is_elliptical = all(sentence.tags[at] in ("DET", "ADJ", "NUM") for at in subject)
    if not is_filler and (is_elliptical or sentence.lower(subject[-1]) in sentence.known.pointers):
        return subject[-1] not in case.draft.changed
    if case.fact.attributed_name or any(map(case.is_name, case.draft.order)):
        return False
    is_definite = len(subject) <= 3 and "Definite=Def" in sentence.features[subject[0]]
    if is_definite:
        return not sentence.words[subject[-1]].istitle()
    is_past = any("Tense=Past" in sentence.features[at] for at in case.places["relation"][:1])
    is_placed = any(
        sentence.tags[at] == "NUM" or (at and sentence.words[at].istitle())
        for at in case.draft.order
    )
    return is_past and not is_placed


def bare_title(case: Case) -> bool:
    """`Walsh is Mayor` does not say of what, nor `Alien is the film` which."""
    sentence, target = case.sentence, case.places["object"]
    if case.places["relation"]:
        return False
    is_definite = "Definite=Def" in sentence.features[target[0]]
    is_owned = "Poss=Yes" in sentence.features[target[0]] and target[0] not in case.draft.changed
    is_vague = (is_definite or is_owned) and all(sentence.words[at].islower() for at in target[1:])
    return (
        case.fact.stance != ASSERTED
        or len(target) == 1
        or (is_vague and len(target) < 4)
        or not any(map(case.is_name, case.places["subject"]))
    )


def only_dates(case: Case) -> bool:
    """`when she was six` does not say that she is, or when."""
    sentence, relation = case.sentence, case.places["relation"]
    states = [sentence.parents[at] for at in relation if sentence.relations[at] == "cop"]
    links = get_language(sentence.annotation.language).fact_words.general_links
    return any(
        parent in states and sentence.lower(at) in links and sentence.relations[parent] == "advcl"
        for at, parent in enumerate(sentence.parents if states else ())
    )


GARBLED = (
    unsure,
    unknown_source,
    opens_with_aside,
    breaks_off,
    parted_preposition,
    half_a_word,
    bare_verb,
    name_too_often,
    bad_seam,
    loose_noun,
    wish,
    only_dates,
)
DEPENDENT = (unnamed_pronoun, points_back, which_one, known_from_before, bare_title)
