"""Where English sentences end."""

import re
from collections.abc import Iterable, Iterator

from srl_plugins.core import limits
from srl_plugins.languages.english.abbreviations import OPENERS
from srl_plugins.languages.english.fact_words import FACT_WORDS
from srl_plugins.languages.english.words import TITLES

# An abbreviation keeps its full stop, so a word of these marks is an end.
_END = re.compile(r"[.!?…。！？]+")
_CLOSER = re.compile(r"""[.!?…。！？"'”’»)\]]+|\[\w{1,3}\]|[¹²³⁰-⁹†‡]+""")
_GOES_ON = re.compile(r"[,;:]")
_SMILEY = re.compile(r"[:;=]-?[()DP]")
_ABBREVIATION = re.compile(rf"(?!(?:{TITLES}|e\.g|i\.e|cf)\.$).*\w\.")
# No sentence or headline ends with one of these.
JOINING_WORDS = re.compile(rf"a|an|the|and|or|but|of|its|their|our|whose|than|{TITLES}\.")
_ITEM_NUMBER = re.compile(r"\d{1,3}")
# Who spoke, after a quotation that ends in `!` or `?`. No second quotation or clause follows it.
_SPEAKER = re.compile(
    r"(?:[A-Z][\w.'’-]*\s+){1,5}(?:\w+ly\s+)?(?:said|says|asked|asks|told|tells|wrote|added|cried|"
    r"shouted|yelled|replied|exclaimed|tweeted|demanded|whispered|screamed|called|answered|"
    r"declared|joked|wondered|muttered|snapped|insisted)\b(?![^.!?]{0,40}(?:\bthat\b|[,:]\s*[\"“]))"
    r"(?!\s+(?:he|she|it|they|we|I|nothing)\b)"
)
_LEGAL_FORM = re.compile(r"(?:Corp|Inc|Ltd|Co|Plc)\.")
_DAYS = frozenset("monday tuesday wednesday thursday friday saturday sunday".split())
# A name that opens a sentence. The group is all of it.
_NAME = re.compile(r"((?:[A-Z][a-z][\w'’-]*\s+){1,3})(?!(?:of|and|for|in|on|at|to)\b)[a-z]")


def sentences(text: str, words: Iterable[tuple[int, int]]) -> Iterator[list[tuple[int, int]]]:
    """Groups the places of the words of one paragraph."""
    offsets: list[tuple[int, int]] = []
    ending, quoted, last = "", False, ""
    for start, end in words:
        word = text[start:end]
        # With no space after the stop, a quote opens the next sentence if a word follows at once.
        opens = word in ('"', "'") and text[end : end + 1].isalnum()
        if ending and start == offsets[-1][1] and _CLOSER.fullmatch(word) and not opens:
            quoted = quoted or word[0] != "["
        elif word == "." and ending.endswith(".") and not quoted:
            # An ellipsis may be spaced.
            ending += word
        elif ending and not _SMILEY.fullmatch(word):
            # `"Why?" he asked` and `well ... maybe` go on.
            soft = quoted or ending[-1] == "…" or ending.endswith("..")
            is_told = quoted and ending[-1] in "!?" and word not in OPENERS
            is_told = is_told and _SPEAKER.match(text, start, start + 200) is not None
            if not (is_told or _GOES_ON.match(word) or (soft and word[0].islower())):
                yield offsets
                offsets = []
            ending, quoted = "", False
        elif not ending and (
            (word in OPENERS and _ABBREVIATION.fullmatch(last))
            or (_LEGAL_FORM.fullmatch(last) and _name_opens(text, offsets, start))
        ):
            yield offsets
            offsets = []
        numbers_an_item = len(offsets) == 1 and word == "." and _ITEM_NUMBER.fullmatch(last)
        if not ending and _END.fullmatch(word) and not numbers_an_item:
            ending = word
        offsets.append((start, end))
        limits.check_words(len(offsets))
        last = word
    if offsets:
        yield offsets


def _name_opens(text: str, before: list[tuple[int, int]], start: int) -> bool:
    """Whether the name after `Acme Corp.` is a new sentence's, and no title or day."""
    found = _NAME.match(text, start, start + 200)
    if not found or not any(text[first].islower() for first, _ in before):
        return False
    others = FACT_WORDS.titles | FACT_WORDS.name_endings | _DAYS
    return others.isdisjoint(found[1].lower().split())
