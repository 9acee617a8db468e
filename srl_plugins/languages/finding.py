"""Finds which of a many-language model's languages a text is in."""

import re
from functools import cache

from srl_plugins.core.errors import InputError
from srl_plugins.languages import ENGLISH, FOLDERS, MANY, Language, get_language
from srl_plugins.languages.listed import Listed
from srl_plugins.languages.telling import MARGIN, NAMES, language_scores

KNOWN = (*FOLDERS, ENGLISH.code)
# A document's language is found from so many characters at its start.
OPENING = 3_000
# Each small word that a language's folder lists adds this much to its score. It tells most in a
# short text.
_A_WORD = 4.0
# Malay is too near to Indonesian to be told from it.
_COUNTED_AS = {"ms": "id"}
# A paragraph with fewer words in lower case may be a name or a title.
_FEWEST_WORDS = 4
_WORD = re.compile(r"[^\W\d_]+")


@cache
def _small_words(code: str) -> frozenset[str]:
    language = get_language(code)
    known = language.fact_words
    own = language.glosses if isinstance(language, Listed) else known.prepositions
    lists = (known.negators, known.negative_starts, known.modals, known.conjunctions)
    others = (known.first_persons, known.auxiliaries, map(str.lower, language.openers))
    return frozenset(own).union(*lists, *others)


def _scores(text: str) -> dict[str, float]:
    scores = language_scores(text)
    for code, same in _COUNTED_AS.items():
        scores[same] = max(scores[same], scores.pop(code))
    return scores


def find_language(text: str, around: Language | None = None) -> Language:
    """Returns `MANY` if it is surely none that is known. A part of a document is in the language
    `around` it, unless it is surely in another.
    """
    words = _WORD.findall(text := text[:OPENING])
    if around and sum(not word[0].isupper() for word in words) < _FEWEST_WORDS:
        return around
    scores, lower = _scores(text), {word.lower() for word in words}
    helped = {code: scores[code] + _A_WORD * len(lower & _small_words(code)) for code in KNOWN}
    best = max(helped, key=helped.__getitem__)
    lead = max(scores[code] for code in scores if code not in KNOWN) - max(
        scores[code] for code in KNOWN
    )
    if lead > (-MARGIN if around is MANY else MARGIN):
        return MANY
    if around and around is not MANY and helped[best] - helped[around.code] <= MARGIN:
        return around
    return get_language(best)


def codes_of(own: str) -> list[str]:
    """Returns the languages that a model of its `own` language knows."""
    return sorted(KNOWN) if own == MANY.code else [own]


def chosen_language(own: str, code: str | None) -> Language:
    """Returns the language that a user names for a model of its `own` language, or else that."""
    if not code or code == own:
        return get_language(own)
    language = get_language(code)
    if code in codes_of(own):
        return language
    known = ", ".join(codes_of(own))
    advice = ". The ready model `xx` knows it" * (code in KNOWN)
    raise InputError(f"the model does not know the language {code!r}, but only {known}{advice}")


def unknown_name(text: str) -> str:
    """Returns the name of the likeliest language that is not known."""
    scores = _scores(text[:OPENING])
    return NAMES[max((code for code in scores if code not in KNOWN), key=scores.__getitem__)]
