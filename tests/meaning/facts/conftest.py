import pytest


@pytest.fixture
def fact(english):
    """Gives the one fact of a text whose relation has this word."""

    def find(text, verb):
        (found,) = [fact for fact in english.label(text).facts if verb in fact.relation.split()]
        return found

    return find
