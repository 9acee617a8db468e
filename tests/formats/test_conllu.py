import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpora.conll.conllu import read_words
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.formats.stream import read_requests
from tests.core.strategies import quick, words
from tests.tiny import CORPUS, HEADS


@quick
@given(st.lists(st.lists(words, min_size=1, max_size=4), max_size=3))
def test_round_trip_among_rows_that_are_not_words(tmp_path, corpus):
    blocks = [
        "# a comment\n1-2\tboth\t_\n"
        + "".join(f"{number}\t{word}\t_\n{number}.1\tx\t_\n" for number, word in enumerate(text, 1))
        for text in corpus
    ]
    (tmp_path / "a.conllu").write_text("\n".join(blocks), encoding="utf-8")
    assert list(read_words(tmp_path / "a.conllu")) == corpus


LAYOUTS = [
    "up1_english.conllu",
    "up1_other.conllu",
    "finnish_propbank.conllu",
    "conll2009.txt",
    "up2.conllup",
]
SPANS = [
    [],
    [(1, "sell.01", [("ARG0", 0, 0), ("V", 1, 1), ("ARG1", 2, 4), ("ARGM-TMP", 5, 5)])],
    [
        (3, "leave.11", [("ARG0", 0, 1), ("V", 3, 3)]),
        (
            6,
            "visit.01",
            [("ARG0", 0, 3), ("ARGM-MOD", 4, 4), ("ARGM-NEG", 5, 5), ("V", 6, 6), ("ARG1", 7, 7)],
        ),
    ],
]


def rows(*heads):
    return "".join(f"{at}\tw\tw\tX\t_\t_\t{head}\tdep\t_\t_\n" for at, head in enumerate(heads, 1))


def described(corpus):
    assert all(each.labelled for each in corpus)
    return [
        [(own.predicate, own.roleset, list(own.spans)) for own in each.propositions]
        for each in corpus
    ]


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_layout_is_detected_and_gives_the_same_corpus(name):
    corpus = list(read_corpus(HEADS / name))
    assert described(corpus) == SPANS
    assert corpus[1].propositions[0].heads == (("ARG0", 0, 0), ("ARG1", 4, 4), ("ARGM-TMP", 5, 5))
    assert (corpus[2].words[-2], corpus[2].lemmas[3], corpus[2].pos_tags[3]) == (
        "New York",
        "leave",
        "VERB",
    )
    assert [each.sentence for each in read_requests(HEADS / name)] == corpus
    assert [each.sentence for each in read_requests(HEADS / name, skip=pytest.fail)] == corpus


@pytest.mark.parametrize("name", LAYOUTS[:-1])
@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n").rstrip(),
        lambda text: text.replace("New York", "NY").replace("\t", "  "),
        lambda text: "\n\n" + text.replace("\n", "\t\n"),
    ],
    ids=["windows", "spaces", "trailing"],
)
def test_a_file_as_people_save_it(read_text, name, save):
    assert described(read_text(save((HEADS / name).read_text()), "corpus")) == SPANS


def test_a_plain_treebank_has_trees_and_verbs_but_no_labels():
    corpus = list(read_corpus(HEADS / "ud.conllu"))
    assert [[own.predicate for own in each.propositions] for each in corpus] == [[], [1], [3, 6]]
    assert not any(each.labelled for each in corpus)
    assert {(0, 1), (0, 3), (2, 3), (0, 8)} <= corpus[2].parse_spans


@pytest.mark.parametrize("text", ["# Notes\n1 cup of milk and 2 4 6 eggs go in it.", "# a = b"])
def test_prose_that_looks_alike_is_still_prose(tmp_path, text):
    (tmp_path / "a.txt").write_text(text)
    assert next(read_requests(tmp_path / "a.txt")).sentence.words[0] == "#"


def test_crossing_arcs_are_read_and_a_gap_gives_no_span(read_text):
    (sentence,) = read_text(rows(3, 0, 2, 2), "a.conllu")
    assert sentence.parse_spans == {(0, 0), (2, 2), (3, 3), (0, 3)}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (rows(0, 3, 4, 3), "line [34]: the tree has a cycle"),
        (rows(0, 2), "line 2: the tree has a cycle"),
        (rows(0, 3), "line 2: the head is '3', but the words are 1 to 2"),
        (rows(0, "_"), "line 2: the head is '_'"),
        (rows(0) + rows(0), "line 2: word number 1 where 2 was expected"),
        (rows(0, 1) + "3\tw\tw\n", "line 3: the row has 3 columns"),
        (rows(0) + "word\n", "line 2: expected a row of tab-separated"),
        (rows(0).replace("\n", "\tgo.01\tV\t_\n"), "line 1: .* 1 predicates but 2 role columns"),
        (rows(0).replace("_\t_\n", "7:PBArg_1\t_\n"), "line 1: the role's predicate is '7'"),
        (rows(*[0] * 5001), "line 5001: .*more than 5,000 words"),
    ],
    ids=range(10),
)
def test_a_fault_names_its_line(read_text, content, message):
    with pytest.raises(InputError, match=rf"a\.conllu, {message}"):
        read_text(content, "a.conllu")


def test_a_sentence_that_universal_propbank_left_out_is_not_labelled(read_text):
    content = (HEADS / "up1_english.conllu").read_text() + "# propbank = no-up\n" + rows(0)
    assert [each.labelled for each in read_text(content)] == [True, True, True, False]


def test_conll2009_test_input_has_predicted_trees_and_marked_predicates(read_text):
    (sentence,) = read_text("1 Al _ al _ N _ _ _ 2 _ SBJ _\n2 ran _ run _ V _ _ _ 0 _ ROOT Y\n")
    assert (sentence.tree.relations, sentence.lemmas) == (("SBJ", "ROOT"), ("al", "run"))
    assert not sentence.labelled and sentence.propositions[0].predicate == 1


def test_universal_propbank_2_needs_its_treebank_which_is_not_read_twice(tmp_path):
    shutil.copy(HEADS / "up2.conllup", tmp_path)
    with pytest.raises(InputError, match=r"up2\.conllup, line 5: .*Put ud\.conllu beside it"):
        list(read_corpus(tmp_path))
    (tmp_path / "ud.conllu").write_text("# sent_id = s1\n" + rows(0))
    with pytest.raises(InputError, match="4 words here and 1 in"):
        list(read_corpus(tmp_path))
    shutil.copy(HEADS / "ud.conllu", tmp_path)
    assert described(list(read_corpus(tmp_path))) == SPANS


def test_the_trees_beside_a_corpus_are_no_part_of_it(tmp_path):
    shutil.copy(HEADS / "ud.conllu", tmp_path)
    shutil.copy(CORPUS, tmp_path)
    assert list(read_corpus(tmp_path)) == list(read_corpus(CORPUS))
