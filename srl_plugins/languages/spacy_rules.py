"""Splits raw text by spaCy's rules for its language. They need no trained pipeline."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from srl_plugins.core import limits
from srl_plugins.core.documents import Offsets
from srl_plugins.core.errors import InputError
from srl_plugins.core.system import extras

# spaCy reads a text whole. It gets so many characters at a time, so that a limit stops it early.
_STRETCH = 10_000


def _check_installed() -> None:
    if advice := extras.advice("spacy", {"spacy": "spacy"}):
        raise extras.MissingLibrary(f"raw text in a language other than English {advice}")


def check_code(code: str) -> None:
    _check_installed()
    from spacy.util import get_lang_class

    try:
        get_lang_class(code)
    except ImportError:
        raise InputError(
            f"spaCy has no rules for the language {code!r}. Give its ISO 639 code, such as 'fi', "
            "or 'xx' for rules that suit most languages"
        ) from None


@cache
def _tokenizer(code: str) -> Any:
    _check_installed()
    import spacy

    try:
        return spacy.blank(code).tokenizer
    except ImportError as error:
        raise InputError(f"raw text in {code!r} cannot be split: {error}") from None


def word_offsets(code: str, text: str) -> Iterator[tuple[int, int]]:
    start = 0
    while start < len(text):
        end = start + _STRETCH
        if end < len(text):
            end = max(text.rfind(mark, start, end) for mark in " \n。") + 1 or end
        for token in _tokenizer(code)(text[start:end]):
            if not token.is_space:
                yield start + token.idx, start + token.idx + len(token)
        start = end


def sentences(text: str, words: Iterable[tuple[int, int]]) -> Iterator[Offsets]:
    """As spaCy's sentencizer does, but an opening quote goes with the sentence that it opens."""
    _check_installed()
    from spacy.lang.lex_attrs import is_punct
    from spacy.pipeline import Sentencizer

    stops, ended = frozenset(Sentencizer.default_punct_chars), False
    offsets: Offsets = []
    for start, end in words:
        word = text[start:end]
        if ended and word not in stops and not (is_punct(word) and start == offsets[-1][1]):
            yield offsets
            offsets, ended = [], False
        ended |= word in stops
        offsets.append((start, end))
        limits.check_words(len(offsets))
    if offsets:
        yield offsets
