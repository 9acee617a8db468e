import pytest

from srl_plugins.core.frames import is_forbidden

FRAMES = {"sink.01": {"1": "what goes down"}, "take.LV": {}}


@pytest.mark.parametrize("role", ["ARG0", "A0", "C-ARG2", "R-A5"])
def test_a_number_that_the_roleset_lacks_is_forbidden(role):
    assert is_forbidden(role, "sink.01", FRAMES)


@pytest.mark.parametrize("role", ["ARG1", "R-A1", "ARGM-TMP", "ARGA", "V"])
def test_other_roles_are_allowed(role):
    assert not is_forbidden(role, "sink.01", FRAMES)


@pytest.mark.parametrize("roleset", ["sink.02", "take.LV", None])
def test_an_unknown_or_empty_roleset_forbids_nothing(roleset):
    assert not is_forbidden("ARG0", roleset, FRAMES)
