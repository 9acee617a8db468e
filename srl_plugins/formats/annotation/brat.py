"""brat's standoff files: a `.txt`, and an `.ann` of the same name.

A frame is an event, whose trigger is its predicate; or the relations from one span. Its note is its
roleset, and the attribute `Partial` marks it so.
"""

import codecs
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from srl_plugins.core.errors import InputError, located
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.annotation.standoff import ROLESET, Marked, to_marked, to_sentences
from srl_plugins.formats.corpora.conll.propbank import as_cell
from srl_plugins.formats.documents.text import split_document, split_words
from srl_plugins.formats.lines import Lines, placed_lines, read_lines
from srl_plugins.formats.skipping import Report, log_loss
from srl_plugins.languages import ENGLISH, Language

# Such a text has a sentence a line, and a space between each two words.
SPLIT_ALREADY = ".words"
_SENTENCES_A_FILE = 25
_TEXT_BOUND = re.compile(r"\S+ (\d{1,9} \d{1,9}(?:;\d{1,9} \d{1,9})*)")
_LINKS = re.compile(r"\S+( [^\s:]+:\S+)*")
_DECLARED = re.compile(r"[\s,]([\w-]+)(?:[?*+]|\{[\d-]+\})?:")
_NUMBERED = re.compile(r"(?i)([CR]-)?A(RG)?\d")
# What else a file may hold, by its id's first character.
_KINDS = {
    "A": "attribute",
    "M": "attribute",
    "N": "normalisation",
    "R": "relation",
    "#": "note",
    "*": "equivalence",
}


def read(
    path: Path, lines: Lines | None = None, language: Language = ENGLISH, report: Report = log_loss
) -> Iterator[Sentence]:
    entries = _entries(path, read_lines(path) if lines is None else lines, report)
    text = _text(path.with_suffix(".txt"))
    frames = _frames(entries, _Spans(entries, text, path), _declared_roles(path), report)
    with located(path.with_suffix(".txt")):
        split = path.stem.endswith(SPLIT_ALREADY)
        sentences = (
            split_words(text) if split else split_document(text, "auto", None, language).sentences
        )
    yield from to_sentences(text, sentences, frames)


class _Entry(NamedTuple):
    place: str
    body: str
    quoted: str


def _entries(path: Path, lines: Lines, report: Report) -> dict[str, _Entry]:
    """By id. Files that were pasted together repeat ids, and a repeat gets a name of its own."""
    entries: dict[str, _Entry] = {}
    for number, line in lines:
        name, body, quoted, *_ = *line.split("\t", 2), "", ""
        entry = _Entry(f"{path}, line {number}", body.strip(), quoted)
        if not line.strip() or (name in entries and entries[name][1:] == entry[1:]):
            continue
        if name in entries:
            if name.startswith("T"):
                raise InputError(f"{name:.20} names another span too", path, number)
            if name != "*":
                report(
                    f"{entry.place}: {name:.20} is used twice. Whatever names it means the first"
                )
            name = f"{name} {number}"
        entries[name] = entry
    return entries


def _text(file: Path) -> str:
    parts = []
    for line in placed_lines(file):
        if isinstance(line.text, InputError):
            raise line.text
        parts += [line.text, line.ending]
    return "".join(parts)


class _Spans:
    """Finds the text-bound annotations in the text, and remembers which were asked for."""

    def __init__(self, entries: dict[str, _Entry], text: str, path: Path) -> None:
        self._entries, self._text = entries, text
        self.unused = {name: entry for name, entry in entries.items() if name.startswith("T")}
        # brat counts a byte-order mark as a character. An editor may also have added it since.
        with path.with_suffix(".txt").open("rb") as file:
            self._shifts = (1, 0) if file.read(3) == codecs.BOM_UTF8 else (0,)

    def trigger(self, name: str) -> str:
        """An event stands for its trigger."""
        if name.startswith("E") and name in self._entries:
            return self._entries[name].body.partition(" ")[0].rpartition(":")[2]
        return name

    def bounds(self, name: str, place: str) -> list[tuple[int, int]]:
        if (name := self.trigger(name)) not in self._entries:
            raise InputError(f"{place}: there is no {name:.20}")
        self.unused.pop(name, None)
        place, body, quoted = self._entries[name]
        if not (match := _TEXT_BOUND.fullmatch(body)):
            raise InputError(f"{place}: expected a type and two offsets")
        given = [(int(start), int(end)) for start, end in map(str.split, match[1].split(";"))]
        for shift in self._shifts:
            bounds = [(max(start - shift, 0), end - shift) for start, end in given]
            found = " ".join(self._text[start:end] for start, end in bounds)
            if not quoted or found.split() == quoted.replace("\ufeff", "").split():
                return self._joined(sorted(bounds))
        raise InputError(
            f"{place}: the text has {found!r:.60} there, and not {quoted!r:.60}. Offsets count "
            "every character, so keep the text's spaces and line ends as they were in brat"
        )

    def _joined(self, bounds: list[tuple[int, int]]) -> list[tuple[int, int]]:
        """brat cuts a span at each line's end."""
        joined = bounds[:1]
        for start, end in bounds[1:]:
            if self._text[joined[-1][1] : start].strip():
                joined.append((start, end))
            else:
                joined[-1] = joined[-1][0], max(end, joined[-1][1])
        return joined


