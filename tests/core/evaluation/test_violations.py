import pytest

from srl_plugins.core.evaluation.violations import Violations
from srl_plugins.core.sentence import Proposition, Sentence, Span


def rates(*groups, roleset=None, parse_spans=None):
    """The rates of one sentence, with a proposition for each group of spans."""
    propositions = tuple(
        Proposition(index, tuple(Span(*span) for span in group), roleset)
        for index, group in enumerate(groups)
    )
    violations = Violations({"sink.01": {"1": "what goes down"}})
    violations.add(Sentence(("word",) * 8, propositions, True, parse_spans))
    return violations.rates()


def test_only_core_roles_may_not_repeat():
    repeats = [[(role, 0, 0), (role, 2, 2)] for role in ("A0", "ARGM-TMP", "C-ARG1", "R-ARG0")]
    assert rates(*repeats) == {"rho_u": 25, "rho_o": 0}


@pytest.mark.parametrize(
    ("other", "crossings"),
    [
        (("ARG1", 3, 6), 1),
        (("ARG1", 4, 6), 1),
        (("ARG1", 0, 1), 1),
        (("ARG1", 5, 6), 0),
        (("ARG1", 1, 6), 0),
        (("ARG1", 2, 4), 0),
        (("V", 4, 5), 0),
    ],
)
def test_arguments_cross_unless_apart_or_nested(other, crossings):
    assert rates([("ARG0", 1, 4)], [other])["rho_o"] == crossings


def test_forbidden_roles_are_measured_only_with_rolesets():
    groups = [("ARG0", 0, 0), ("ARG2", 2, 2)], [("ARG1", 0, 0)]
    assert rates(*groups, roleset="sink.01")["rho_f"] == 50
    assert "rho_f" not in rates(*groups)


def test_mean_and_pooled_disagreement():
    agreeing = [("ARG0", 0, 0), ("ARG1", 1, 1), ("ARG2", 2, 2)]
    parse_spans = frozenset({(0, 0), (1, 1), (2, 2)})
    measured = rates(agreeing, [("ARG0", 0, 1)], [("V", 5, 5)], parse_spans=parse_spans)
    assert (measured["disagreement"], measured["disagreement_pooled"]) == (50, 25)
