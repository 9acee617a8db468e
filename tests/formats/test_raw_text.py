from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.formats.corpora.jsonl import from_record
from srl_plugins.formats.raw_text import word_offsets
from tests.core.strategies import quick


def words(text):
    return list(from_record({"sentence": text}).words)


def test_words_are_split_as_in_the_treebanks():
    assert words("Bo can't  (yet).") == ["Bo", "ca", "n't", "(", "yet", ")", "."]
    assert words("  ") == []


def test_offsets_skip_any_space():
    assert word_offsets("Al   saw\tAl.") == [(0, 2), (5, 8), (9, 11), (11, 12)]


def test_a_long_sentence_and_a_long_unbroken_run():
    assert words("I won't " * 100 + "!?" * 200) == ["I", "wo", "n't"] * 100 + ["!?" * 200]


@quick
@given(st.text())
def test_the_words_are_the_text_without_its_spaces(text):
    pieces = [text[start:end] for start, end in word_offsets(text)]
    assert all(pieces)
    assert "".join(pieces) == "".join(text.split())
