"""What the factuality head is asked of each clause, and the bounds that grammar sets on it."""

from collections.abc import Sequence
from typing import NamedTuple

from srl_plugins.facts.clauses import Clause, Text
from srl_plugins.facts.implications import FAILS, factuality_cues, is_supposed, statuses
from srl_plugins.facts.polarity import supporting_verb

# The most that is given to an event which the grammar denies, or only supposes.
_CEILING = 0.45


class Query(NamedTuple):
    """`word` and `parent` index the sentence's words. With no parent, they are the same."""

    word: int
    parent: int
    cues: list[str]
    unasserted: bool


def queries_of(text: Text, clauses: Sequence[Clause]) -> list[Query]:
    """One for each clause. An auxiliary is asked about as its verb is."""
    status = statuses(text, clauses)
    queries: dict[Clause, Query] = {}
    for clause in reversed(clauses):
        if clause.helps:
            queries[clause] = queries[clause.helps]
            continue
        parent = (supporting_verb(text, clause) or clause).parent or clause
        unasserted = status[clause] == FAILS or is_supposed(text, clause)
        cues = factuality_cues(text, clause, status)
        queries[clause] = Query(clause.index, parent.index, cues, unasserted)
    return [queries[clause] for clause in clauses]


def bounded(factuality: float, query: Query) -> float:
    return round(min(factuality, _CEILING) if query.unasserted else factuality, 3)
