import pytest
from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.formats.documents.text import split_sentences
from tests.strategies import quick


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Li paid $3.50 in the U.S. today.", "She left!"],
        ['He said "Go."', '"Why?" she asked.'],
        ["Well ... maybe.", "(It rained.)", "So it did.", "no capital"],
        ["Really?!", "Yes"],
    ],
)
def test_sentences_end_where_a_reader_expects(sentences):
    text = "  ".join(sentences)
    assert [text[own[0][0] : own[-1][1]] for own in split_sentences(text)] == sentences


@quick
@given(text=st.text(st.sampled_from("aZ .!?\"')(,…\t\u200b猫"), max_size=60))
def test_no_character_is_lost_or_repeated(text):
    words = [text[start:end] for own in split_sentences(text) for start, end in own]
    assert "".join(words) == "".join(text.split())
    assert all(words)
