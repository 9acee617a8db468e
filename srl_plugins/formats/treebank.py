"""Bracketed trees in the Penn Treebank's style, as parse-only data.

A tree may take several lines. Empty elements (`-NONE-`) are dropped, and verbs are the predicates.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from srl_plugins.core.errors import InputError, located
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.formats.lines import read_lines

_TOKEN = re.compile(r"[()]|[^() \t\r\n]+")
_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
_ESCAPE = re.compile("|".join(_ESCAPES))


def unescape(word: str) -> str:
    return _ESCAPE.sub(lambda match: _ESCAPES[match[0]], word)


@dataclass
class _Node:
    start: int
    atoms: list[str] = field(default_factory=list)
    has_children: bool = False


class _TreeBuilder:
    """Takes tokens one at a time. It does not recurse, so a deep tree is no trouble."""

    def __init__(self) -> None:
        self.open: list[_Node] = []
        self._leaves: list[tuple[str, str]] = []
        self._phrases: set[tuple[int, int]] = set()

    def add(self, token: str) -> Sentence | None:
        """The sentence, if this token ends a tree."""
        if token == "(":
            if self.open:
                self.open[-1].has_children = True
            self.open.append(_Node(len(self._leaves)))
        elif not self.open:
            raise InputError(f"{token!r} stands outside any bracket")
        elif token == ")":
            self._close(self.open.pop())
            return None if self.open else self._finish()
        elif self.open[-1].has_children:
            raise InputError(f"the word {token!r} has no tag; write it as (TAG {token})")
        else:
            self.open[-1].atoms.append(token)
        return None

    def _close(self, node: _Node) -> None:
        if node.has_children and len(node.atoms) <= 1:
            if node.start < len(self._leaves):
                self._phrases.add((node.start, len(self._leaves) - 1))
        elif node.has_children or len(node.atoms) != 2:
            raise InputError(
                f"'({' '.join(node.atoms)}' is neither (TAG word) nor (LABEL subtrees); "
                "write brackets in words as -LRB- and -RRB-"
            )
        elif node.atoms[0] != "-NONE-":
            self._leaves.append((node.atoms[0], unescape(node.atoms[1])))

    def _finish(self) -> Sentence:
        if not self._leaves:
            raise InputError("the tree has no words")
        pos_tags, words = zip(*self._leaves, strict=True)
        verbs = tuple(Proposition(index) for index, tag in enumerate(pos_tags) if tag[:2] == "VB")
        sentence = Sentence(words, verbs, False, frozenset(self._phrases), pos_tags)
        self._leaves, self._phrases = [], set()
        return sentence


def parse_tree(text: str) -> Sentence:
    builder = _TreeBuilder()
    trees = [tree for token in _TOKEN.findall(text) if (tree := builder.add(token))]
    if builder.open:
        raise InputError("a bracket is never closed")
    if len(trees) != 1:
        raise InputError(f"one tree is due, but there are {len(trees)}")
    return trees[0]


def read(path: Path) -> Iterator[Sentence]:
    builder = _TreeBuilder()
    first_line = 0
    for number, line in read_lines(path):
        if line.startswith("*x*"):  # the Penn Treebank's copyright banner
            continue
        for token in _TOKEN.findall(line):
            if not builder.open:
                first_line = number
            with located(path, number):
                tree = builder.add(token)
            if tree:
                yield tree
    if builder.open:
        raise InputError(f"{path}, line {first_line}: a bracket of this tree is never closed")
