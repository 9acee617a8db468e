"""Tells when a text is plainly in another language than the one that is expected."""

import re
from collections.abc import Sequence

from srl_plugins.languages.language import Language

# A text with fewer words may be a name, a title or a motto. In a script with no spaces, so many
# letters count as a word.
_FEWEST_WORDS, _LETTERS_A_WORD = 6, 2
_LONGEST = 2_000
# The other language is so much likelier, in log-probability.
MARGIN = 25
_WORD = re.compile(r"[^\W\d_]{2,}")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")
NAMES = dict(
    pair.split(":")
    for pair in """af:Afrikaans am:Amharic ar:Arabic az:Azerbaijani be:Belarusian bg:Bulgarian
    bn:Bengali bs:Bosnian ca:Catalan cs:Czech cy:Welsh da:Danish de:German el:Greek en:English
    es:Spanish et:Estonian eu:Basque fa:Persian fi:Finnish fr:French ga:Irish gl:Galician
    gu:Gujarati he:Hebrew hi:Hindi hr:Croatian hu:Hungarian hy:Armenian id:Indonesian is:Icelandic
    it:Italian ja:Japanese ka:Georgian kk:Kazakh km:Khmer kn:Kannada ko:Korean la:Latin
    lt:Lithuanian lv:Latvian mk:Macedonian ml:Malayalam mn:Mongolian mr:Marathi ms:Malay mt:Maltese
    ne:Nepali nl:Dutch no:Norwegian pa:Punjabi pl:Polish pt:Portuguese ro:Romanian ru:Russian
    si:Sinhala sk:Slovak sl:Slovene sq:Albanian sr:Serbian sv:Swedish sw:Swahili ta:Tamil te:Telugu
    th:Thai tl:Tagalog tr:Turkish uk:Ukrainian ur:Urdu uz:Uzbek vi:Vietnamese zh:Chinese""".split()
)
# A short text cannot tell these from each other.
_KIN = [set(group.split()) for group in ("bs hr sr", "id ms", "da no", "cs sk", "es gl pt")]


def foreign_language(words: Sequence[str], expected: Language) -> str | None:
    """Returns the name of the words' language, if that is surely not the expected one."""
    if expected.code not in NAMES:
        return None
    # Names have capitals in any language, and say nothing of the text around them.
    common = [word for word in words[:_LONGEST] if _WORD.fullmatch(word) and not word[0].isupper()]
    if expected.knows_most(common):
        return None
    text = " ".join(words)[:_LONGEST]
    count = len(_WORD.findall(text)) + len(_UNSPACED.findall(text)) // _LETTERS_A_WORD
    if count < _FEWEST_WORDS or (len(common) < 3 and not _UNSPACED.search(text)):
        return None
    scores = language_scores(text)
    best = max(scores, key=scores.__getitem__)
    is_kin = any({best, expected.code} <= group for group in _KIN)
    return NAMES[best] if scores[best] - scores[expected.code] > MARGIN and not is_kin else None


def language_scores(text: str) -> dict[str, float]:
    """Returns the log-probability of the text in each language of `NAMES`."""
    import py3langid

    return {code: score for code, score in py3langid.rank(text) if code in NAMES}