def _declared_roles(path: Path) -> set[str]:
    """Those that the events of the folder's `annotation.conf` may have."""
    file = path.with_name("annotation.conf")
    lines = (line for _, line in read_lines(file)) if file.is_file() else ()
    return {role for line in lines for role in _DECLARED.findall(line)}


def _frames(
    entries: dict[str, _Entry], spans: _Spans, declared: set[str], report: Report
) -> list[Marked]:
    # Each frame's place, and its roles with what they point at, by the id of its event or trigger.
    links: dict[str, tuple[str, list[tuple[str, str]]]] = {}
    notes, partial = {}, set()
    for name, (place, body, quoted) in entries.items():
        kind, *rest = body.split() or [""]
        pairs = [(role, target) for role, _, target in (link.partition(":") for link in rest)]
        if name[:1] in ("E", "R") and not _LINKS.fullmatch(" ".join(body.split())):
            raise InputError(f"{place}: expected a type, then pairs such as ARG0:T1")
        if name.startswith("E"):
            links[name] = place, [("V", kind.rpartition(":")[2]), *_unnumbered(pairs, declared)]
        elif name.startswith("R") and len(pairs) == 2:
            _, roles = links.setdefault(pairs[0][1], (place, [("V", pairs[0][1])]))
            roles.append((kind.removesuffix("_"), pairs[1][1]))
        elif name.startswith("#") and rest and ROLESET.fullmatch(quoted.strip()):
            notes[rest[0]] = place, quoted.strip()
        elif kind == "Partial":
            partial.update(rest[:1])
        elif name[:1] not in _KINDS and not name.startswith("T"):
            raise InputError(f"{place}: {name!r:.20} is no id of brat's, such as T1 or E1")
        elif not name.startswith("T"):
            report(f"{place}: the {_KINDS[name[0]]} {quoted.strip() or body!r:.60} is not kept")
    frames = []
    for name, (place, pairs) in links.items():
        pieces = [
            (f"C-{role}" if at else role, *bounds)
            for role, target in pairs
            for at, bounds in enumerate(spans.bounds(target, place))
        ]
        noted = name if name in notes else spans.trigger(name)
        roleset = notes.pop(noted)[1] if noted in notes else None
        frames.append(Marked(pieces, roleset, not partial.isdisjoint({name, pairs[0][1]}), place))
    for place, note in notes.values():
        report(f"{place}: the note {note!r:.60} is on no predicate, and is not kept")
    for place, body, quoted in spans.unused.values():
        report(f"{place}: the span {quoted or body!r:.60} is in no event, and is not kept")
    return frames


def _unnumbered(pairs: list[tuple[str, str]], declared: set[str]) -> Iterator[tuple[str, str]]:
    """brat writes a role's second use as `Theme2`, and keeps that name when the first is deleted.
    So `write` ends `ARG0` with an underscore.
    """
    roles = {role for role, _ in pairs}
    for role, target in pairs:
        base = role.rstrip("0123456789")
        if role in declared or not base:
            base = role
        elif not (base in roles | declared or base.endswith("_")):
            numbered = _NUMBERED.match(role)
            is_first = role[len(base) :] in ("0", "1") or f"{base}1" in roles
            base = numbered[0] if numbered else role if is_first else base
        yield base.removesuffix("_"), target


def write(sentences: Iterable[Sentence]) -> dict[str, str]:
    """Files by name, with the `annotation.conf` that lets brat edit them."""
    corpus = list(sentences)
    files: dict[str, str] = {}
    roles: set[str] = set()
    for start in range(0, len(corpus), _SENTENCES_A_FILE):
        text = ""
        frames: list[Marked] = []
        for sentence in corpus[start : start + _SENTENCES_A_FILE]:
            line, own = to_marked(sentence, len(text))
            text, frames = f"{text}{line}\n", frames + own
        roles.update(_role(piece[0]) for each in frames for piece in each.pieces[1:])
        name = f"{start // _SENTENCES_A_FILE:05}{SPLIT_ALREADY}"
        files |= {f"{name}.txt": text, f"{name}.ann": "".join(_annotations(text, frames))}
    slots = ", ".join(f"{role}*:Argument" for role in sorted(roles))
    sections = (
        "[entities]\nArgument\n[relations]\n<OVERLAP>\tArg1:<ANY>, Arg2:<ANY>, <OVL-TYPE>:<ANY>\n"
    )
    sections += f"[events]\nPredicate\t{slots}\n[attributes]\nPartial\tArg:<EVENT>\n"
    return files | {"annotation.conf": sections}


def _role(role: str) -> str:
    return f"{role}_" if role[-1].isdigit() or role[-1] == "_" else role


def _annotations(text: str, frames: list[Marked]) -> Iterator[str]:
    names: dict[tuple[str, int, int], str] = {}
    for number, frame in enumerate(frames, 1):
        uses: Counter[str] = Counter()
        links = []
        for at, (role, start, end) in enumerate(frame.pieces):
            key = "Argument" if at else "Predicate", start, end
            if key not in names:
                names[key] = f"T{len(names) + 1}"
                yield f"{names[key]}\t{key[0]} {start} {end}\t{text[start:end]}\n"
            uses[label := _role(role) if at else key[0]] += 1
            links.append(f"{label}{uses[label] if uses[label] > 1 else ''}:{names[key]}")
        yield f"E{number}\t{' '.join(links)}\n"
        if frame.roleset:
            yield f"#{number}\tAnnotatorNotes E{number}\t{as_cell(frame.roleset)}\n"
        if frame.partial:
            yield f"A{number}\tPartial E{number}\n"
