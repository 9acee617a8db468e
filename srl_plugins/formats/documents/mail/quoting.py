"""Tells whose words each line of a mail is.

A quoted message is left out only where the mail is plainly a reply to it. Anywhere else it is kept,
as a quotation of its own sender, so that a wrong guess loses nothing and asserts nothing.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from srl_plugins.formats.documents.blocks import Block, Role
from srl_plugins.formats.documents.left_out import LeftOut
from srl_plugins.formats.documents.mail.headers import Envelope
from srl_plugins.formats.documents.mail.openings import Opening, opening_at
from srl_plugins.formats.documents.mail.parts import Line

_ANSWERED, _HEADER = "quoted reply", "header of a quoted message"

# The writer says that their answers stand within the quoted message.
_WITHIN = re.compile(r"(?i)\b(in-?line|below|in (red|blue|green|bold|caps|capitals))\b")


class _Voice(NamedTuple):
    # None for the mail's own writer, and empty where the mail does not say.
    sender: str | None
    date: str | None = None
    # Why its lines are left out, if they are.
    reason: str | None = None


class Quotations:
    """It is given the parts of one message's body in order."""

    def __init__(self, envelope: Envelope, writer: str | None, drops_answered: bool) -> None:
        self._envelope, self._drops_answered = envelope, drops_answered
        self._writer = _Voice(writer, envelope.date)
        # Who last spoke at each depth of quotation. An answer between two quotations ends neither.
        self._voices = {0: self._writer}

    def blocks(self, lines: list[Line]) -> Iterator[Block | LeftOut]:
        # Nothing shows that a later part goes on with a quotation that had no marks.
        self._voices[0] = self._voices[0]._replace(reason=None)
        voiced = zip(lines, self._voices_of(lines), strict=True)
        for (voice, _), run in groupby(voiced, _paragraph):
            paragraph = [line for line, _ in run]
            text, block = "\n".join(line.text for line in paragraph).strip(), paragraph[0].block
            if voice.reason:
                yield LeftOut(text, voice.reason)
                continue
            if block.role is Role.ITEM and not block.text.startswith(paragraph[0].text):
                block = block._replace(role=Role.ASIDE, number="")
            yield block._replace(text=text, quoted_from=voice.sender, date=voice.date)

    def _voices_of(self, lines: list[Line]) -> Iterator[_Voice]:
        at = 0
        # Whether the line before says who speaks next.
        is_opened = False
        while at < len(lines):
            line = lines[at]
            if at and not is_opened and _leads_in(lines[at - 1], line):
                self._forget(lines[at - 1].depth + 1)
            around = self._voice_at(line)
            opening = opening_at(lines, at, self._envelope)
            if opening is None:
                yield around
            else:
                yield from [self._open(opening, lines, at, around)] * opening.length
            at += opening.length if opening else 1
            is_opened = opening is not None

    def _open(self, opening: Opening, lines: list[Line], at: int, around: _Voice) -> _Voice:
        """Gives what follows the opening to its sender. Returns the voice of its own lines."""
        is_own = around == self._writer and opening.sender == self._envelope.sender != ""
        if is_own and not opening.is_sure:
            return around
        following = lines[min(at + opening.length, len(lines) - 1)]
        depth = max(lines[at].depth, following.depth)
        is_answered = self._drops_answered and opening.is_sure and opening.is_in_thread
        voice = _Voice(opening.sender, opening.date)
        is_unmarked = is_answered and depth == 0 and around == self._writer
        if is_unmarked and any(_WITHIN.search(line.text) for line in lines[:at]):
            # No mark tells the answers from what they answer.
            voice, is_answered = _Voice(""), False
        reason = around.reason or (_ANSWERED if is_answered else None)
        self._forget(depth)
        voice = self._voices[depth] = voice._replace(reason=reason)
        return voice._replace(reason=reason or _HEADER) if opening.is_sure else voice

    def _forget(self, depth: int) -> None:
        self._voices = {outer: voice for outer, voice in self._voices.items() if outer < depth}

    def _voice_at(self, line: Line) -> _Voice:
        if line.depth in self._voices:
            return self._voices[line.depth]
        outer = self._voices[max(depth for depth in self._voices if depth < line.depth)]
        # A `blockquote` that nothing opens may only be the writer's indent.
        is_answered = self._drops_answered and line.marks > 0 and outer == self._writer
        return _Voice("", reason=outer.reason or (_ANSWERED if is_answered else None))


def _leads_in(before: Line, line: Line) -> bool:
    """Whether a line such as `The lease says:` starts a quotation of someone new."""
    return line.depth > before.depth and before.text.endswith(":")


def _paragraph(voiced: tuple[Line, _Voice]) -> tuple[_Voice, tuple[int, int] | None]:
    line, voice = voiced
    return voice, None if voice.reason else (line.paragraph, line.depth)
