from dataclasses import replace

from srl_plugins.core.sisters import sisters
from srl_plugins.formats.corpora.treebank import parse_tree
from srl_plugins.formats.corpus import read_corpus
from tests.tiny import ROOT

TREE = parse_tree(
    "(S (NP-SBJ (DT The) (NN cat)) (VP (MD will) (VP (VB eat) (NP (NN fish)))) (. .))"
)


def test_an_auxiliary_does_not_move_the_subject_up():
    assert sisters(TREE, 3) == [
        ("NP", 4, 4, "VP", 0),
        ("MD", 2, 2, "VP", 0),
        ("NP", 0, 1, "S", 1),
        (".", 5, 5, "S", 1),
    ]


def test_a_phrase_that_noise_removed_is_not_used():
    noisy = replace(TREE, parse_spans=TREE.parse_spans - {(0, 1)})
    assert [each.label for each in sisters(noisy, 3)] == ["NP", "MD", "DT", "NN", "."]
    assert sisters(replace(TREE, parse_spans=None), 3) == []


def test_sisters_tile_the_sentence_with_the_widest_spans_beside_the_predicate():
    for sentence in read_corpus(ROOT / "sample" / "dev.jsonl"):
        spans = sentence.parse_spans | {(at, at) for at in range(len(sentence.words))}
        for predicate in range(len(sentence.words)):
            beside = {(i, j) for i, j in spans if not i <= predicate <= j}
            widest = {(i, j) for i, j in beside if sum(k <= i and j <= m for k, m in beside) == 1}
            assert sorted(each[1:3] for each in sisters(sentence, predicate)) == sorted(widest)
