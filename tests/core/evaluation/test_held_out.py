from srl_plugins.core.evaluation.held_out import without
from srl_plugins.core.sentence import Sentence


def kept(texts, held_out, run=None):
    sentences = [Sentence(tuple(text.split())) for text in texts]
    found = without(sentences, [Sentence(tuple(held_out.split()))], run)
    return [" ".join(each.words) for each in found]


def test_case_punctuation_and_splitting_do_not_hide_a_sentence():
    assert kept(["KIM CAN'T SING", "Kim can sing ."], "Kim ca n’t sing !") == ["Kim can sing ."]


def test_a_run_of_words_finds_a_sentence_that_was_cut_down():
    texts, held_out = ["so , we left early", "we left late"], "It rained , so we left early ."
    assert kept(texts, held_out) == texts
    assert kept(texts, held_out, 3) == ["we left late"]
