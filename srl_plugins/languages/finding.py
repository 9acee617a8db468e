"""Finds which of a many-language model's languages a text is in."""

from collections.abc import Sequence

from srl_plugins.core.errors import InputError
from srl_plugins.languages import ENGLISH, MANY, Language, get_language
from srl_plugins.languages.telling import (
    KNOWN,
    LONGEST,
    MARGIN,
    is_english,
    is_unsupported,
    language_scores,
    outvotes,
    small_words,
    support,
    telling_words,
    word_count,
)

# A document's language is found from so many characters at its start.
OPENING = LONGEST
# A paragraph with fewer telling words may be a name or a title.
_FEWEST_WORDS = 4
# The library takes a language that it lacks for the nearest. So a text of so many words must have
# this share of a language's small words, unless each word makes it so much likelier than any other.
_CONFIRMING_WORDS, _SMALL_SHARE, _LEAD_A_WORD = 50, 0.04, 2


def find_language(text: str, around: Language | None = None) -> Language:
    """Returns `MANY` if it is surely none that is known. A part of a document is in the language
    `around` it, unless it is surely in another.
    """
    words = telling_words(text)
    if around and word_count(words) < _FEWEST_WORDS:
        return around
    return language_of(words, around)


def language_of(words: Sequence[str], around: Language | None = None) -> Language:
    """As `find_language`, for a text's `telling_words`."""
    if not words:
        return around or ENGLISH
    scores = language_scores(words)
    helped = {code: scores[code] + support(words, code) for code in KNOWN}
    best = max(helped, key=helped.__getitem__)
    if outvotes(words, ENGLISH.code, best):
        best = ENGLISH.code
        helped[best] = max(helped.values())
    if _is_unknown(words, scores, best, -MARGIN if around is MANY else MARGIN):
        return MANY
    if around and around is not MANY and helped[best] - helped[around.code] <= MARGIN:
        return around
    return get_language(best)


def _is_unknown(words: Sequence[str], scores: dict[str, float], best: str, margin: float) -> bool:
    """Small words are no help against an unknown language, since a near one shares them. But
    English borrows from all, and needs them.
    """
    if best == ENGLISH.code and is_english(words):
        return False
    other = max((code for code in scores if code not in KNOWN), key=scores.__getitem__)
    lead = scores[other] - max(scores[code] for code in KNOWN)
    if lead - (support(words, best, other) if best == ENGLISH.code else 0) > margin:
        return True
    if lead > 0 and is_unsupported(words, best):
        return True
    small = sum(len(word) > 1 and word in small_words(best) for word in words)
    is_confirmed = small >= _SMALL_SHARE * len(words) or -lead >= _LEAD_A_WORD * len(words)
    return len(words) >= _CONFIRMING_WORDS and not is_confirmed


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
