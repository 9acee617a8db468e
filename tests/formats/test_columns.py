"""The three CoNLL layouts."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Proposition, Sentence, Span
from srl_plugins.dataset_readers import CorpusReader
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.formats.stream import read_requests
from tests.core.strategies import bracket_column, quick, sentences

CORPORA = Path(__file__).parents[2] / "fixtures" / "corpora"
FIXTURES = {
    "propbank": "propbank.gold_conll",
    "conll2012": "conll2012.gold_conll",
    "conll2005": "conll2005.conll",
}
layouts = pytest.mark.parametrize("layout", FIXTURES)

LISA = """\
conll05 0 0 Al NNP NNP 2 nsubj _ - - - - O B-A0
conll05 0 1 ran VBD VBD 0 root _ 02 run - - O B-V
conll05 0 2 off RB RB 2 advmod _ - - - - O O
"""
AL_RAN = Sentence(
    ("Al", "ran", "off"),
    (Proposition(1, (Span("ARG0", 0, 0), Span("V", 1, 1)), "run.02"),),
    True,
    frozenset({(0, 2)}),
    ("NNP", "VBD", "RB"),
)


def write(sentence, layout):
    length = len(sentence.words)
    parse = bracket_column([("X", *extent) for extent in sentence.parse_spans or ()], length)
    roles = [bracket_column(each.spans, length) for each in sentence.propositions]
    rolesets = {each.predicate: each.roleset for each in sentence.propositions}
    text = ""
    for index, word in enumerate(sentence.words):
        lemma, sense = rolesets.get(index, "-.-").split(".")
        start, cells = [word, sentence.pos_tags[index], parse[index]], [row[index] for row in roles]
        row = {
            "propbank": ["doc", "0", str(index), *start, lemma, rolesets.get(index, "-"), *cells],
            "conll2012": ["doc", "0", str(index), *start, lemma, sense, "-", "-", "*", *cells, "-"],
            "conll2005": [*start, "*", sense, lemma, *cells],
        }[layout]
        text += " ".join(row) + "\n"
    return text + "\n"


@layouts
def test_the_fixtures(layout):
    corpus = list(read_corpus(CORPORA / FIXTURES[layout]))
    assert [len(sentence.propositions) for sentence in corpus] == [1, 2, 2, 0, 2, 1, 2, 1]
    assert all(sentence.labelled for sentence in corpus)
    ferry, arg = corpus[4], "A" if layout == "conll2005" else "ARG"
    assert " ".join(ferry.words) == "The ferry , Cy said , will not leave ."
    assert ferry.parse_spans == {(0, 9), (0, 1), (2, 5), (3, 4), (3, 3), (4, 4), (6, 8), (8, 8)}
    assert ferry.propositions[0] == Proposition(
        4, ((f"{arg}1", 0, 1), (f"{arg}0", 3, 3), ("V", 4, 4), (f"C-{arg}1", 6, 8)), "say.01"
    )


@layouts
@quick
@given(st.lists(sentences(), min_size=1, max_size=2))
def test_round_trip(read_text, layout, corpus):
    corpus = [*corpus, AL_RAN]
    assert read_text("".join(write(sentence, layout) for sentence in corpus)) == corpus


@layouts
@pytest.mark.parametrize("word", [":)", "#", "*", "(", "{", "#begin", "a\u00a0b"])
def test_awkward_words(read_text, layout, word):
    (sentence,) = read_text(write(AL_RAN, layout).replace("Al", word))
    assert (sentence.words, sentence.parse_spans) == ((word, "ran", "off"), {(0, 2)})


@layouts
@pytest.mark.parametrize("bit", ["-", "_", "*"])
def test_a_sentence_with_no_tree_among_others(read_text, layout, bit):
    text = write(AL_RAN, layout)
    bare = text.replace("(X*", bit).replace("VBD *", f"VBD {bit}").replace("RB *)", f"RB {bit}")
    corpus = read_text(text + bare + text)
    assert [sentence.parse_spans for sentence in corpus] == [{(0, 2)}, None, {(0, 2)}]
    assert corpus[1].propositions == AL_RAN.propositions


def test_ontonotes_placeholder_tree_is_no_tree(read_text):
    text = write(AL_RAN, "conll2012").replace("NNP", "XX").replace("VBD", "VERB")
    assert read_text(text.replace(" RB", " XX"))[0].parse_spans is None


def test_conll2005_without_senses_and_with_labels_on_closing_brackets(read_text):
    (sentence,) = read_text("Al NNP (S* * - (A0*A0)\nran VBD *S) * run (V*V)\n")
    assert sentence.propositions == (Proposition(1, (("A0", 0, 0), ("V", 1, 1)), None),)


@layouts
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("ran VBD", "ran", r"line 6: the row has \d+ columns"),
        ("ran", "ran away", r"line 6: the row has \d+ columns"),
        ("(V*)", "(V*", r"line 6: the bracket '\(V' in column \d+ is never closed"),
        ("RB *)", "RB *", r"line 5: the bracket '\(X' in column \d+ is never closed"),
        ("RB *)", "RB *))", "line 7: a bracket in column . closes nothing"),
        ("(ARG0*)", "(ARG2(ARG1*))", "line 5: nested roles .* ARG1 opens inside ARG2"),
        ("(ARG0*)", "(ARG0*", "line 6: nested roles .* V opens inside ARG0"),
        ("(V*)", "(V*A1)", r"line 6: 'A1\)' closes '\(V'"),
        ("(V*)", "B-V", r"line 6: column \d+ holds 'B-V'"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(read_text, layout, old, new, message):
    text = write(AL_RAN, layout)
    with pytest.raises(InputError, match=f"corpus.conll, {message}"):
        read_text(text + text.replace(old, new))


@pytest.mark.parametrize(
    ("layout", "old", "new", "message"),
    [
        ("propbank", "run.02", "-", "line 1: the sentence has 0 predicates but 1 role columns"),
        ("conll2005", "run", "-", "line 1: the sentence has 0 predicates but 1 role columns"),
        ("conll2012", "(V*)", "*", "line 1: role column 12 of this sentence has no V span"),
        ("propbank", "0 2 off", "0 3 off", "line 3: word number '3' where 2 was expected"),
        ("conll2012", "0 2 off", "0 0 off", "line 3: word number '0' where 2 was expected"),
    ],
)
def test_faults_of_one_layout(read_text, layout, old, new, message):
    with pytest.raises(InputError, match=message):
        read_text(write(AL_RAN, layout).replace(old, new))


def test_masked_words(read_text):
    with pytest.raises(InputError, match=r"line 1: the words are masked.*srl data ewt"):
        read_text("doc 0 0 [WORD] UH (TOP*) - -\n", "a.gold_skel")


def test_ontonotes_as_released(read_text, tmp_path):
    whole = write(AL_RAN, "conll2012").replace("doc 0", "doc -1")
    stars = whole.replace("(ARG0*)", "*").replace("(V*)", "*")
    none = write(replace(AL_RAN, propositions=()), "conll2012")
    corpus = read_text(none.replace("doc 0", "doc -1") + whole + stars + none, "a")
    assert corpus[1] == AL_RAN
    assert [(each.labelled, each.propositions) for each in corpus[::3]] == [
        (True, ()),
        (False, None),
    ]
    assert (corpus[2].propositions, corpus[2].all_predicates) == ((), False)
    assert [each.sentence for each in read_requests(tmp_path / "a", skip=pytest.fail)] == corpus


@pytest.mark.parametrize(
    ("content", "roleset"),
    [
        ("Al - (A0*)\nran run (V*)\noff - *\n", None),
        ("- (A0*)\nrun (V*)\n- *\n", None),
        (LISA, "run.02"),
    ],
    ids=["pasted", "props", "lisa"],
)
def test_conll2005_as_people_have_it(read_text, tmp_path, content, roleset):
    (sentence,) = read_text(content, "a")
    assert sentence.propositions == (Proposition(1, (("A0", 0, 0), ("V", 1, 1)), roleset),)
    assert sentence.words in (AL_RAN.words, ("_",) * 3)
    if sentence.words == AL_RAN.words:
        assert [each.sentence for each in read_requests(tmp_path / "a")] == [sentence]


@layouts
def test_malformed_sentences_can_be_skipped_and_each_is_reported(tmp_path, layout, caplog):
    text = write(AL_RAN, layout)
    (tmp_path / "a").write_text((text + text.replace("(V*)", "(V*")) * 2)
    with pytest.raises(InputError, match=r"line 6: .*\. To go on .* skip_bad"):
        list(CorpusReader().read(tmp_path / "a"))
    assert len(list(CorpusReader(skip_bad=True).read(tmp_path / "a"))) == 2
    assert "line 6: " in caplog.text and "line 14: " in caplog.text
