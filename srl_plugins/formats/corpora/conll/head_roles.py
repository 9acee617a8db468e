"""The ways in which PropBanks add roles on head words to numbered rows."""

import re
import reprlib
from itertools import pairwise
from urllib.parse import unquote

from conllu.parser import parse_dict_value

from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.heads import from_heads
from srl_plugins.core.roles import ROLE_NAME, ROLE_RULE
from srl_plugins.core.sentence import Proposition, Span
from srl_plugins.formats.corpora.conll.word_rows import EMPTY, Block

# CoNLL-2009's Chinese has dashes.
_NOTHING = (EMPTY, "-")
FINNISH_ROLE, FINNISH_SENSE = re.compile(r"([^:]*):PB(Arg\w+)"), "PBSENSE"
# In MISC, a predicate has such as `Roleset=sell.01|Roles=1:ARG0,4:ARG1`.
MISC_ROLESET, MISC_ROLES = "Roleset", "Roles"


def _head(block: Block, row: int, role: str, word: int) -> Span:
    if not ROLE_NAME.fullmatch(role):
        raise block.error(row, f"{reprlib.repr(role)} is not a role's name. {ROLE_RULE}")
    return Span(role, word, word)


def in_columns(
    block: Block, tree: DependencyTree | None, rolesets: int, marks: int | None = None
) -> list[Proposition]:
    """After the column of `rolesets` comes one for each predicate. `marks` has `Y` for each."""
    predicates = {
        at: None if row[rolesets] in _NOTHING else row[rolesets]
        for at, row in enumerate(block.rows)
        if row[rolesets] not in _NOTHING or (marks and row[marks] == "Y")
    }
    columns = range(rolesets + 1, len(block.rows[0]))
    # Some files have one empty column where there is no predicate.
    if len(columns) != len(predicates) and (predicates or block.given(*columns)):
        cause = f"the sentence has {len(predicates)} predicates but {len(columns)} role columns"
        raise block.error(0, cause)
    propositions = []
    for (predicate, roleset), column in zip(predicates.items(), columns, strict=False):
        heads = [
            _head(block, at, role, at)
            for at, cell in enumerate(block.column(column))
            if cell not in _NOTHING
            for role in cell.split("|")
        ]
        propositions.append(from_heads(predicate, heads, roleset, tree))
    return propositions


def in_deps(block: Block, tree: DependencyTree | None) -> list[Proposition]:
    """The Finnish PropBank: `3:PBArgM_tmp` in DEPS is an `ARGM-TMP`, and the sense is in MISC."""
    rolesets = {
        at: sense
        for at, cell in enumerate(block.column(9))
        if (sense := (parse_dict_value(cell) or {}).get(FINNISH_SENSE))
    }
    heads: dict[int, list[Span]] = {at: [] for at in rolesets}
    for at, cell in enumerate(block.column(8)):
        for match in filter(None, map(FINNISH_ROLE.fullmatch, cell.split("|"))):
            role = match[2].upper().replace("ARG_", "ARG").replace("_", "-")
            predicate = block.word_at(at, match[1], "the role's predicate")
            heads.setdefault(predicate, []).append(Span(role, at, at))
    return [from_heads(at, heads[at], rolesets.get(at), tree) for at in sorted(heads)]


def in_misc(block: Block, tree: DependencyTree | None) -> list[Proposition]:
    propositions = []
    for at, cell in enumerate(block.column(9)):
        values = dict(entry.partition("=")[::2] for entry in cell.split("|"))
        if roleset := values.get(MISC_ROLESET):
            pairs = (entry.partition(":") for entry in values.get(MISC_ROLES, "").split(","))
            heads = [
                _head(block, at, unquote(role), block.word_at(at, word, f"the word of {role:.20}"))
                for word, _, role in pairs
                if word or role
            ]
            propositions.append(from_heads(at, heads, unquote(roleset), tree))
    return propositions


def in_lists(block: Block, tree: DependencyTree | None) -> list[Proposition]:
    """Universal PropBank 2.0's last three columns: `buy.01`, `A0:2|A1:5` and `A0:1-2|A1:4-5`.

    Its spans were made by a program. Where they overlap, the tree's are taken.
    """
    propositions = []
    for at, (*_, roleset, head_cell, span_cell) in enumerate(block.rows):
        if roleset == EMPTY:
            continue
        own = from_heads(at, _listed(block, at, head_cell), roleset, tree)
        spans = sorted([Span("V", at, at), *_listed(block, at, span_cell)], key=lambda s: s.start)
        if span_cell != EMPTY and all(left.end < right.start for left, right in pairwise(spans)):
            own = Proposition(at, tuple(spans), roleset, own.heads)
        propositions.append(own)
    return propositions


def _listed(block: Block, row: int, cell: str) -> list[Span]:
    spans = []
    for entry in cell.split("|") if cell != EMPTY else ():
        role, _, place = entry.rpartition(":")
        words = [block.word_at(row, each, f"the word of {role:.20}") for each in place.split("-")]
        spans.append(_head(block, row, role, min(words))._replace(end=max(words)))
    return spans
