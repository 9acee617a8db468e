"""What a list of English words tells: whether a hyphen at a line's end only breaks a word."""

import gzip
from functools import cache
from pathlib import Path

# The treebank keeps these in one word with what follows their hyphen.
PREFIXES = frozenset(
    "anti arch bi co counter cross de e ex extra hyper inter intra macro mega micro mid mini mis "
    "multi neo non over pan para post pre pro pseudo quasi re semi socio sub super tri u ultra un "
    "uni vice x".split()
)
# As in `pre- and post-war`.
_AFTER_A_HANGING_HYPHEN = frozenset({"and", "or", "to", "nor"})


@cache
def known_words() -> frozenset[str]:
    """With their inflections. Only names have a capital."""
    packed = Path(__file__).with_name("word_list.txt.gz").read_bytes()
    return frozenset(gzip.decompress(packed).decode().split())


def is_word(word: str) -> bool:
    return word.lower() in known_words() or word.capitalize() in known_words()


def across_lines(first: str, second: str) -> str:
    """What stands between the letters before a line's last hyphen and those after it.

    Nothing, as in `pur-chase`; or the hyphen, as in `well-known`; or it and a space.
    """
    if len(first) == 1 or (second[0].isupper() and not (first + second).isupper()):
        return "-"
    if is_word(first + second):
        return ""
    if second in _AFTER_A_HANGING_HYPHEN and (is_word(first) or first.lower() in PREFIXES):
        return "- "
    if first.isupper() and second.islower():
        return "-"
    # A rare word may have halves that are words by chance, but then one of them is short.
    whole = first.lower() in PREFIXES or (is_word(first) and len(first) + len(second) > 5)
    return "-" if whole and second.lower() in known_words() and second != "ion" else ""
