"""An email's subject and body. A message that it quotes is never taken for its writer's words."""

import email
import re
from collections.abc import Iterator
from email.message import Message
from pathlib import Path

from srl_plugins.core import limits
from srl_plugins.formats.documents.blocks import Block, Role
from srl_plugins.formats.documents.left_out import LeftOut, Notice
from srl_plugins.formats.documents.mail import parts
from srl_plugins.formats.documents.mail.headers import POLICY, Envelope, decoded
from srl_plugins.formats.documents.mail.quoting import Quotations

# A header's later line that lacks its indent. The parser would take the rest for the body.
_UNFOLDED = re.compile(rb"\n(?=(?![!-9;-~]+:)\S.*\n[\w-]+:)")
_HEAD = re.compile(rb"(?:\S.*\n(?:[ \t]+\S.*\n)*)*")


def read(path: Path) -> Iterator[Block | LeftOut | Notice]:
    limits.check_size(path.stat().st_size, limits.MAX_COPIED_BYTES, "it is")
    content = path.read_bytes().removeprefix(b"\xef\xbb\xbf").lstrip()
    if (head := _HEAD.match(content)) and content[head.end() :].startswith((b"\n", b"\r\n")):
        content = _UNFOLDED.sub(b"\n ", head[0]) + content[head.end() :]
    return _message(email.message_from_bytes(content, policy=POLICY), is_enclosed=False)


def _message(message: Message, is_enclosed: bool) -> Iterator[Block | LeftOut | Notice]:
    """A message that `is_enclosed` in another is a quotation of its own sender."""
    envelope = Envelope.of(message)
    writer = envelope.sender if is_enclosed else None
    if envelope.subject:
        # After `Re:` or `Fwd:` come the words of whoever began the thread.
        speaker = "" if envelope.is_passed_on else writer
        yield Block(envelope.subject, Role.HEADING, quoted_from=speaker, date=envelope.date)
    for name in ("From", "To", "Cc", "Date"):
        if name in message:
            yield LeftOut(f"{name}: {decoded(message[name])}", "header")
    quotations = Quotations(envelope, writer, drops_answered=envelope.is_reply and not is_enclosed)
    for found in parts.body(message):
        if isinstance(found, Message):
            yield from _message(found, is_enclosed=True)
        elif isinstance(found, parts.Text):
            yield from quotations.blocks(found.lines)
        else:
            yield found
