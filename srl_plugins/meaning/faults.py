"""Keeps a fault in the rules from costing more than the sentence that met it."""

import logging
import os
from collections.abc import Callable
from typing import TypeVar

from srl_plugins.core.annotation import Annotation

T = TypeVar("T")
# If the environment has this variable, a fault raises. The tests and the benchmarks set it.
STRICT = "SRL_STRICT"
_SHOWN_CHARACTERS = 60

logger = logging.getLogger(__name__)


def contained(rule: Callable[[Annotation], T], annotation: Annotation, fallback: T) -> T:
    """Returns what the rule gives for a sentence. If the rule fails, this logs the sentence's
    place as a warning, which goes to standard error by default, and returns `fallback`.
    """
    try:
        return rule(annotation)
    except Exception as error:
        if os.environ.get(STRICT) or isinstance(error, MemoryError):
            raise
        logger.warning(
            "%s lost its facts to a fault in srl_plugins (%r). Set %s=1 to see where.",
            _place(annotation),
            error,
            STRICT,
        )
        return fallback


def _place(annotation: Annotation) -> str:
    source = annotation.source
    numbers = {"page": source.page, "line": source.line, "sentence": source.sentence_number}
    parts = [source.document, *(f"{name} {number}" for name, number in numbers.items() if number)]
    text = annotation.text or " ".join(annotation.words)
    return ", ".join([*filter(None, parts), repr(text[:_SHOWN_CHARACTERS])])
