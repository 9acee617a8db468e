"""Finds the parts that a verb shares with the other verbs of its list."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from srl_plugins.core.annotation import Role
from srl_plugins.meaning.facts.reconcile.graph import Clause, Graph
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.relations import is_stranded

_ARGUMENTS = ("obj", "iobj", "obl", "advcl", "ccomp", "xcomp")


def shared_with_list(graph: Graph, chain: Sequence[Clause], roles: Sequence[Role]) -> Iterator[int]:
    """Yields the heads of what a statement shares with others of its list: its conditions, and
    what opens or closes the whole list.
    """
    parse = graph.parse
    for clause in chain:
        yield from clause.conditions
        if len(members := graph.listed_with(clause)) == 1:
            continue
        named = {parse.head_of(role.start, role.end) for role in roles}
        for member in members[: members.index(clause)]:
            for word in parse.dependents(member.head, *_ARGUMENTS):
                is_outside = word < members[0].start or word > members[-1].head
                is_with_modal = _goes_with_modal(parse, word, member, clause)
                yield from [word] if is_with_modal or (is_outside and word in named) else []
        yield from _after_run(parse, clause, members, named)


def _goes_with_modal(parse: Parse, word: int, first: Clause, later: Clause) -> bool:
    """`at its cost` does in `shall at its cost paint it and clean it`. Where verbs come last, any
    object stands there too.
    """
    is_between = first.start < word < first.verb and first.start in later.group
    return is_between and parse.known.grammar.has_fixed_order


def _after_run(parse: Parse, clause: Clause, members: list[Clause], named: set[int]) -> list[int]:
    """Returns the heads of what follows a run of verbs, as in `copy, modify or lend the keys`."""
    runs = [[members[0]]]
    for earlier, member in pairwise(members):
        own = [at for verb in runs[-1] for at in parse.dependents(verb.head, *_ARGUMENTS)]
        closed = [word for word in own if not is_stranded(parse, word)]
        parting = [*closed, *parse.dependents(earlier.head, "advmod")]
        is_parted = earlier.is_copular or any(earlier.head < at < member.head for at in parting)
        # `should start and be fitted to the child`, unlike `is shown to and must sign it`
        is_parted = is_parted or (member.is_passive != earlier.is_passive and own == closed)
        if is_parted or member.subject != earlier.subject:
            runs.append([])
        runs[-1].append(member)
    run = next(run for run in runs if clause in run)
    after = [
        at for verb in run for at in parse.dependents(verb.head, *_ARGUMENTS) if at > run[-1].head
    ]
    sure = [word for word in after if word in named or parse.parents[word] <= clause.head]
    if clause is not run[-1] and any(is_stranded(parse, at) for at in parse.children[clause.head]):
        # `was voted on and passed by the Senate`
        return [at for at in after if at in named or parse.relations[at] != "obl:agent"]
    # In a rule, a list of verbs has one object, whatever the roles say.
    is_ruled = clause.modal is not None and clause.modal == run[-1].modal
    is_ruled = is_ruled and not parse.is_one_of(clause.head, parse.known.intransitives)
    return after if is_ruled or any(parse.kinds[word] == "obj" for word in sure) else sure
