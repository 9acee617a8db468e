"""What is particular to a language."""

import re

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.errors import InputError
from srl_plugins.languages.english.language import English
from srl_plugins.languages.language import Language

__all__ = ["ENGLISH", "Language", "get_language", "predicate_kinds"]

ENGLISH = English(ENGLISH_CODE)
predicate_kinds = ENGLISH.predicate_kinds


def get_language(code: str) -> Language:
    if not (isinstance(code, str) and re.fullmatch("[a-z]{2,3}", code)):
        raise InputError(f"expected a language's ISO 639 code, such as 'fi', not {code!r:.60}")
    return ENGLISH if code == ENGLISH.code else Language(code)
