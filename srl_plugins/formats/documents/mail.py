"""An email's subject and body, without the messages that it quotes."""

import email
import email.policy
import re
from collections.abc import Iterator
from email.message import EmailMessage, MIMEPart
from pathlib import Path

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError
from srl_plugins.core.system import extras
from srl_plugins.formats.documents import html
from srl_plugins.formats.documents.blocks import Block, Role
from srl_plugins.formats.documents.left_out import LeftOut, Notice

_QUOTED = "quoted reply"
# What mail programs write before a quotation. After the first kind, the rest is all quoted.
_ORIGINAL = re.compile(
    r"(?im)^(-{2,} ?original message ?-{2,}\s*$|(_{10,}\s*\n)?from: .*\nsent: .*\nto: )"
)
_WROTE = re.compile(r"(?m)^(On .{5,200}(\n.{0,100})?|.{1,80} )wrote:\s*\n(?=\s*>)")
_QUOTED_LINES = re.compile(r"(?m)(^>(?!From ).*\n?)+")
_QUOTED_ELEMENTS = (
    "blockquote[type=cite], .gmail_quote, .moz-cite-prefix, .yahoo_quoted, #divRplyFwdMsg, "
    "#divRplyFwdMsg ~ *"
)
# A message that is forwarded is the content, and no reply.
_FORWARDED = re.compile(r"(?i)\s*fwd?:")


def read(path: Path) -> Iterator[Block | LeftOut | Notice]:
    limits.check_size(path.stat().st_size, limits.MAX_COPIED_BYTES, "it is")
    content = path.read_bytes().removeprefix(b"\xef\xbb\xbf").lstrip()
    message = email.message_from_bytes(content, EmailMessage, policy=email.policy.default)
    if subject := " ".join(str(message.get("subject", "")).split()):
        yield Block(subject, Role.HEADING)
    for name in ("from", "to", "cc", "date"):
        yield from (
            [LeftOut(f"{name.title()}: {message[name]}", "header")] if name in message else ()
        )
    yield from _parts(message, keeps_quotes=_FORWARDED.match(subject) is not None)


def _parts(part: MIMEPart, keeps_quotes: bool) -> Iterator[Block | LeftOut | Notice]:
    kind = part.get_content_type()
    if kind == "multipart/alternative":
        forms = filter(None, (part.get_body((form,)) for form in ("plain", "html")))
        if chosen := next((form for form in forms if _text(form).strip()), None):
            yield from _parts(chosen, keeps_quotes)
    elif part.is_multipart() and not part.is_attachment():
        for inner in part.get_payload():
            yield from _parts(inner, keeps_quotes)  # type: ignore[arg-type]
    elif part.is_attachment() or kind not in ("text/plain", "text/html"):
        yield Notice(
            f"passed over the attachment {part.get_filename() or kind:.200}. Save it as a file"
        )
    elif kind == "text/html":
        yield from _page(_text(part), keeps_quotes)
    else:
        yield from _plain(part, keeps_quotes)


def _text(part: MIMEPart) -> str:
    """A part that names no encoding is read as UTF-8."""
    encoding = part.get_content_charset("utf-8")
    # Mail programs, like browsers, read Latin-1 as Windows-1252.
    encoding = {"us-ascii": "utf-8", "iso-8859-1": "cp1252"}.get(encoding, encoding)
    try:
        return part.get_payload(decode=True).decode(encoding).replace("\r\n", "\n")  # type: ignore[union-attr]
    except (LookupError, UnicodeError):
        raise InputError(f"its text is not in {encoding}, the encoding that it names") from None


def _plain(part: MIMEPart, keeps_quotes: bool) -> Iterator[Block | LeftOut]:
    text = _text(part)
    if keeps_quotes:
        text = re.sub(r"(?m)^(> ?)+", "", text)
    else:
        if found := _ORIGINAL.search(text):
            yield LeftOut(text[found.start() :].strip(), _QUOTED)
            text = text[: found.start()]
        for pattern in (_WROTE, _QUOTED_LINES):
            yield from (LeftOut(found[0].strip(), _QUOTED) for found in pattern.finditer(text))
            text = pattern.sub("\n", text)
    if str(part.get_param("format")).lower() == "flowed":
        # A line that ends in a space goes on.
        joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        text = re.sub(r"(?<!\n--) \n", joint, text)
    for paragraph in re.split(r"\n\s*\n", text):
        yield from [Block(paragraph.strip())] if paragraph.strip() else ()


def _page(page: str, keeps_quotes: bool) -> Iterator[Block | LeftOut]:
    if advice := extras.advice("documents", html.LIBRARIES):
        raise extras.MissingLibrary(f"an email in HTML {advice}")
    from selectolax.lexbor import LexborHTMLParser

    tree = LexborHTMLParser(page)
    while not keeps_quotes and (quoted := tree.css(_QUOTED_ELEMENTS)):
        yield LeftOut(" ".join(quoted[-1].text(separator=" ").split()), _QUOTED)
        quoted[-1].decompose()
    yield from html.blocks_of(tree.html or "", whole_page=False)
