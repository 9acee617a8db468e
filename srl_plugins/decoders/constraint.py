"""A rule about frames, written once: decoders obey it, a loss teaches it, and metrics count it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, TypeVar

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.core.syntax import disagreement

C = TypeVar("C", bound=type["Constraint"])
# AllenNLP's own registry would need torch, which an exported model does without.
_REGISTERED: dict[str, type["Constraint"]] = {}


class Constraint:
    """A subclass's constructor takes the keys of its config, as plain JSON values."""

    # Whether it can judge only a sentence that has a parse.
    needs_trees: ClassVar[bool] = False

    def violation(self, frame: Proposition, sentence: Sentence) -> float | None:
        """Returns how badly the frame breaks the rule, from 0 to 1, or None if it cannot tell."""
        raise NotImplementedError

    @staticmethod
    def register(name: str) -> Callable[[C], C]:
        def add(kind: C) -> C:
            known = _REGISTERED.get(name, kind)
            # A notebook's cell may be run again.
            if (known.__module__, known.__qualname__) != (kind.__module__, kind.__qualname__):
                raise InputError(f"a constraint in {known.__module__} is called {name!r} already")
            _REGISTERED[name] = kind
            return kind

        return add

    @property
    def name(self) -> str:
        names = (name for name, kind in _REGISTERED.items() if kind is type(self))
        return next(names, type(self).__name__)


@Constraint.register("parse")
class Parse(Constraint):
    """Each argument is a span of the sentence's parse."""

    needs_trees = True

    def violation(self, frame: Proposition, sentence: Sentence) -> float | None:
        return disagreement(frame.spans, sentence.parse_spans)


@Constraint.register("any_span")
class AnySpan(Constraint):
    """The control for `parse`: the same rule, as if every span were a phrase."""

    def violation(self, frame: Proposition, sentence: Sentence) -> float | None:
        return None if disagreement(frame.spans, sentence.parse_spans) is None else 0.0


DEFAULT_CONSTRAINTS: Sequence[Constraint] = (Parse(),)


def build_constraints(listed: Any) -> Sequence[Constraint]:
    """Returns a constraint for each name, config or constraint in a list; for None, the default."""
    if listed is None:
        return DEFAULT_CONSTRAINTS
    if not isinstance(listed, list | tuple):
        raise InputError(f"constraints must be a list, not {listed!r:.60}")
    return tuple(entry if isinstance(entry, Constraint) else _build(entry) for entry in listed)


def _build(entry: Any) -> Constraint:
    settings = dict(entry) if isinstance(entry, dict) else {"type": entry}
    name = settings.pop("type", None)
    if not isinstance(name, str):
        raise InputError(f"a constraint is a name, or an object with a type, not {entry!r:.60}")
    if name not in _REGISTERED:
        raise InputError(
            f"the constraint {name!r:.60} is none of {sorted(_REGISTERED)}. Name its package with "
            "--include-package (`include_package` in Python), or list others as `constraints`"
        )
    try:
        return _REGISTERED[name](**settings)
    except TypeError as error:
        raise InputError(f"the constraint {name!r} cannot take {settings}: {error}") from None


def own_rules(constraints: Iterable[Constraint]) -> list[Constraint]:
    """Returns all but the parse's rule, which the decoders have faster ways to obey."""
    return [constraint for constraint in constraints if type(constraint) is not Parse]


def worst_violation(
    constraints: Iterable[Constraint], frame: Proposition, sentence: Sentence
) -> float | None:
    """Returns the largest of the constraints' violations, or None if none of them can tell."""
    found = []
    for constraint in constraints:
        if (violation := constraint.violation(frame, sentence)) is None:
            continue
        if not 0 <= violation <= 1:
            raise InputError(f"the constraint {constraint.name} gave {violation}, not 0 to 1")
        found.append(float(violation))
    return max(found, default=None)


def broken_rates(
    constraints: Iterable[Constraint], sentences: Sequence[Sentence]
) -> dict[str, float]:
    """Returns, as `rho_NAME`, the percentage of the frames that each can judge that break it."""
    named: dict[str, list[Constraint]] = {}
    for constraint in constraints:
        named.setdefault(constraint.name, []).append(constraint)
    rates = {}
    for name, alike in named.items():
        violations = [
            worst_violation(alike, frame, sentence)
            for sentence in sentences
            for frame in sentence.propositions or ()
        ]
        if judged := [violation > 0 for violation in violations if violation is not None]:
            rates[f"rho_{name}"] = 100 * sum(judged) / len(judged)
    return rates
