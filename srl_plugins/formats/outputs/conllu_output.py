"""Writes roles on head words, in the layout of Universal PropBank 1.0's English."""

from collections.abc import Iterator
from dataclasses import replace

from srl_plugins.core.heads import labelled_heads
from srl_plugins.core.results import Result
from srl_plugins.core.roles import arguments, is_verb
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora.conll.conllu import WIDTH
from srl_plugins.formats.corpora.conll.word_rows import EMPTY

# They would be untrue of what is written.
_STALE = ("# global.columns", "# propbank =")
_UNLABELLED = "# propbank = no-up"
_GUESSED = "# heads = last words, as there was no tree"


def write(given: Sentence, result: Result) -> str:
    own = replace(given, propositions=result.to_sentence().propositions, labelled=True)
    return write_sentence(own, result.text)


def write_sentence(sentence: Sentence, text: str | None = None) -> str:
    """On its own rows, if it had any. A predicate with no roleset has the sense `XX`."""
    if not sentence.words:
        return ""
    lines = [own for own in sentence.conllu or _rows(sentence, text) if not own.startswith(_STALE)]
    if not sentence.labelled:
        return "\n".join([_UNLABELLED, *lines]) + "\n\n"
    frames = sorted(sentence.propositions or (), key=lambda each: each.predicate)
    added = [[EMPTY] * (1 + len(frames)) for _ in sentence.words]
    for column, frame in enumerate(frames, 1):
        at = frame.predicate
        lemma = sentence.lemmas[at] if sentence.lemmas else sentence.words[at].lower()
        added[at][0] = _cell(frame.roleset or f"{lemma}.XX")
        heads = labelled_heads(frame, sentence.tree)
        if heads is None:
            heads = tuple(each._replace(start=each.end) for each in arguments(frame.spans))
            lines[:0] = [] if _GUESSED in lines else [_GUESSED]
        for role, start, end in [*(each for each in frame.spans if is_verb(each.role)), *heads]:
            for cells in added[start : end + 1]:
                cells[column] = role if cells[column] == EMPTY else f"{cells[column]}|{role}"
    for at, line in enumerate(lines):
        if not line.startswith("#"):
            name = line.partition("\t")[0]
            own = added[int(name) - 1] if name.isdecimal() else [EMPTY] * (1 + len(frames))
            lines[at] = "\t".join([line, *own])
    return "\n".join(lines) + "\n\n"


def _cell(text: str) -> str:
    return " ".join(text.replace("\0", " ").split()) or EMPTY


def _rows(given: Sentence, text: str | None) -> Iterator[str]:
    if text:
        yield f"# text = {_cell(text)}"
    for at, word in enumerate(given.words):
        tag = given.pos_tags[at] if given.pos_tags else EMPTY
        cells = [str(at + 1), _cell(word), EMPTY, EMPTY, _cell(tag)]
        yield "\t".join(cells + [EMPTY] * (WIDTH - len(cells)))
