"""Tells a program's code from prose that is only set in the same type."""

import re

_WORD = re.compile(r"""[("“‘'\[]*[^\W\d_]+([-'’][^\W\d_]+)*[)"”’'\]]*[.,;:!?]*["”’')]*""")
_SENTENCE = re.compile(r"""[^\W\d_],? +\S*[\w%)][.!?]["”’')]*(\s|$)""")
# Operators, brackets, options, calls, paths and names such as `a_b`, `a.b` and `aB`.
_SIGN = re.compile(
    r"[={}<\\|`]|\w>|^--?[a-zA-Z]|\w\(\S|\w\[|[^\W_]_[^\W_]|[a-z]{2}\.[a-z]{2}|^[a-z]{2,}[A-Z]"
    r"|\);|::|^[$#]$|^[$#][a-zA-Z!(]|^[.~]*/\w|^/[*/]|\*/|&&|\+\+|->|>>>|\":"
)


def is_prose(text: str) -> bool:
    """Whether it is nearly all words, and has a sentence's end or is long."""
    tokens = text.split()
    words = sum(_WORD.fullmatch(token) is not None for token in tokens)
    signs = sum(_SIGN.search(token) is not None for token in tokens)
    has_sentence = _SENTENCE.search(text) is not None or words >= 12
    return has_sentence and words >= 0.6 * len(tokens) and signs <= 0.15 * len(tokens)


def is_code(text: str) -> bool:
    """Whether text in the type of code also has the signs of code."""
    tokens = text.split()
    signs = sum(_SIGN.search(token) is not None for token in tokens)
    return signs > 0.15 * len(tokens) and not (signs == 1 and _SENTENCE.search(text))
