"""The largest input that is read. Each limit is far above real use, and bounds time and memory."""

from srl_plugins.core.errors import InputError

MAX_WORDS = 5_000
# Also bounds a sentence that takes several lines, a table's row and a string.
MAX_LINE_BYTES = 16 * 2**20
# A line that `srl label` wrote repeats its sentence for each verb.
MAX_RESULT_BYTES = 2**31
# A JSON file that is not JSON lines is read whole.
MAX_JSON_BYTES = 2**28
# Of a tree's brackets, and of HTML's elements.
MAX_TREE_DEPTH = 1_000
# Markdown and HTML are parsed whole.
MAX_MARKUP_BYTES = 2**25
# A Word file or a workbook, without its pictures.
MAX_UNPACKED_BYTES = 2**28
# A document that comes from a pipe or from gzip is copied to a temporary file.
MAX_COPIED_BYTES = 2**29
# For the process that parses documents. The time is the processor's, and is for any one block.
MAX_READER_BYTES = 2**31
READER_SECONDS, READER_SECONDS_A_MIB, MAX_READER_SECONDS = 10, 5, 120


def check_words(count: int) -> None:
    if count > MAX_WORDS:
        raise InputError(f"the sentence has more than {MAX_WORDS:,} words, the limit; split it")


def check_bytes(count: int, what: str) -> None:
    if count > MAX_LINE_BYTES:
        raise InputError(f"{what} is longer than {MAX_LINE_BYTES:,} bytes, the limit")


def is_result(line: str) -> bool:
    """Whether a line, of which this may be the start, has the longer limit."""
    return line.startswith('{"') and '"verbs": [{"verb": ' in line


def check_line(line: str) -> None:
    size = len(line.encode(errors="replace"))
    if size > MAX_LINE_BYTES and not (is_result(line) and size <= MAX_RESULT_BYTES):
        check_bytes(size, "the line")


def check_size(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(f"{what} more than {limit >> 20:,} MiB, the limit")


def check_depth(depth: int, what: str = "brackets") -> None:
    if depth > MAX_TREE_DEPTH:
        raise InputError(f"{what} are nested more than {MAX_TREE_DEPTH:,} deep, the limit")
