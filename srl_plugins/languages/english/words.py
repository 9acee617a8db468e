"""Splits English into words as the Web Treebank does: `ca n't`, `well - known`, `e-mail`."""

import re
from collections.abc import Iterator

from srl_plugins.languages.english.abbreviations import SHORT_WORD, is_abbreviation
from srl_plugins.languages.english.dictionary import PREFIXES

# A longer run with no space stays one word. That bounds the work on any one run.
_LONGEST_RUN = 256
# All that is not space, punctuation or a symbol. Unlike \w, it has the marks that scripts need.
_LETTER = (
    r"[^\s!-/:-@\[-^`{-~\u00a1-\u00a9\u00ab\u00ac\u00ae-\u00b1\u00b4\u00b6-\u00b8\u00bb\u00bf\u00d7"
    r"\u00f7\u060c\u061b\u061f\u0964\u0965\u2010-\u2027\u2030-\u205e\u20a0-\u20cf\u2122\u2190-\u2bff"
    r"\u3001-\u3003\u3008-\u3011\uff01\uff08\uff09\uff0c\uff1a\uff1b\uff1f\U0001f000-\U0001faff]"
)
_ENDS = f"(?!{_LETTER})"


def _any(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


# These come before a name, and end no sentence.
TITLES = _any(
    "Adm Capt Cmdr Col Dr Drs Ft Gen Gov Hon Lt Maj Messrs Mr Mrs Ms Mt Pres Prof Rep Reps Rev Sen "
    "Sgt St v vs"
)
# These keep their full stop even before a capital, or at a sentence's end.
_ABBREVIATIONS = _any(
    "approx apr assn attn aug ave blvd bros calif cf co corp dec dept eg esp etc feb fla ft govt "
    "ie inc jan jr jul jun ltd nov oct rd sept sr thur thurs tue tues viz vs mr mrs dr"
)
# These are also words, so they are abbreviations only before a number.
_BEFORE_A_NUMBER = _any(
    "art ca ch chap eq ex ext fig figs fri mar mon no nos p para ref sat sec sep sun tel thu "
    "vol wed"
)
_PREFIXES = _any(" ".join(sorted(PREFIXES)))
_UNITS = _any("am pm k m b bn mm cm km kg mg ml g ft lb lbs oz mb gb tb hz mph")
_AUXILIARIES = _any("ai are ca could did do does had has have is should was were wo would")
# No possessive comes before these, so `its` and `your` stand for `it's` and `you're` there.
_AFTER_A_COPULA = _any(
    "a about all also always an at because been for going gonna just like my not on probably "
    "really so still that the this too up what where your"
)
_FILE_ENDINGS = _any("doc docx xls xlsx pdf ppt jpg gif txt htm html zip com")

_WORD = re.compile(
    "|".join(
        [
            r"""(?:(?i:https?|ftp)://|www\.)[^\s<>"“”]*[^\s<>"“”'’.,;:!?)\]]""",
            r"\w[\w.+-]*@\w+(?:[.-]\w+)*",
            rf"(?<!{_LETTER})[:;=]-?[()DP]{_ENDS}",
            # Words that the treebank cuts in two, and their second halves.
            rf"(?i:{_LETTER}+?(?=n['’]t{_ENDS})|n['’]t{_ENDS}|{_AUXILIARIES}(?=nt{_ENDS}))",
            rf"(?i:can(?=not{_ENDS})|(?:gon|wan)(?=na{_ENDS})|(?:got|out)(?=ta{_ENDS}))",
            rf"(?i:i(?=(?:m|ve){_ENDS})|(?:that|what|there)(?=s{_ENDS})|(?:you|they)(?=re{_ENDS}))",
            rf"(?i:(?:it(?=s\s)|you(?=r\s))(?=\w\s+{_AFTER_A_COPULA}(?![\w-])))",
            rf"(?i:(?:s?he|who|here)(?=s{_ENDS})|a(?=lot{_ENDS}))|Let(?=s\s+[a-z])",
            rf"[\w#~-]*\.(?i:{_FILE_ENDINGS}){_ENDS}(?![./@])",
            rf"(?i:['’`](?:s|m|d|re|ve|ll|em){_ENDS})|['’]\d\ds?{_ENDS}",
            # Words that keep their full stop.
            r"(?:[A-Za-z]\.){2,}(?!\.|[a-z])",
            rf"(?:(?:{TITLES}|(?i:{_ABBREVIATIONS})|Ph\.D|(?<=et )al)\.)"
            r"(?!\.|[a-z]|\s{0,9}$)",
            rf"(?i:{_BEFORE_A_NUMBER})\.(?=\s?\d)",
            # Telephone numbers, amounts with a unit, and other numbers and dates.
            rf"(?:\d-)?(?:\d{{3}}-){{1,2}}\d{{4}}{_ENDS}|\d\d?-\d\d?-\d{{2,4}}{_ENDS}",
            rf"\d{{5}}-\d{{4}}{_ENDS}|\d\d?-[A-Z][a-z]{{2}}-\d{{2,4}}{_ENDS}",
            rf"\d+(?:[.,:]\d+)*(?=(?i:{_UNITS}{_ENDS}|[ap]\.m))",
            rf"\d+(?:[.,:/]\d+)+{_ENDS}|(?<!\S)\.\d+|\d+['’]s{_ENDS}",
            rf"(?i:[a-z]/[a-z]{_ENDS}|w/(?:out)?{_ENDS})|[A-Z]{{1,3}}&[A-Z]{{1,3}}{_ENDS}|US\$",
            # A full stop or an apostrophe may be inside a word: `a.com`, `O'Neill`.
            rf"(?i:{_PREFIXES}[-‐‑](?={_LETTER}))*{_LETTER}+"
            rf"(?:\.(?=[a-z]{{2}}|\d|[A-Z]{_ENDS}|COM){_LETTER}+"
            rf"|['’](?!(?i:s|m|d|re|ve|ll){_ENDS}){_LETTER}+)*",
            # A footnote's mark, as in `closed.[2]`.
            r"(?<=[.,;:!?\]\"”])\[(?:\d{1,3}|[a-z])\]",
            r"[.!?…]+|([-*=+~#<>'’`])\1*",
            # An emoji keeps what modifies it, and those that it is joined to.
            r"\S(?:[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d\S)*",
        ]
    )
)
_RUN = re.compile(r"\S+")
# Most runs are a plain word. Those that may be cut in two, or that are not all letters, are not.
_PLAIN = re.compile(
    r"(?i:(?!\w*(?:nt|not|nna|tta)$|i(?:m|ve)$|(?:th|wh|you)\w*(?:s|re)$"
    r"|(?:it|s?he|here|let)s$|your$|alot$))[A-Za-z]+"
)


def word_offsets(text: str) -> Iterator[tuple[int, int]]:
    """Each word's place, as the bounds of a slice. Every character but space is in one word."""
    for run in _RUN.finditer(text):
        start, end = run.span()
        if end - start > _LONGEST_RUN or _PLAIN.fullmatch(run[0]):
            yield start, end
            continue
        while start < end:
            word = _WORD.match(text, start)
            assert word is not None
            if text.startswith(".", word.end()):
                short = SHORT_WORD.match(text, start)
                word = short if short and is_abbreviation(short) else word
            yield word.span()
            start = word.end()
