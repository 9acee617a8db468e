"""How the text presents some words, and how that changes from a word to the clause under it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from srl_plugins.core.facts import ASSERTED, DENIED, REPORTED, SUPPOSED
from srl_plugins.languages.fact_words import DENIES, FAILS, HOLDS, OPEN, SAYS
from srl_plugins.meaning.facts.reconcile.graph import Clause, Graph
from srl_plugins.meaning.facts.reconcile.parse import Parse

# Someone is committed to these.
LIVE = (ASSERTED, REPORTED)
# A sign beside those of `languages.fact_words`: it holds whatever becomes of the word above it.
GRANTED = "="
_STANCES = {SAYS: REPORTED, FAILS: DENIED, DENIES: DENIED, OPEN: SUPPOSED}


class Sign(NamedTuple):
    sign: str
    cue: tuple[int, ...] = ()
    # The head word of whoever says or denies it.
    source: int | None = None


class Scope(NamedTuple):
    """`cue` has the words that keep it from being asserted, and `source` the head word of whoever
    says so.
    """

    stance: str = ASSERTED
    cue: tuple[int, ...] = ()
    source: int | None = None
    # The head words of the conditions that it rests on.
    conditions: tuple[int, ...] = ()
    # The nearest scope around it that is asserted or reported, if it is neither.
    ground: "Scope | None" = None
    # Whether a noun here need not exist, as under a negation or a modal.
    is_open: bool = False
    # Whether it is supposed only because it rests on a condition.
    rests: bool = False

    def under(self, sign: str, cue: tuple[int, ...] = (), source: int | None = None) -> "Scope":
        """Returns the scope of what lies under a sign."""
        if sign == HOLDS and self.stance != DENIED:
            return self
        if sign == GRANTED and self.stance in LIVE:
            return self._replace(is_open=False)
        if self.stance not in LIVE:
            is_denied = self.stance == DENIED and sign == HOLDS and not cue
            return self._replace(stance=DENIED if is_denied else SUPPOSED, rests=False)
        stance, source = _STANCES[sign], self.source if source is None else source
        return Scope(stance, cue, source, self.conditions, None if stance in LIVE else self)

    def granted(self) -> "Scope":
        """Returns the scope of what is taken for granted within it."""
        return (self.ground or self)._replace(is_open=False, conditions=())


class Verdict(NamedTuple):
    """`scope` is that of the clause's event. `worded` is that of the statement which it ends: in
    `agreed to merge` the merger is only supposed, but the agreeing is asserted.
    """

    scope: Scope
    worded: Scope
    # The words that negate that statement.
    negators: list[int]
    modality: str | None
    # The names of the rules that gave it its scope.
    rules: tuple[str, ...]


@dataclass(slots=True)
class Verdicts:
    """What has been judged so far. The rules go from the root of the tree down."""

    graph: Graph
    parse: Parse
    # The scope of each word, which its dependents start from.
    words: list[Scope]
    of: dict[Clause, Verdict] = field(default_factory=dict)
    # Each clause's scope as its place gives it, and then with the sources that are named beside it.
    entered: dict[Clause, Scope] = field(default_factory=dict)
    reported: dict[Clause, Scope] = field(default_factory=dict)


def first_of(rules: Iterable[Callable[..., Scope | None]], *case: object) -> tuple[str, Scope]:
    """Returns the name of the first rule that decides, and its scope. The last always does."""
    for rule in rules:
        if (scope := rule(*case)) is not None:
            return rule.__name__, scope
    raise AssertionError("a table's last rule did not decide")
