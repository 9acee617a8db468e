import pytest

from tests.frozen import label


@pytest.fixture
def fact():
    """Gives the one fact of a text whose relation has this word."""

    def find(text, verb):
        (found,) = [fact for fact in label(text).facts if verb in fact.relation.split()]
        return found

    return find
