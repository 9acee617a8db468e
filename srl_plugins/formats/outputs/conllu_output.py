"""Writes roles on head words: in the layout of Universal PropBank 1.0's English, which adds
columns, or in MISC, which leaves the ten that other tools expect.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import quote

from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.heads import labelled_heads
from srl_plugins.core.roles import arguments, is_verb
from srl_plugins.core.sentence import Proposition, Sentence, Span
from srl_plugins.formats.corpora.conll.conllu import WIDTH
from srl_plugins.formats.corpora.conll.head_roles import MISC_ROLES, MISC_ROLESET
from srl_plugins.formats.corpora.conll.word_rows import EMPTY
from srl_plugins.meaning.views.results import Result

# They would be untrue of what is written.
_STALE = ("# global.columns", "# propbank =")
_UNLABELLED = "# propbank = no-up"
_GUESSED = "# heads = last words, as there was no tree"


def write(given: Sentence, result: Result, number: int | None = None) -> str:
    labelled = replace(given, propositions=result.to_sentence().propositions, labelled=True)
    tree = result.annotation and result.annotation.tree
    if tree and given.tree is None:
        labelled = replace(labelled, tree=tree, conllu=_with_tree(given.conllu, tree))
    return write_sentence(labelled, result.text, number)


def _tree_cells(tree: DependencyTree, word: int) -> dict[int, str]:
    """Returns the cells that a tree fills in a word's row, by their columns from 0."""
    cells = {6: str(tree.parents[word] + 1), 7: tree.relations[word]}
    return cells | ({3: tree.tags[word], 5: tree.features[word]} if tree.tags else {})


def _with_tree(lines: tuple[str, ...] | None, tree: DependencyTree) -> tuple[str, ...] | None:
    """The input's own rows keep the cells that they have."""

    def filled(line: str) -> str:
        cells = line.split("\t")
        for column, value in (
            _tree_cells(tree, int(cells[0]) - 1).items() if cells[0].isdecimal() else ()
        ):
            cells[column] = _cell(value) if cells[column] == EMPTY or column >= 6 else cells[column]
        return "\t".join(cells)

    return lines and tuple(map(filled, lines))


def write_sentence(sentence: Sentence, text: str | None = None, number: int | None = None) -> str:
    """On its own rows, if it had any. A predicate with no roleset has the sense `XX`.

    With its `number` in the file, from 0, it has an id and its roles are in MISC. It is then in
    Unicode's composed form, as Universal Dependencies requires.
    """
    table = _table(sentence, text, number)
    return table if number is None else _composed(table)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _table(sentence: Sentence, text: str | None, number: int | None) -> str:
    if not sentence.words:
        return ""
    made = _rows(sentence, text) if number is None else _valid_rows(sentence, text, number)
    lines = [line for line in sentence.conllu or made if not line.startswith(_STALE)]
    if not sentence.labelled:
        return "\n".join([_UNLABELLED, *lines]) + "\n\n"
    frames = sorted(sentence.propositions or (), key=lambda frame: frame.predicate)
    if any(labelled_heads(frame, sentence.tree) is None for frame in frames):
        lines[:0] = [] if _GUESSED in lines else [_GUESSED]
    added = (_columns if number is None else _misc)(sentence, frames)
    for at, line in enumerate(lines):
        if not line.startswith("#"):
            name = line.partition("\t")[0]
            cells = added[int(name) - 1] if name.isdecimal() else None
            if number is None:
                lines[at] = "\t".join([line, *(cells or [EMPTY] * (1 + len(frames)))])
            elif cells:
                start, _, misc = line.rpartition("\t")
                lines[at] = f"{start}\t{'|'.join(cells if misc == EMPTY else [misc, *cells])}"
    return "\n".join(lines) + "\n\n"


def _roleset(sentence: Sentence, frame: Proposition) -> str:
    at = frame.predicate
    lemma = sentence.lemmas[at] if sentence.lemmas else sentence.words[at].lower()
    return _cell(frame.roleset or f"{lemma}.XX")


def _marked_words(sentence: Sentence, frame: Proposition) -> list[tuple[int, str]]:
    """The predicate's own words, and each argument's head, with their roles."""
    heads = labelled_heads(frame, sentence.tree)
    if heads is None:
        heads = tuple(Span(role, end, end) for role, _, end in arguments(frame.spans))
    spans = [*(span for span in frame.spans if is_verb(span.role)), *heads]
    return [(word, role) for role, start, end in spans for word in range(start, end + 1)]


def _columns(sentence: Sentence, frames: list[Proposition]) -> list[list[str]]:
    """Each word's cells: a roleset, and one for each predicate."""
    added = [[EMPTY] * (1 + len(frames)) for _ in sentence.words]
    for column, frame in enumerate(frames, 1):
        added[frame.predicate][0] = _roleset(sentence, frame)
        for word, role in _marked_words(sentence, frame):
            cell = added[word][column]
            added[word][column] = role if cell == EMPTY else f"{cell}|{role}"
    return added


def _misc(sentence: Sentence, frames: list[Proposition]) -> list[list[str]]:
    """Each word's entries."""

    def escaped(name: str) -> str:
        return re.sub(r"[|,=% ]", lambda found: quote(found[0]), name)

    added: list[list[str]] = [[] for _ in sentence.words]
    for frame in frames:
        marked = sorted(set(_marked_words(sentence, frame)) - {(frame.predicate, "V")})
        added[frame.predicate] = [f"{MISC_ROLESET}={escaped(_roleset(sentence, frame))}"]
        if roles := ",".join(f"{word + 1}:{escaped(role)}" for word, role in marked):
            added[frame.predicate].append(f"{MISC_ROLES}={roles}")
    return added


def _valid_rows(given: Sentence, text: str | None, number: int) -> Iterator[str]:
    """With an id, and a text that the words spell out."""
    words, rest = [_composed(_cell(word)) for word in given.words], _composed(_cell(text or ""))
    if "".join(rest.split()) != "".join("".join(words).split()) or " " in "".join(words):
        rest = " ".join(words)
    yield from (f"# sent_id = {number + 1}", f"# text = {rest}")
    for word, row in zip(words, _rows(given, None), strict=True):
        rest = rest.lstrip()[len(word) :]
        yield f"{row[:-1]}SpaceAfter=No" if rest[:1].strip() else row


def _cell(text: str) -> str:
    return " ".join(text.replace("\0", " ").split()) or EMPTY


def _rows(given: Sentence, text: str | None) -> Iterator[str]:
    if text:
        yield f"# text = {_cell(text)}"
    for at, word in enumerate(given.words):
        tag = given.pos_tags[at] if given.pos_tags else EMPTY
        cells = [str(at + 1), _cell(word), EMPTY, EMPTY, _cell(tag)]
        cells += [EMPTY] * (WIDTH - len(cells))
        for column, value in _tree_cells(given.tree, at).items() if given.tree else ():
            cells[column] = _cell(value)
        yield "\t".join(cells)
