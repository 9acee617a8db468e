"""What is particular to a language."""

import re
from functools import cache
from importlib import import_module

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.errors import InputError
from srl_plugins.languages.english.language import English
from srl_plugins.languages.language import Language
from srl_plugins.languages.listed import Many

__all__ = ["ENGLISH", "FOLDERS", "MANY", "Language", "get_language", "predicate_kinds"]

ENGLISH = English(ENGLISH_CODE)
# The language of a model that knows English and all of `FOLDERS`. This is ISO's code for many.
MANY = Many("mul")
predicate_kinds = ENGLISH.predicate_kinds
# The other languages that have a folder. Its class has its name.
FOLDERS = {
    "cs": "czech",
    "nl": "dutch",
    "fi": "finnish",
    "fr": "french",
    "de": "german",
    "id": "indonesian",
    "it": "italian",
    "pl": "polish",
    "pt": "portuguese",
    "ru": "russian",
    "es": "spanish",
    "vi": "vietnamese",
}


def get_language(code: str) -> Language:
    if not (isinstance(code, str) and re.fullmatch("[a-z]{2,3}", code)):
        raise InputError(f"expected a language's ISO 639 code, such as 'fi', not {code!r:.60}")
    return _language(code)


@cache
def _language(code: str) -> Language:
    if folder := FOLDERS.get(code):
        return getattr(import_module(f"{__name__}.{folder}"), folder.title())(code)
    return {ENGLISH.code: ENGLISH, MANY.code: MANY}.get(code) or Language(code)
