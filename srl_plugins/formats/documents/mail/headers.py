"""What a message's headers say. They are read as text, so a malformed one refuses nothing."""

import re
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.policy import Compat32
from email.utils import parsedate
from typing import NamedTuple

from srl_plugins.meaning.dates.stated import stated_day

ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)*")
_ENCODED = re.compile(r"(?:=\?[^?\s]+\?[bBqQ]\?[^?]*\?=\s*(?==\?))*=\?[^?\s]+\?[bBqQ]\?[^?]*\?=")
# A list's or a filter's tag, and a prefix such as `Re:`, `Re[2]:` or `Fwd:`.
_TAGS = r"\s*(?:(?:\[[^\]]{0,40}\]|\*+\w+\*+|(?i:ext|external):)\s*)*"
_PREFIX = re.compile(rf"{_TAGS}([^\W\d_]{{1,9}})\s?(?:[\[(]\d+[\])])?\s?[:：]\s*")
_REPLIES = frozenset(
    "re aw sv antw res r rif odp ynt vá atb отв απ 回复 答复 回覆 返信 답장".split()
)
# `VS` is a reply in Finnish, and a forward in Norwegian.
_FORWARDS = frozenset("fw fwd wg tr rv enc i vs vb vl pd doorst 转发 轉寄 転送 전달".split())


class _AsText(Compat32):
    def header_fetch_parse(self, name: str, value: str) -> str:
        return " ".join(value.encode("utf-8", "surrogateescape").decode("utf-8", "replace").split())


POLICY = _AsText()


class Person(NamedTuple):
    name: str
    address: str


class Envelope(NamedTuple):
    subject: str
    # By name, or else by address. It is empty if the message has neither.
    sender: str
    # All who send it or get it.
    people: list[Person]
    date: str | None

    @classmethod
    def of(cls, message: Message) -> "Envelope":
        senders, *others = (
            [person for value in message.get_all(name, ()) for person in people_in(decoded(value))]
            for name in ("from", "reply-to", "to", "cc")
        )
        written = message.get("date", "")
        time = parsedate(written)
        return cls(
            decoded(message.get("subject", "")),
            senders[0].name or senders[0].address if senders else "",
            [person for people in (senders, *others) for person in people],
            stated_day("{:04}-{:02}-{:02}".format(*time) if time else written),
        )

    @property
    def is_reply(self) -> bool:
        """Only the subject tells, since a forward has the header `In-Reply-To` too."""
        prefix = _PREFIX.match(self.subject)
        return prefix is not None and prefix[1].lower() in _REPLIES

    @property
    def is_passed_on(self) -> bool:
        """Whether it is a reply or a forward."""
        prefix = _PREFIX.match(self.subject)
        return prefix is not None and prefix[1].lower() in _REPLIES | _FORWARDS

    def has_subject(self, text: str) -> bool:
        """Whether the text is its subject, but for their prefixes."""
        return _topic(text) == _topic(self.subject) != ""

    def person_in(self, text: str) -> Person | None:
        """Returns the first of its people whose address or name is in the text."""
        addresses = {address.lower() for address in ADDRESS.findall(text)}
        words = set(re.findall(r"\w+", text))
        for person in self.people:
            is_named = person.name and words.issuperset(re.findall(r"\w+", person.name) or [""])
            if person.address.lower() in addresses or (is_named and not addresses):
                return person
        return None


def _topic(subject: str) -> str:
    while prefix := _PREFIX.match(subject):
        subject = subject[prefix.end() :]
    return " ".join(re.sub(_TAGS, "", subject, count=1).casefold().split())


def people_in(value: str) -> list[Person]:
    """Of a header such as `"Lee, Ann" <ann@example.org>; bo@example.org`."""
    people, end = [], 0
    for found in ADDRESS.finditer(value):
        name = re.sub(r"(?i)[<\[(]?(mailto|smtp):$", "", value[end : found.start()])
        people.append(Person(name.strip(" \"'<>[](),;*"), found[0].strip("'")))
        end = found.end()
    return people or [Person(name, "") for name in [value.strip(" \"'<>*")] if name]


def decoded(value: str) -> str:
    """Returns a header with its encoded words, such as `=?utf-8?q?caf=C3=A9?=`, as text."""
    import webencodings

    def text(words: re.Match[str]) -> str:
        try:
            return "".join(
                webencodings.decode(content, (charset or "utf-8").partition("*")[0])[0]
                for content, charset in decode_header(words[0])
            )
        except (HeaderParseError, LookupError):
            return words[0]

    return " ".join(_ENCODED.sub(text, value).split())
