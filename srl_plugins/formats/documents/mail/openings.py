"""Finds the lines that open a quoted message. Their shape tells them, in any language.

They are a run of labelled lines, as in `From: Bo` and `Sent: Monday`, or one line that names a
time and a sender, as in `On 4 March 2024, Bo <bo@example.org> wrote:`. Lotus Notes has the sender
and the time with no labels, and then such a run.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from srl_plugins.formats.documents.mail.headers import ADDRESS, Envelope, people_in
from srl_plugins.formats.documents.mail.parts import Line
from srl_plugins.formats.documents.wrapping import has_stop
from srl_plugins.meaning.dates.stated import stated_day

_LABEL = r"[^\W\d_][^\s\d:：*,]{0,19}(?: [^\s\d:：*,]{1,12}){0,2}"
# A label that was bold in HTML may have stars around it.
_LABELLED = re.compile(rf"\s*\**({_LABEL})\s?[:：](?!//)\**\s*(.*)")
# A rule of dashes or underscores, with or without a few words in it.
_RULE = re.compile(r"\s*(?:[-_=—]{2,}(?:[^-_=—]|\b-\b){3,120}[-_=—]{2,}|[-_=—]{5,})\s*")
_CLOCK = re.compile(r"(?<!\d)\d\d?(?:[:h]\d\d|\.\d\d(?![.\d]))(?::\d\d)?(?!\d)")
_YEAR = r"(?<!\d)(?:19|20)\d\d(?!\d)"
_DAY = re.compile(
    rf"(?<!\d)\d\d?\D{{1,18}}{_YEAR}|{_YEAR}\D{{1,9}}\d\d?\D{{1,3}}\d|\d\d?([/.-])\d\d?\1\d\d"
)
# The forms of a day that `stated_day` may know.
_READABLE_DAY = re.compile(
    rf"{_YEAR}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2{_YEAR}"
    rf"|(?:\d\d?\.? [A-Za-z]{{3,9}}\.?|[A-Za-z]{{3,9}}\.? \d\d?),? {_YEAR}"
)
_STAMP = re.compile(
    rf"(\S+(?: \S+){{0,5}}?) (?:on )?(\d\d?[/.]\d\d?[/.]\d{{2,4}}) {_CLOCK.pattern}.{{0,12}}"
)
# The shape needs none of these words. They name the sender, or confirm a shape that has few signs.
_FROM = frozenset(
    "from von de da van från fra od от lähettäjä feladó kimden dari từ από من מאת "
    "发件人 寄件者 差出人 送信者".split()
) | {"de la", "보낸 사람", "보낸사람"}
_RECIPIENTS = frozenset(["to", "cc"])
_WROTE = re.compile(
    r"(?i)\b(wrote|writes|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev|kirjoitti"
    r"|napisał|napsal|писал|написал|пишет|menulis)"
)
_ANNOUNCED = re.compile(r"(?i)\W*(begin )?(original|forwarded) message\W*|\s*--+ forwarded .*--\s*")
_FORWARDED = re.compile(r"(?i)forward|weitergeleitet|transféré|reenviad|encaminhad|inoltrat")
# The marks that set the direction of a line in Hebrew or Arabic.
_DIRECTIONS = dict.fromkeys([0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
# How a line that names a time and a sender ends.
_ENDINGS = (":", "：", "--", ">>>")
_NO_NAMES = frozenset("On Quoting AM PM Uhr GMT UTC".split())
_PARTICLES = frozenset("van von der den de da di del la le bin".split())
_LONGEST_LINE, _LONGEST_RUN = 300, 40
# As in `On Monday, Bo Lind wrote:`.
_FEW_WORDS = 8


class Opening(NamedTuple):
    # How many lines it takes.
    length: int
    # Empty where it names none.
    sender: str = ""
    date: str | None = None
    # Whether its lines are surely a mail program's, and no one's words.
    is_sure: bool = True
    # Whether it opens a message of the mail's own thread.
    is_in_thread: bool = True


class _Field(NamedTuple):
    label: str
    value: str
    # The number of lines up to its end.
    end: int


def opening_at(lines: Sequence[Line], at: int, envelope: Envelope) -> Opening | None:
    """Returns the opening that starts at a line, if one does."""
    rule, start = _rule_at(lines, at)
    run = lines[start : start + _LONGEST_RUN]
    if header := _header(_fields(run), bool(rule), envelope) or _unlabelled(run, envelope):
        is_in_thread = header.is_in_thread and not _FORWARDED.search(rule)
        return header._replace(length=header.length + start - at, is_in_thread=is_in_thread)
    if _ANNOUNCED.fullmatch(rule):
        return Opening(start - at, is_in_thread=False)
    return _run_together(lines[at].text, envelope) or _attribution(lines, at, envelope)


def _rule_at(lines: Sequence[Line], at: int) -> tuple[str, int]:
    """Returns the rule that starts at a line, which may be wrapped, and the line after it."""
    for end in (at + 1, at + 2):
        text = " ".join(line.text.strip() for line in lines[at:end])
        if len(text) < _LONGEST_LINE and (_RULE.fullmatch(text) or _ANNOUNCED.fullmatch(text)):
            return text, end
        if not text.startswith("--"):
            break
    return "", at


def _fields(lines: Sequence[Line]) -> list[_Field]:
    """Returns the labelled lines that these start with, each with the lines that continue it."""
    fields: list[_Field] = []
    # Whether they are the lines of one paragraph, or else the cells of a table.
    is_compact = len(lines) > 1 and lines[0].paragraph == lines[1].paragraph
    is_table = False
    for end, line in enumerate(lines, 1):
        if line.depth != lines[0].depth or (is_compact and line.paragraph != lines[0].paragraph):
            break
        found = _LABELLED.fullmatch(line.text)
        if is_table and not fields[-1].value and not (found and not found[2]):
            fields[-1] = _Field(fields[-1].label, line.text.strip(), end)
        elif found:
            is_table = is_table or not (fields or found[2] or is_compact)
            fields.append(_Field(found[1].lower(), found[2].strip(), end))
        elif fields and is_compact and _continues(fields[-1].value, lines[end - 1 :]):
            fields[-1] = _Field(fields[-1].label, f"{fields[-1].value} {line.text.strip()}", end)
        else:
            break
    return fields


def _continues(value: str, later: Sequence[Line]) -> bool:
    """Whether the first of the later lines goes on with a list of recipients."""
    is_enclosed = len(later) > 1 and _LABELLED.fullmatch(later[1].text) is not None
    is_list = any(mark in value + later[0].text for mark in "@;")
    return value.endswith((",", ";", "<")) or (is_list and is_enclosed)


def _header(fields: list[_Field], is_ruled: bool, envelope: Envelope) -> Opening | None:
    """An order's details or a signature are labelled lines too. A header has a sender, and more
    signs besides: a time, a second person, the mail's own subject, or a rule above it.
    """
    # A body may start with `Note: …`.
    while fields[1:] and has_stop(fields[-1].value) and not envelope.has_subject(fields[-1].value):
        fields = fields[:-1]
    subjects = [field for field in fields if envelope.has_subject(field.value)]
    others = [field for field in fields if field not in subjects]
    people = [field for field in others if _is_person(field.value, envelope)]
    sender = next(iter([field for field in others if field.label in _FROM] or people), None)
    if sender is None:
        return None
    times = [field.value for field in others if _is_time(field.value)]
    is_labelled = sender.label in _FROM
    # Some programs put the subject or the time before the sender.
    before = fields[: fields.index(sender)]
    is_first = all(field in subjects or field.value in times for field in before)
    if before and not (is_ruled or fields[0] in subjects or (is_first and is_labelled)):
        return None
    # A booking or an invitation also names a person and a time.
    is_doubted = not (is_labelled or subjects or is_ruled)
    if is_doubted and not ADDRESS.search(sender.value):
        return None
    signs = [is_labelled, sender in people, subjects, times, is_ruled, set(people) - {sender}]
    count = sum(map(bool, signs)) + (len(fields) > 3) - (len(fields) < 3)
    is_likely = count >= 3 and (times or subjects or is_labelled)
    if not (is_likely or (is_ruled and is_labelled and times)):
        return None
    is_known = is_labelled or (is_first and sender.label not in _RECIPIENTS and not is_doubted)
    has_clock = any(map(_CLOCK.search, times))
    return Opening(
        fields[-1].end,
        _named(sender.value, envelope) if is_known else "",
        _day(times[0]) if times else None,
        is_sure=count >= 4
        and len(fields) > 1
        and bool(subjects or is_ruled or (is_labelled and has_clock)),
        is_in_thread=_is_in_thread(sender.value, bool(subjects), envelope),
    )


def _is_in_thread(sender: str, has_subject: bool, envelope: Envelope) -> bool:
    """A message from a stranger's address is passed on, and not answered."""
    person = envelope.person_in(sender)
    if has_subject:
        return bool(person) or not ADDRESS.search(sender)
    return person is not None and envelope.sender not in person


