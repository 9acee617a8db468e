"""Tells whether a sentence is plainly in another language than the one that is expected.

Names, glosses and borrowed nouns turn up in any language, but small words such as `the` and `nicht`
do not. So names and glosses are left out, the library py3langid scores the letters of the rest, and
each small word adds to its language's score.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from srl_plugins.languages import ENGLISH, FOLDERS, Language, get_language
from srl_plugins.languages.english.dictionary import known_words
from srl_plugins.languages.listed import Listed

# The languages whose small words are listed.
KNOWN = (*FOLDERS, ENGLISH.code)
# So many characters of a text are looked at.
LONGEST = 3_000
# In log-probability: how much likelier another language must be, and what is added for each letter
# of a small word, and for each other word of English's dictionary.
MARGIN, _A_SMALL_LETTER, _A_KNOWN_WORD = 25, 8, 8
# Small words with so many letters between them may outvote all the other words.
_VOTING_LETTERS = 5
# One word alone may be a name. A long sentence has some small word.
_FEWEST_WORDS, _LONG_WORDS = 2, 8
# French and Dutch share many short words with English, but not so many.
_KNOWN_SHARE = 0.75
# A text with less lower case is in capitals, as a headline is. It is a list of names if its marks
# of punctuation stand closer than so many words.
_LOWER_SHARE, _NAME_WORDS = 0.1, 3
# In a script with no spaces, so many letters count as a word.
_LETTERS_A_WORD = 2
# A language is named only if it is so much likelier than the next, and 1 more for each word.
_NAMING_MARGIN = 5

_LATIN = "A-Za-zÀ-ÖØ-öø-ʯ\u0300-\u036fḀ-ỿ"
# Unlike `\w`, it takes in the vowel signs of scripts such as Hindi's.
_OTHER = r"[^\s\d\0-\u036f\u060c\u0964\u1e00-\u1eff\u2000-\u2bff\u3000-\u303f\uff00-\uff20]"
_WORD = re.compile(rf"[{_LATIN}]+(?:'[{_LATIN}]+)?|(?=\w){_OTHER}+")
_IS_LATIN = re.compile(f"[{_LATIN}]")
_UNSPACED = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")
_ADDRESS_OR_CODE = re.compile(r"(?<![!-~])(?=[!-~]*?(?:[/_@=\\]|[a-z]\.[a-z]))[!-~]+")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_CONTRACTION = re.compile(r"(?:n't|'(?:s|re|ve|ll|d|m))$")
_PARTICLES = frozenset("al bin da de del della der di do dos du el la las le los van von y".split())
# These languages have no list of small words, and share some with English.
_NEAR_ENGLISH = frozenset({"af", "da", "no", "sv"})
_SHARED_WORDS = frozenset("at by for her have i in is my of over to under was".split())
# Amharic and Hebrew are left out, since the library takes Tigrinya and Yiddish for them.
NAMES = dict(
    pair.split(":")
    for pair in """af:Afrikaans ar:Arabic az:Azerbaijani be:Belarusian bg:Bulgarian
    bn:Bengali ca:Catalan cs:Czech cy:Welsh da:Danish de:German el:Greek en:English eo:Esperanto
    es:Spanish et:Estonian eu:Basque fa:Persian fi:Finnish fr:French ga:Irish gl:Galician
    gu:Gujarati ha:Hausa hi:Hindi hu:Hungarian hy:Armenian id:Indonesian is:Icelandic
    it:Italian ja:Japanese ka:Georgian kk:Kazakh km:Khmer kn:Kannada ko:Korean la:Latin
    lt:Lithuanian lv:Latvian mk:Macedonian ml:Malayalam mn:Mongolian mr:Marathi mt:Maltese
    ne:Nepali nl:Dutch no:Norwegian pa:Punjabi pl:Polish pt:Portuguese ro:Romanian ru:Russian
    si:Sinhala sk:Slovak sl:Slovene sq:Albanian sv:Swedish sw:Swahili ta:Tamil te:Telugu
    th:Thai tl:Tagalog tr:Turkish uk:Ukrainian ur:Urdu uz:Uzbek vi:Vietnamese zh:Chinese""".split()
)
# The library's varieties that a text's letters cannot tell from a language.
_COUNTED_AS = {
    **{"ms": "id", "pcm": "en", "nb": "no", "nn": "no", "bs": "hr", "sr": "hr"},
    **{"ary": "ar", "arz": "ar", "wuu": "zh", "yue": "zh", "grc": "el"},
}
# The library's code for what is in no language.
_NO_LANGUAGE = "zxx"


@cache
def small_words(code: str) -> frozenset[str]:
    if code not in KNOWN:
        return frozenset()
    language = get_language(code)
    known = language.fact_words
    own = language.glosses if isinstance(language, Listed) else known.prepositions
    lists = (known.negators, known.negative_starts, known.modals, known.conjunctions)
    others = (known.first_persons, known.auxiliaries, map(str.lower, language.openers))
    return frozenset(own).union(*lists, *others)


def telling_words(text: str) -> list[str]:
    """Returns the words that show a sentence's language, in lower case: those of its main script,
    without its names, its addresses and what it has in brackets.
    """
    text = unicodedata.normalize("NFC", text[:LONGEST]).replace("’", "'")
    text = _ADDRESS_OR_CODE.sub(" ", text)
    words = _WORD.findall(_BRACKETS.sub(" ", text)) or _WORD.findall(text)
    lower = sum(len(word) > 1 and not word[0].isupper() for word in words)
    is_list = len(words) < _NAME_WORDS * (1 + sum(map(text.count, ",;")))
    if lower > _LOWER_SHARE * len(words) or (is_list and _small_count(words) < 2):
        words = _without_names(words)
    words = [word.lower() for word in words]
    return words if text.isascii() else _of_main_script(words)


def _without_names(words: list[str]) -> list[str]:
    kept: list[str] = []
    # How many were kept before the particles that follow a name, as `de la` may.
    before = None
    for at, word in enumerate(words):
        if not word[0].isupper():
            kept.append(word)
            before = before if word in _PARTICLES else None
        elif at == 0 and (len(words) == 1 or not words[1][0].isupper() or _small_count([word])):
            kept.append(word)
        else:
            del kept[len(kept) if before is None else before :]
            before = len(kept)
    return kept


def _of_main_script(words: list[str]) -> list[str]:
    latin = [word for word in words if _IS_LATIN.match(word)]
    other = [word for word in words if not _IS_LATIN.match(word)]
    # A lone letter may be a symbol, as in `IFN-γ`, and a long run may be one name.
    weight = sum(min(word_count([word]), 2) for word in other if len(word) > 1)
    return other if weight and weight > len(latin) + 2 * _small_count(latin) else latin


@cache
def _all_small_words() -> frozenset[str]:
    return frozenset(word for code in KNOWN for word in small_words(code) if len(word) > 1)


def _small_count(words: Iterable[str]) -> int:
    return sum(word.lower() in _all_small_words() for word in words)


def word_count(words: Iterable[str]) -> int:
    return sum(-(-len(word) // _LETTERS_A_WORD) if _UNSPACED.match(word) else 1 for word in words)


def language_scores(words: Sequence[str]) -> dict[str, float]:
    """Returns the log-probability of the words in each language that the library knows."""
    import py3langid

    scores: dict[str, float] = {}
    # It gives the likeliest first.
    for code, score in py3langid.rank(f" {' '.join(words)} "):
        scores.setdefault(_COUNTED_AS.get(code, code), score)
    scores.pop(_NO_LANGUAGE, None)
    return scores


def small_letters(words: Iterable[str], code: str) -> int:
    """Counts up to three letters of each of a language's small words among these. The shorter a
    word, the more languages have it by chance.
    """
    return sum(min(len(word), 3) for word in small_words(code) & _stems(words, code))


def _stems(words: Iterable[str], code: str) -> set[str]:
    return {_CONTRACTION.sub("", word) for word in words} if code == ENGLISH.code else set(words)


def support(words: Sequence[str], code: str, against: str | None = None) -> float:
    """Returns what the words add to a language's score."""
    if code == ENGLISH.code and against in _NEAR_ENGLISH:
        words = [word for word in words if word not in _SHARED_WORDS]
    known = _stems(words, code) & known_words() if code == ENGLISH.code else set()
    count = sum(len(word) > 3 for word in known - small_words(code))
    return _A_SMALL_LETTER * small_letters(words, code) + _A_KNOWN_WORD * count


