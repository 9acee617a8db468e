from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpora.treebank import parse_tree
from srl_plugins.formats.corpus import read_corpus
from tests.core.strategies import bracket_column, quick, sentences

FIXTURE = Path(__file__).parents[2] / "fixtures" / "corpora" / "treebank.mrg"


def test_the_fixture_is_parse_only_data():
    corpus = list(read_corpus(FIXTURE))
    predicates = [[each.predicate for each in sentence.propositions] for sentence in corpus]
    assert predicates == [[1], [2, 4], [4, 5], [], [5], [1, 4], [1, 5]]
    assert not any(sentence.labelled for sentence in corpus)
    assert " ".join(corpus[1].words) == "The gulls tried to steal our lunch ."
    assert corpus[1].parse_spans == {(0, 7), (0, 1), (2, 6), (3, 6), (4, 6), (5, 6)}
    assert " ".join(corpus[4].words) == "Fay ( the pilot ) left ."


@quick
@given(sentences(), st.sampled_from([" ", "\n", "\n\t"]))
def test_round_trip(read_text, sentence, space):
    bits = bracket_column([("X ", *extent) for extent in sentence.parse_spans], len(sentence.words))
    words = [word.replace("(", "-LRB-").replace(")", "-RRB-") for word in sentence.words]
    leaves = zip(bits, sentence.pos_tags, words, strict=True)
    text = space.join(bit.replace("*", f"({tag}{space}{word})") for bit, tag, word in leaves)
    assert parse_tree(text) == sentence.without_labels()
    assert read_text(text + space + text, "a.mrg") == [sentence.without_labels()] * 2


def test_the_copyright_banner_is_skipped(read_text):
    assert read_text("*x* (c) someone *x*\n(UH Hi)", "a.mrg")[0].words == ("Hi",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(S (NN a)\n(S (NN b))", "line 2: a bracket of this tree is never closed"),
        ("(S (NN a)))", r"line 2: '\)' stands outside any bracket"),
        ("(S (NN a)\nb)", r"line 3: the word 'b' has no tag.*starts on line 2"),
        ("(S (NNP New York))", r"line 2: '\(NNP New York' is neither"),
        ("(S (NN ())", "line 2: .*-LRB-"),
        ("(S (-NONE- *))", "line 2: the tree has no words"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(read_text, text, message):
    with pytest.raises(InputError, match=f"a.mrg, {message}"):
        read_text(f"(UH Hi)\n{text}", "a.mrg")


@pytest.mark.parametrize(
    ("text", "message"), [(" ", "none"), ("(A a) (B b)", "several"), ("(A a) (B", "never closed")]
)
def test_exactly_one_tree_is_due(text, message):
    with pytest.raises(InputError, match=message):
        parse_tree(text)


def test_escaped_slashes_and_stars(read_text):
    (tree,) = read_text(r"(NP (CD 1\/2) (SYM \*))", "a.mrg")
    assert tree.words == ("1/2", "*")
