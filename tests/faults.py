"""Marks the cases that the ready model gets wrong. Each test has the right answer."""

import pytest

from tests.tiny import ROOT


def wrong_on(text):
    """The model card must list the fault."""
    assert text in (ROOT / "docs" / "model_card.md").read_text("utf-8"), text
    return pytest.mark.xfail(strict=True, reason="the model is wrong")


def known_fault(*row):
    return pytest.param(*row, marks=wrong_on(row[0]))
