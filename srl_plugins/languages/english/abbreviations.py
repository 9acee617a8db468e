"""Tells an abbreviation that no list has from a sentence's last word, by its shape and place."""

import re

from srl_plugins.languages.english.dictionary import is_word

# After an abbreviation, a capital may be a name's. These words are no part of one.
OPENERS = frozenset(
    "A After Also Although An And As At Because Before But For He Her His How However I If In It "
    "Its Later Many Meanwhile Most My Nothing Now On Our Please She Since So Some That The Their "
    "Then There These They This Those Today We What When Where While Who Why Yet You "
    "Your".split()
)
# These go on with a sentence as readily as they open one.
_LINKS = frozenset("And As At Before But For In On".split())
SHORT_WORD = re.compile(r"[A-Za-z]{1,7}\.(?=[,;:)]|\s+(\S+))")
_AFTER_A_NUMBER = re.compile(r"[\d¼-¾⅐-⅞]\s?$")
_VOWEL = re.compile("[aeiouyAEIOUY]")


def is_abbreviation(found: re.Match[str]) -> bool:
    """`found` is a match of `SHORT_WORD` in a paragraph."""
    text, word, following = found.string, found[0][:-1], found[1]
    before = text[max(found.start() - 2, 0) : found.start()]
    is_unspeakable = len(word) > 1 and not (_VOWEL.search(word) or word.isupper())
    if following is None:
        return text[found.end()] != ")" or is_unspeakable
    first = following[0]
    bare = re.split(r"\W", following)[0].capitalize()
    if first.isupper():
        # An initial, or a title such as `Sgt.`
        is_initial = len(word) == 1 and word.isupper() and word != "I"
        return bare not in OPENERS and (is_initial or (is_unspeakable and word.istitle()))
    if first == "&" or (first.isdigit() and len(word) == 1):
        return True
    if not (first.islower() or first.isdigit()) or bare in OPENERS - _LINKS:
        return False
    if is_unspeakable or (_AFTER_A_NUMBER.search(before) and len(word) <= 4):
        return first.islower() or is_unspeakable
    # One who starts sentences with capitals has not started one here.
    uses_capitals = not text.lstrip()[0].islower() and " i " not in text[:2000]
    is_cut_short = len(word) == 1 or not is_word(word) or (word.istitle() and len(word) <= 5)
    return first.islower() and uses_capitals and is_cut_short
