"""The parts of a message's body, chosen as RFC 2046 says, and their text as lines."""

import re
from collections.abc import Iterable, Iterator
from email.message import Message
from typing import NamedTuple, cast

from srl_plugins.core.errors import InputError
from srl_plugins.core.system import extras
from srl_plugins.formats.documents import html
from srl_plugins.formats.documents.blocks import Block
from srl_plugins.formats.documents.left_out import LeftOut, Notice
from srl_plugins.formats.documents.mail.headers import ADDRESS, decoded
from srl_plugins.formats.documents.wrapping import has_stop

# `>From` is a mailbox's escape, `>5` and `>=` are comparisons, and `>>> Bo >>>` names a sender.
_MARKS = re.compile(r" {0,3}(?!>(?:From |[=$£€\d]|>> [^>].* >>>\s*$))(?:> *(?=>))*> ?")
# A bar, or initials as in `BL>`, marks a quotation only once it has come after a sender's address.
_OTHER_MARK = re.compile(r"\s*(\||[A-Za-z]{1,8}>)(?: |$)")
_WRITES = re.compile(rf"<{ADDRESS.pattern}> \w+:$")
# Mail programs wrap a quoted line of this length again, and may put no mark before its rest.
_REWRAPPED = 60


class Line(NamedTuple):
    text: str
    # How many `>` it had, and how many `blockquote` elements it is in.
    marks: int
    # The block that it is a line of, and that block's number, which a blank line also raises.
    block: Block
    paragraph: int

    @property
    def depth(self) -> int:
        return self.marks + self.block.quote_depth


class Text(NamedTuple):
    """A part that holds text. None of its lines is blank."""

    lines: list[Line]


# A `Message` is one that is enclosed whole.
Found = Text | Message | LeftOut | Notice


def body(part: Message) -> Iterator[Found]:
    kind, inner = part.get_content_type(), _inner(part)
    # A message that is encoded as a file would be is not parsed.
    if kind == "message/rfc822" and part.get("content-transfer-encoding", "").lower() != "base64":
        yield from inner
    elif part.get_content_disposition() == "attachment" or kind.startswith("message/"):
        yield _passed_over(part)
    elif kind == "multipart/alternative" and inner:
        yield from _last_readable(inner)
    elif inner:
        for child in inner:
            yield from body(child)
    elif kind == "text/html":
        yield from _page(_text(part))
    elif kind == "text/plain":
        yield Text(_lines([Block(_unflowed(_text(part), part))]))
    else:
        yield _passed_over(part)


def _inner(part: Message) -> list[Message]:
    return cast(list[Message], part.get_payload()) if part.is_multipart() else []


def _passed_over(part: Message) -> Notice:
    name = decoded(part.get_filename() or part.get_content_type())
    return Notice(f"passed over the attachment {name:.200}. Save it as a file")


def _last_readable(alternatives: list[Message]) -> Iterator[Found]:
    """The last one is the most faithful. The attachments of the others are named too."""
    chosen: list[Found] = []
    faults = []
    for alternative in reversed(alternatives):
        try:
            found = list(body(alternative))
        except (InputError, extras.MissingLibrary) as fault:
            faults.append(fault)
            continue
        if any(isinstance(piece, Text) and piece.lines for piece in found):
            chosen = found
            break
    if faults and not chosen:
        raise faults[0]
    if faults:
        yield Notice(f"read a plainer form of the message, since {faults[0]}")
    yield from chosen
    named = (
        _passed_over(part)
        for alternative in alternatives
        for part in alternative.walk()
        if (part.get_filename() or part.get_content_disposition() == "attachment" or not chosen)
        and part.get_content_maintype() not in ("multipart", "message")
        and (part.get_content_type() not in ("text/plain", "text/html") or part.get_filename())
    )
    yield from (notice for notice in dict.fromkeys(named) if notice not in chosen)


def _text(part: Message) -> str:
    """A charset's label means what it means on the web. With none, a part is UTF-8."""
    import webencodings

    charset, content = part.get_content_charset() or "utf-8", part.get_payload(decode=True)
    try:
        return re.sub(r"\r\n?", "\n", webencodings.decode(content, charset, "strict")[0])
    except LookupError:
        raise InputError(f"its text is in an unknown encoding, {charset!r:.50}") from None
    except UnicodeError:
        raise InputError(f"its text is not in {charset}, the encoding that it names") from None


def _page(page: str) -> Iterator[Text | LeftOut]:
    if advice := extras.advice("documents", html.LIBRARIES):
        raise extras.MissingLibrary(f"an email in HTML {advice}")
    found = list(html.blocks_of(page, whole_page=False))
    yield Text(_lines(piece for piece in found if isinstance(piece, Block)))
    yield from (piece for piece in found if isinstance(piece, LeftOut))


def _unflowed(text: str, part: Message) -> str:
    """In RFC 3676's format, a line that ends in a space goes on in the next of the same depth."""
    if str(part.get_param("format")).lower() != "flowed":
        return text
    joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
    pieces: list[str] = []
    flowing = None
    for line in text.split("\n"):
        marks = line[: len(line) - len(line.lstrip(">"))]
        rest = line[len(marks) :].removeprefix(" ")
        goes_on = marks == flowing and rest.strip() and rest != "-- "
        pieces.append(joint if goes_on else f"\n{marks} " if marks else "\n")
        pieces.append(rest.removesuffix(" "))
        flowing = marks if rest.endswith(" ") and rest.strip() not in ("", "--") else None
    return "".join(pieces)


def _lines(blocks: Iterable[Block]) -> list[Line]:
    lines: list[Line] = []
    paragraph, other_marks = 0, set()
    for block in blocks:
        paragraph += 1
        for typed in block.text.split("\n"):
            marks = found[0] if (found := _MARKS.match(typed)) else ""
            count = marks.count(">")
            if other := _OTHER_MARK.match(typed):
                if lines and _WRITES.search(lines[-1].text[-200:]):
                    other_marks.add(other[1])
                marks, count = (other[0], 1) if other[1] in other_marks else ("", 0)
            if (text := typed[len(marks) :].rstrip()).strip():
                lines.append(Line(text, count, block, paragraph))
            else:
                paragraph += 1
    for at in range(1, len(lines) - 1):
        if _is_rewrapped(*lines[at - 1 : at + 2]):
            lines[at] = lines[at]._replace(marks=lines[at - 1].marks)
    return lines


def _is_rewrapped(before: Line, line: Line, after: Line) -> bool:
    """Whether a line between two quoted ones only ends the first of them."""
    is_between = line.marks < min(before.marks, after.marks) and before.paragraph == after.paragraph
    is_cut = len(before.text) >= _REWRAPPED and not has_stop(before.text)
    return is_between and is_cut and line.text[0].islower()
