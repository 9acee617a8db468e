import pytest

from srl_plugins.languages import ENGLISH
from srl_plugins.languages.markers import MARKER, marker_at

MARKERS = "• - * ➢ 1. 12) (3) (a) b) c. (aa) (viii) (xxviii) (xl) iv. IV. (B) 2.1. 10.2.3.".split()


def words(text):
    return [text[start:end] for start, end in ENGLISH.word_offsets(text)]


@pytest.mark.parametrize("marker", MARKERS)
def test_a_marker_is_the_same_in_a_text_and_among_its_words(marker):
    text = f"{marker} sell the van"
    assert MARKER.match(text)[0] == f"{marker} "
    assert marker_at(words(text), 0) == len(words(text)) - 3


@pytest.mark.parametrize(
    "text",
    [
        "J. Smith left",
        "2.5 tons fell",
        "1.000 Menschen",
        "(ill) men",
        "() x",
        "2020. It",
        "-5 fell",
    ],
)
def test_what_only_looks_like_one(text):
    assert MARKER.match(text) is None


def test_among_words():
    assert marker_at("He got 5 .".split(), 2) == 0
    assert marker_at("or ( ii ) sell".split(), 1) == 3
    assert marker_at("I sell".split(), 0) == marker_at("1 2 )".split(), 0) == marker_at([], 0) == 0
