import pytest

from srl_plugins.core.frames import describe_role
from srl_plugins.core.rolesets import Particle
from srl_plugins.languages.lexicon import Lexicon

ALIASES = {
    "stop": ["stop.01"],
    "be": ["be.01"],
    "destruction": ["destroy.01"],
    "take": ["take.01", "take.02"],
    "take_off": ["take_off.06"],
    "carry": ["carry.01"],
    "able": ["able.01"],
}
LEXICON = Lexicon(ALIASES, [("took", "take.01"), ("zorped", "zorp.01")])


@pytest.mark.parametrize(
    ("words", "rolesets"),
    [
        ("Stopped", ["stop.01"]),
        ("carries", ["carry.01"]),
        ("destructions", ["destroy.01"]),
        ("taking it", ["take.01", "take.02"]),
        ("took it off", ["take.01", "take.02", "take_off.06"]),
        ("zorping", ["zorp.01"]),
        ("ablated", []),
        ("bed", []),
        ("", []),
    ],
)
def test_candidates_are_of_the_words_own_lemma(words, rolesets):
    assert [each.roleset for each in LEXICON.candidates(words.split(" "), 0)] == rolesets


def test_a_candidate_says_where_its_particle_is():
    def particle(*words):
        return LEXICON.candidates(words, 0)[-1].particle

    assert (particle("take", "off"), particle("take", "it", "off")) == (
        Particle.NEXT,
        Particle.LATER,
    )


def test_roles_are_described_only_with_frames():
    frames = {"buy.01": {"0": "buyer"}}
    roles = ("ARG0", "R-A0", "ARG1", "C-ARGM-TMP", "AM-LOC")
    described = [describe_role(role, "buy.01", frames) for role in roles]
    assert described == ["buyer", "buyer", None, "time", "place"]
    assert not any(describe_role(role, "buy.01", {}) for role in roles)