def is_english(words: Sequence[str]) -> bool:
    """A quick look in the dictionary, which spares most English the library's load and time."""
    known = known_words()
    are_known = [word in known or _CONTRACTION.sub("", word) in known for word in words]
    # The first word may be a name.
    return any(sum(part) > _KNOWN_SHARE * len(part) for part in (are_known, are_known[1:]))


def is_unsupported(words: Sequence[str], code: str) -> bool:
    """Whether a long sentence has next to none of a language's words. It may then be in one that
    the library lacks, and so scores as low as all others.
    """
    return code in KNOWN and len(words) >= _LONG_WORDS and support(words, code) <= _A_SMALL_LETTER


def is_foreign(words: Sequence[str], expected: Language) -> bool | None:
    """Judges a sentence's `telling_words`. None says that they do not show which it is."""
    if expected is ENGLISH and is_english(words):
        return False
    if word_count(words) < _FEWEST_WORDS:
        return None
    scores, code = language_scores(words), _COUNTED_AS.get(expected.code, expected.code)
    best = max(scores, key=scores.__getitem__)
    if code not in scores or best == code or outvotes(words, code, best):
        return False
    lead = scores[best] - scores[code]
    if code in KNOWN:
        lead += support(words, best) - support(words, code, best)
    if lead > MARGIN or (expected is ENGLISH and is_unsupported(words, code)):
        return True
    return None if lead > 0 else False


def outvotes(words: Sequence[str], code: str, other: str) -> bool:
    """Whether the small words are plainly one language's, so that the rest are only borrowed from
    the other, as the dishes of a menu are.
    """
    count = small_letters(words, code)
    return other in KNOWN and count >= _VOTING_LETTERS and count > small_letters(words, other)


def language_name(words: Sequence[str]) -> str | None:
    """Returns None unless one language is plainly the likeliest."""
    scores = language_scores(words)
    best, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    is_clear = scores[best] - scores[second] > _NAMING_MARGIN + len(words)
    has_small_words = len(small_words(best).intersection(words)) > 1 + len(words) // 10
    return NAMES.get(best) if is_clear or has_small_words else None
