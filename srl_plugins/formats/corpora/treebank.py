"""Bracketed trees in the Penn Treebank's style, as parse-only data.

A tree may take several lines. Empty elements (`-NONE-`) are dropped, and verbs are the predicates.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError
from srl_plugins.core.predicates import tagged_verbs
from srl_plugins.core.sentence import Sentence, Span
from srl_plugins.core.syntax import phrase
from srl_plugins.formats.lines import Lines, read_lines

_TOKEN = re.compile(r"[()]|[^() \t\r\n\f\v]+")
_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
_ESCAPES |= {"\\/": "/", "\\*": "*"}
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))


def unescape(word: str) -> str:
    return _ESCAPE.sub(lambda match: _ESCAPES[match[0]], word)


@dataclass
class _Node:
    start: int
    atoms: list[str] = field(default_factory=list)
    has_children: bool = False

    def malformed(self) -> InputError:
        return InputError(
            f"'({' '.join(self.atoms):.60}' is neither (TAG word) nor (LABEL subtrees); "
            "write brackets in words as -LRB- and -RRB-"
        )


class _TreeBuilder:
    """Takes tokens one at a time. It does not recurse, so a deep tree is no trouble."""

    def __init__(self) -> None:
        self.open: list[_Node] = []
        self._leaves: list[tuple[str, str]] = []
        self._phrases: list[Span] = []
        self._size = 0

    def add(self, token: str) -> Sentence | None:
        """The sentence, if this token ends a tree."""
        self._size += len(token.encode())
        limits.check_bytes(self._size, "the tree")
        if token == "(":
            limits.check_depth(len(self.open) + 1)
            if self.open:
                self.open[-1].has_children = True
            self.open.append(_Node(len(self._leaves)))
        elif not self.open:
            raise InputError(f"{token!r:.60} stands outside any bracket")
        elif token == ")":
            self._close(self.open.pop())
            return None if self.open else self._finish()
        elif self.open[-1].has_children:
            raise InputError(f"the word {token!r:.60} has no tag; write it as (TAG word)")
        else:
            self.open[-1].atoms.append(token)
            if len(self.open[-1].atoms) > 2:
                raise self.open[-1].malformed()
        return None

    def _close(self, node: _Node) -> None:
        if node.has_children and len(node.atoms) <= 1:
            if node.start < len(self._leaves):
                self._phrases.append(phrase("".join(node.atoms), node.start, len(self._leaves) - 1))
        elif node.has_children or len(node.atoms) != 2:
            raise node.malformed()
        elif node.atoms[0] != "-NONE-":
            self._leaves.append((node.atoms[0], unescape(node.atoms[1])))
            limits.check_words(len(self._leaves))

    def _finish(self) -> Sentence:
        if not self._leaves:
            raise InputError("the tree has no words")
        pos_tags, words = zip(*self._leaves, strict=True)
        verbs = tagged_verbs(pos_tags)
        parse_spans = frozenset(each[1:] for each in self._phrases)
        sentence = Sentence(words, verbs, False, parse_spans, pos_tags, tuple(self._phrases))
        self._leaves, self._phrases, self._size = [], [], 0
        return sentence


def parse_tree(text: str) -> Sentence:
    builder = _TreeBuilder()
    trees = (tree for token in _TOKEN.finditer(text) if (tree := builder.add(token[0])))
    tree = next(trees, None)
    if next(trees, None):
        raise InputError("expected one tree, but there are several")
    if builder.open:
        raise InputError("a bracket is never closed")
    if tree is None:
        raise InputError("expected one tree, but there is none")
    return tree


def read(path: Path, lines: Lines | None = None) -> Iterator[Sentence]:
    builder = _TreeBuilder()
    first_line = 0
    for number, line in read_lines(path) if lines is None else lines:
        if line.startswith("*x*"):  # the Penn Treebank's copyright banner
            continue
        for token in _TOKEN.finditer(line):
            if not builder.open:
                first_line = number
            try:
                tree = builder.add(token[0])
            except InputError as error:
                start = "" if first_line == number else f" (the tree starts on line {first_line})"
                raise InputError(f"{error}{start}", path, number) from None
            if tree:
                yield tree
    if builder.open:
        raise InputError("a bracket of this tree is never closed", path, first_line)
