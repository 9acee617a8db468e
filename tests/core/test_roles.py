import pytest

from srl_plugins.core import roles


@pytest.mark.parametrize(
    ("role", "core", "number"),
    [
        ("ARG0", True, "0"),
        ("A5", True, "5"),
        ("ARGA", True, None),
        ("AA", True, None),
        ("C-ARG1", False, "1"),
        ("R-A2", False, "2"),
        ("ARGM-TMP", False, None),
        ("AM-ADV", False, None),
        ("V", False, None),
    ],
)
def test_both_spellings(role, core, number):
    assert (roles.is_core(role), roles.number(role)) == (core, number)
