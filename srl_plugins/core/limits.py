"""The largest input that is read. Each limit is far above real use, and bounds time and memory."""

from srl_plugins.core.errors import InputError

MAX_WORDS = 5_000
# Also bounds a sentence that takes several lines. A prediction repeats the sentence for each verb,
# so that of a 2,000-word sentence is a line of several megabytes.
MAX_LINE_BYTES = 16 * 2**20
MAX_TREE_DEPTH = 1_000


def check_words(count: int) -> None:
    if count > MAX_WORDS:
        raise InputError(f"the sentence has more than {MAX_WORDS:,} words, the limit; split it")


def check_bytes(count: int, what: str) -> None:
    if count > MAX_LINE_BYTES:
        raise InputError(f"{what} is longer than {MAX_LINE_BYTES:,} bytes, the limit")


def check_depth(depth: int) -> None:
    if depth > MAX_TREE_DEPTH:
        raise InputError(f"brackets are nested more than {MAX_TREE_DEPTH:,} deep, the limit")
