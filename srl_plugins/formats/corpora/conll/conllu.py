"""CoNLL-U, the format of Universal Dependencies, and the PropBanks that are built on it.

Columns: number, word, lemma, universal and own part of speech, features, head, relation, DEPS and
MISC. Universal PropBank 1.0 adds a roleset and a column for each predicate; for languages other
than English, it has `Y` and the roleset in place of the last two.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.heads import with_tree
from srl_plugins.core.predicates import tagged_verbs
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.formats.corpora.conll import head_roles
from srl_plugins.formats.corpora.conll.word_rows import EMPTY, Block, read_blocks
from srl_plugins.formats.lines import Lines

WIDTH = 10
_ROLE_KEYS = (head_roles.FINNISH_SENSE, head_roles.MISC_ROLESET, head_roles.MISC_ROLES)


def read(path: Path, lines: Lines | None = None) -> Iterator[Sentence]:
    """A sentence that shows no roles is a tree alone, and its verbs are its predicates."""
    return (_sentence(block, labelled=False) for block in read_blocks(path, lines))


def read_labelled(path: Path, lines: Lines | None = None) -> Iterator[Sentence]:
    """A sentence that shows no roles has no predicates."""
    return (_sentence(block, labelled=True) for block in read_blocks(path, lines))


def read_words(path: Path) -> Iterator[list[str]]:
    """Each sentence's words. Multiword tokens (`1-2`) and empty nodes (`1.1`) are not words."""
    return (list(block.column(1)) for block in read_blocks(path))


def _sentence(block: Block, labelled: bool) -> Sentence:
    # The comment marks what Universal PropBank's English has no annotation for.
    labelled = labelled and block.metadata.get("propbank") != "no-up"
    width = block.width(WIDTH)
    sentence = unlabelled(block)
    propositions = _propositions(block, width, sentence.tree)
    if propositions or labelled or width > WIDTH:
        return replace(sentence, propositions=tuple(propositions), labelled=True)
    return sentence


def _propositions(block: Block, width: int, tree: DependencyTree | None) -> list[Proposition]:
    if "Y" in block.column(8):
        return head_roles.in_columns(block, tree, rolesets=9, marks=8)
    if width > WIDTH:
        return head_roles.in_columns(block, tree, rolesets=WIDTH)
    return head_roles.in_misc(block, tree) or head_roles.in_deps(block, tree)


def unlabelled(block: Block) -> Sentence:
    """From the first ten columns."""
    universal = block.given(3)
    verbs = tagged_verbs(universal, block.column(7)) if universal else None
    rows = ["\t".join(_without_roles(cells)) for cells in block.everything]
    sentence = Sentence(
        block.column(1),
        verbs,
        pos_tags=block.given(3, 4),
        lemmas=block.given(2),
        conllu=(*block.comments, *rows),
    )
    tree = block.tree(6, 7)
    if tree is None:
        return sentence
    return with_tree(sentence, replace(tree, tags=universal or (), features=block.column(5)))


def _without_roles(cells: list[str]) -> list[str]:
    *own, deps, misc = (cells + [EMPTY] * WIDTH)[:WIDTH]
    if deps == "Y":
        return [*own, EMPTY, EMPTY]
    kept = (
        [arc for arc in deps.split("|") if not head_roles.FINNISH_ROLE.fullmatch(arc)],
        [entry for entry in misc.split("|") if entry.partition("=")[0] not in _ROLE_KEYS],
    )
    return [*own, *("|".join(entries) or EMPTY for entries in kept)]
