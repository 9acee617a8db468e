"""A sentence's clauses, and how each hangs from the others."""

from dataclasses import dataclass, field
from typing import NamedTuple

from srl_plugins.core.annotation import Predicate, Role
from srl_plugins.languages.fact_words import Force
from srl_plugins.meaning.facts.reconcile.parse import Parse

# A clause's place. It is the sentence's main one; it completes a word (`said that Bo left`); it
# gives a noun's content (`the rumour that Bo left`); it describes a noun (`the man who left`); it
# gives a time, a cause or the like; it stands beside another; it is a verb used as an adjective or
# a preposition (`the ruling party`); or it is none of these.
MAIN, COMPLEMENT, CONTENT, RELATIVE = "main", "complement", "content", "relative"
ADVERBIAL, BESIDE, ATTRIBUTE, LOOSE = "adverbial", "beside", "attribute", "loose"


@dataclass(slots=True, eq=False)
class Clause:
    """`head` is its highest word in the tree, and `verb` its copula if it has one, or its head."""

    head: int
    verb: int
    frame: Predicate | None
    # Its auxiliaries and the negators among them, in order, with those that its list shares.
    group: list[int]
    # Its own subject or its list's, and its object.
    subject: int | None
    object: int | None
    # The words that join it to what holds it, such as `if` or `to`.
    link: tuple[int, ...]
    # The verb or the auxiliary that shows its tense, or that it has none.
    tensed: int = 0
    is_finite: bool = False
    is_passive: bool = False
    is_command: bool = False
    # The first clause of its list, which may be itself, and the one just before it.
    anchor: "Clause" = field(init=False)
    sibling: "Clause | None" = None
    conjunction: str | None = None
    # The `or` of its list, if it is one of a choice of which none need hold.
    choice: int | None = None
    place: str = LOOSE
    # The clause that its list hangs from, and whether the two are one statement: `failed to pay`.
    above: "Clause | None" = None
    is_joined: bool = False
    # The clause whose frame has it as an argument, where the tree does not, with the role's start.
    disputed_by: "tuple[Clause, int] | None" = None
    # The words that negate it. Two may cancel out.
    negators: list[int] = field(default_factory=list)
    # The words that nearly negate it, as `hardly` and the `few` of `few experts` do.
    weakeners: list[int] = field(default_factory=list)
    # Its modal. If that is a word above it, such as `required`, `force` is what it lays on it.
    modal: int | None = None
    force: Force | None = None
    # The head words of its conditions and exceptions.
    conditions: list[int] = field(default_factory=list)

    @property
    def start(self) -> int:
        """The first word of its verb's group."""
        return min(self.group[0], self.verb) if self.group else self.verb

    @property
    def roles(self) -> tuple[Role, ...]:
        return self.frame.arguments if self.frame else ()

    @property
    def governor(self) -> "Clause | None":
        """The clause whose complement it is."""
        return self.above if self.place == COMPLEMENT else None

    @property
    def is_copular(self) -> bool:
        return self.verb != self.head

    @property
    def chain(self) -> "list[Clause]":
        """The clauses of the statement that it ends, from the outermost in: `failed`, `pay`."""
        chain = [self]
        while chain[0].is_joined and chain[0].above:
            chain.insert(0, chain[0].above)
        return chain


class Graph(NamedTuple):
    parse: Parse
    # By their head words. A clause comes after any that holds it.
    clauses: dict[int, Clause]
    # The innermost clause that each word is in. The last entry, which `ROOT` indexes, is None.
    owners: list[Clause | None]

    def listed_with(self, clause: Clause) -> list[Clause]:
        """Returns the clauses of its list in order, itself among them."""
        members = [clause.anchor]
        for member in members:
            later = self.parse.dependents(member.head, "conj")
            members += [self.clauses[word] for word in later if word in self.clauses]
        return sorted(members, key=lambda member: member.head)