def _unlabelled(run: Sequence[Line], envelope: Envelope) -> Opening | None:
    """A sender and a time on one line or two, then the recipients, and last the subject."""
    texts = [line.text.strip()[:_LONGEST_LINE] for line in run if line.depth == run[0].depth]
    length = 1 + bool(texts and not _CLOCK.search(texts[0]))
    found = _STAMP.fullmatch(" ".join(texts[:length]))
    if not found or has_stop(found[1]) or _LABELLED.fullmatch(texts[0]):
        return None
    labels = [re.split(r"\s?[:：]", text)[0].lower() for text in texts]
    if _RECIPIENTS.isdisjoint(labels[length : length + 3]):
        return None
    for end in range(length + 1, len(texts) + 1):
        if labels[end - 1] == "subject":
            subject = texts[end - 1].partition(":")[2]
            if ":" not in texts[end - 1] and texts[end:]:
                subject, end = texts[end], end + 1
            sender = found[1] if "<" in found[1] else re.sub(r"(?<=\S)[/@][^.]*$", "", found[1])
            is_in_thread = _is_in_thread(sender, envelope.has_subject(subject), envelope)
            return Opening(end, _named(sender, envelope), _day(found[2]), True, is_in_thread)
    return None


def _run_together(text: str, envelope: Envelope) -> Opening | None:
    """Some telephones put a rule, the whole header and the message's start on one line."""
    rule = _RULE.match(text[:_LONGEST_LINE])
    found = rule and _LABELLED.match(text, rule.end())
    if not found or found[1].lower() not in _FROM:
        return None
    sender = _named(found[2], envelope) if ADDRESS.search(found[2].partition(":")[0]) else ""
    return Opening(1, sender, _day(found[2]), is_sure=False)


