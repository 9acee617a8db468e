"""brat's standoff files: a `.txt`, and an `.ann` of the same name.

A frame is an event, whose trigger is its predicate; or the relations from one span. Its note is its
roleset, and the attribute `Partial` marks it so.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from srl_plugins.core.errors import InputError, located
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.annotation.standoff import Marked, to_marked, to_sentences
from srl_plugins.formats.corpora.conll.propbank import as_cell
from srl_plugins.formats.documents.text import split_document, split_words
from srl_plugins.formats.lines import Lines, placed_lines, read_lines
from srl_plugins.languages import ENGLISH, Language

# Such a text has a sentence a line, and a space between each two words.
SPLIT_ALREADY = ".words"
_SENTENCES_A_FILE = 25
_TEXT_BOUND = re.compile(r"\S+ (\d{1,9} \d{1,9}(?:;\d{1,9} \d{1,9})*)")
_LINKS = re.compile(r"\S+( [^\s:]+:\S+)*")


def read(
    path: Path, lines: Lines | None = None, language: Language = ENGLISH
) -> Iterator[Sentence]:
    entries = {}
    for number, line in read_lines(path) if lines is None else lines:
        name, body, quoted, *_ = *line.split("\t", 2), "", ""
        if line.strip():
            entries[name] = _Entry(f"{path}, line {number}", body.strip(), quoted)
    text = _text(path.with_suffix(".txt"))
    frames = _frames(entries, text)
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


def _text(file: Path) -> str:
    parts = []
    for line in placed_lines(file):
        if isinstance(line.text, InputError):
            raise line.text
        parts += [line.text, line.ending]
    return "".join(parts)


def _frames(entries: dict[str, _Entry], text: str) -> list[Marked]:
    # Each frame's place, and its roles with what they point at, by the id of its event or trigger.
    links: dict[str, tuple[str, list[tuple[str, str]]]] = {}
    notes, partial = {}, set()
    for name, (place, body, quoted) in entries.items():
        kind, *rest = body.split() or [""]
        pairs = [(role, target) for role, _, target in (each.partition(":") for each in rest)]
        if name[:1] in ("E", "R") and not _LINKS.fullmatch(" ".join(body.split())):
            raise InputError(f"{place}: expected a type, then pairs such as ARG0:T1")
        if name.startswith("E"):
            links[name] = place, [("V", kind.rpartition(":")[2]), *_unnumbered(pairs)]
        elif name.startswith("R") and len(pairs) == 2:
            own = links.setdefault(pairs[0][1], (place, [("V", pairs[0][1])]))
            own[1].append((kind.removesuffix("_"), pairs[1][1]))
        elif name.startswith("#") and rest:
            notes[rest[0]] = quoted.strip()
        elif kind == "Partial":
            partial.update(rest[:1])
        elif name[:1] not in "TAMN*":
            raise InputError(f"{place}: {name!r:.20} is no id of brat's, such as T1 or E1")
    frames = []
    for name, (place, pairs) in links.items():
        pieces = [
            (f"C-{role}" if at else role, *bounds)
            for role, target in pairs
            for at, bounds in enumerate(_bounds(target, entries, text, place))
        ]
        note = notes.get(name, "")
        roleset = note if re.fullmatch(r"\S+\.\w+", note) else None
        frames.append(Marked(pieces, roleset, name in partial, place))
    return frames


def _unnumbered(pairs: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """brat writes a role's second use as `Theme2`. So `write` ends `ARG0` with an underscore."""
    roles = {role for role, _ in pairs}
    for role, target in pairs:
        base = role.rstrip("0123456789")
        yield (base if base in roles else role).removesuffix("_"), target


def _bounds(name: str, entries: dict[str, _Entry], text: str, place: str) -> list[tuple[int, int]]:
    """An event stands for its trigger."""
    if name.startswith("E") and name in entries:
        name = entries[name].body.partition(" ")[0].rpartition(":")[2]
    if name not in entries:
        raise InputError(f"{place}: there is no {name:.20}")
    place, body, quoted = entries[name]
    if not (match := _TEXT_BOUND.fullmatch(body)):
        raise InputError(f"{place}: expected a type and two offsets")
    bounds = [(int(start), int(end)) for start, end in map(str.split, match[1].split(";"))]
    found = " ".join(text[start:end] for start, end in bounds)
    if quoted and found.split() != quoted.split():
        raise InputError(
            f"{place}: the text has {found!r:.60} there, and not {quoted!r:.60}. Offsets count "
            "every character, so keep the text's spaces and line ends as they were in brat"
        )
    return bounds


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
