import pytest

from srl_plugins.languages.english.forms import american
from srl_plugins.languages.lexicon import Lexicon

ALIASES = {
    "hand": ["hand.01"],
    "hand_out": ["hand_out.03"],
    "hand_wash": ["handwash.01"],
    "hand_over_the_reins": ["hand_reins.09"],
    "eke_out": ["eke_out.01"],
}
SEEN = [("handed", "hand_out.03"), ("handout", "hand_out.03"), ("eked", "eke_out.01")]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("handed it", "hand.01"),
        ("handed it out", "hand.01 hand_out.03"),
        ("hand wash it", "hand.01 handwash.01"),
        ("hand me the wash", "hand.01"),
        ("hand over the keys", "hand.01"),
        ("hand over the reins", "hand.01 hand_reins.09"),
        ("handout", "hand.01 hand_out.03"),
        ("eked a living", "eke_out.01"),
    ],
)
def test_a_candidate_fits_the_words_that_are_there(text, wanted):
    found = Lexicon(ALIASES, SEEN).candidates(text.split(), 0)
    assert sorted(candidate.roleset for candidate in found) == wanted.split()


def test_british_spellings_become_those_of_the_frame_files():
    british = "realising analysed colonisation favoured centred centres licence catalogued moulds"
    wanted = "realizing analyzed colonization favored centered centers license cataloged molds"
    assert list(map(american, british.split())) == wanted.split()
    assert list(map(american, ["four", "pour", "rise", "care"])) == ["four", "pour", "rise", "care"]