def _is_person(text: str, envelope: Envelope) -> bool:
    return bool(ADDRESS.search(text) or envelope.person_in(text))


def _is_time(text: str) -> bool:
    return bool(_DAY.search(text[:_LONGEST_LINE]) or _CLOCK.search(text[:_LONGEST_LINE]))


def _day(text: str) -> str | None:
    found = _READABLE_DAY.search(text[:_LONGEST_LINE])
    return stated_day(found[0]) if found else None


def _named(value: str, envelope: Envelope) -> str:
    """Returns the name in a header's value, or the one that the mail has for its address."""
    for name, address in people_in(value)[:1]:
        known = envelope.person_in(address)
        return name or (known and known.name) or address
    return ""


def _attribution(lines: Sequence[Line], at: int, envelope: Envelope) -> Opening | None:
    first, length = lines[at], 1
    text = first.text.strip()
    # A long one is wrapped, and its second line has no day of its own.
    for later in lines[at + 1 : at + 2]:
        is_next = (later.paragraph, later.depth) == (first.paragraph, first.depth)
        is_cut = is_next and not text.endswith((*_ENDINGS, ".", "!", "?"))
        if is_cut and later.text.endswith(":") and _DAY.search(text[:_LONGEST_LINE]):
            length += not _DAY.search(later.text[:_LONGEST_LINE])
    text = " ".join(line.text.strip() for line in lines[at : at + length]).translate(_DIRECTIONS)
    if len(text) > _LONGEST_LINE or not text.endswith(_ENDINGS):
        return None
    day, clock, address = _DAY.search(text), _CLOCK.search(text), ADDRESS.search(text)
    person, wrote = envelope.person_in(text), _WROTE.search(text)
    sender = _name_in(text[: address.start()] if address else text)
    if person and person.name and not (address or sender) and wrote:
        sender = person.name
    before = lines[at - 1].depth if at else 0
    after = lines[at + length].depth if at + length < len(lines) else -1
    signs = sum(map(bool, (day, clock, address, person, wrote)))
    if after > first.depth or (after == first.depth > before):
        is_bracketed = address and text[: address.start()].endswith("<")
        is_short = sender and len(text.split()) <= _FEW_WORDS
        is_likely = signs >= 3 or is_bracketed or (wrote and (day or clock or address or is_short))
    else:
        # With no marks after it, it takes all the rest.
        is_dated = day and (address or (clock and (person or wrote)))
        is_plain = is_dated or (clock and address and wrote)
        is_likely = bool(after == first.depth and signs >= 3 and is_plain)
    if not is_likely:
        return None
    if person and person.name and (address or sender in person.name):
        sender = person.name
    marked = any(line.marks for line in lines[at : at + length + 1])
    return Opening(
        length,
        sender or (address[0] if address else ""),
        _day(text),
        is_in_thread=bool(person) or (max(after, first.depth) > before and (signs > 1 or marked)),
    )


def _name_in(text: str) -> str:
    """Returns the last run of capitalised words, if it follows all that may be a time."""
    if quoted := re.search(r'"([^"@]+)"\W*$', text):
        return quoted[1]
    name: list[str] = []
    for word in reversed(re.split(r"\d\S*|,", text)[-1].strip(" <:：-").split()):
        if (word[0].isupper() and word not in _NO_NAMES) or (name and word in _PARTICLES):
            name.insert(0, word)
        elif name:
            # In `On Tuesday Bo wrote:`, no one can tell where the name starts.
            return "" if word == "On" else " ".join(name)
        elif len(word) > 2 and word not in _NO_NAMES and not _WROTE.match(word):
            break
    return " ".join(name)
