"""Control characters, which are no words, and which a terminal would obey."""

import re

# What sets a terminal's colour, its cursor, its title or a link, as ECMA-48 has them.
_CODE = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\r\n]*(?:\x07|\x1b\\)|\x1b[()][0-B]"
CODES = re.compile(_CODE)
_CODED_WORD = re.compile(rf"(?=\x1b)(?:{_CODE})(?:{_CODE}|\S)*")
_LEADING_CODES = re.compile(rf"(?:{_CODE})*")
_LONE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f]")
# All but tabs and the ends of lines.
_OBEYED = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")


def without_codes(text: str) -> str:
    """Returns the text with spaces for its terminal codes and control characters, so that offsets
    still hold. Those within a word move to its end, and leave it whole.
    """

    def blanked(found: re.Match[str]) -> str:
        is_within = found.start() and not text[found.start() - 1].isspace()
        leading = _LEADING_CODES.match(found[0])
        indent = leading.end() if leading and not is_within else 0
        return (" " * indent + CODES.sub("", found[0])).ljust(len(found[0]))

    return _LONE.sub(" ", _CODED_WORD.sub(blanked, text)) if _LONE.search(text) else text


def harmless(text: str) -> str:
    """Returns the text with one character that a terminal only shows for each that it obeys."""
    return _OBEYED.sub(lambda found: "\n" if found[0] in "\r\v\f\x85" else "\ufffd", text)
