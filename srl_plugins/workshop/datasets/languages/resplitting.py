"""Moves a treebank's tree onto the words that raw text is split into.

A treebank has two words for French `du`, and one for Vietnamese `đồng ý`. Raw text has the reverse.
"""

from collections.abc import Iterator

from srl_plugins.core.dependencies import ROOT, DependencyTree
from srl_plugins.formats.corpora.conll.word_rows import EMPTY, Block
from srl_plugins.languages import Language

Rows = list[list[str]]


def text_of(block: Block) -> tuple[str, list[tuple[int, int]]]:
    """Returns the sentence as it was written, and each word's place. The words of a multiword
    token share its place.
    """
    text, places, covered = "", [], 0
    for number, form, *_, misc in block.everything:
        first, _dash, last = number.partition("-")
        if "." in number or int(first) <= covered:
            continue
        covered = int(last or first)
        places += [(len(text), len(text) + len(form))] * (covered - int(first) + 1)
        text += form if "SpaceAfter=No" in misc else f"{form} "
    return text, places


def resplit(block: Block, language: Language) -> Rows | None:
    """Returns the first eight columns, or None if they would make no tree.

    A word that covers several of the treebank's stands for the highest of them. Where several cover
    one, the first stands for it, and the others hang from that.
    """
    text, places = text_of(block)
    words, tree = list(language.word_offsets(text)), block.tree(6, 7)
    assert tree is not None
    forms = [text[start:end] for start, end in words]
    covering = [list(_overlapping(place, words)) for place in places]
    carriers = [min(own, key=lambda at: not _is_word(forms[at])) for own in covering]
    rows = []
    for at, form in enumerate(forms):
        if owned := [old for old, carrier in enumerate(carriers) if carrier == at]:
            top = min(owned, key=lambda old: (tree.relations[old] == "punct", tree.depths[old]))
            parent = tree.parents[top]
            head = 0 if parent == ROOT else carriers[parent] + 1
            cells = [*block.rows[top][2:6], str(head), tree.relations[top]]
        else:
            whole = next(carriers[old] for old, own in enumerate(covering) if at in own)
            tag, relation = ("X", "goeswith") if _is_word(form) else ("PUNCT", "punct")
            cells = [form, tag, EMPTY, EMPTY, str(whole + 1), relation]
        rows.append([str(at + 1), form, *cells])
    moved = DependencyTree(tuple(int(row[6]) - 1 for row in rows), tuple(row[7] for row in rows))
    return rows if len(moved.depths) == len(rows) else None


def _overlapping(place: tuple[int, int], words: list[tuple[int, int]]) -> Iterator[int]:
    return (at for at, (start, end) in enumerate(words) if start < place[1] and place[0] < end)


def _is_word(form: str) -> bool:
    return any(map(str.isalnum, form))
