from dataclasses import replace

import pytest

from srl_plugins.core.errors import InputError
from srl_plugins.core.evaluation.sampling import split_corpus
from srl_plugins.core.sentence import Proposition, Sentence, Span

TREE = frozenset({(0, 1)})
RAN = Proposition(1, (Span("ARG0", 0, 0), Span("V", 1, 1)), "run.02")
CORPUS = [Sentence((f"{number:03}", "ran"), (RAN,), True, TREE) for number in range(100)]


def split(fraction, multiple, seed=0):
    """The names of the labelled sentences, and of the others."""
    chosen = split_corpus(CORPUS, fraction, multiple, seed)
    return [[each.words[0] for each in chosen if each.labelled is kind] for kind in (True, False)]


def test_the_sets_are_sized_disjoint_and_in_order(caplog):
    labelled, unlabelled = split(0.1, 5)
    assert (len(labelled), len(unlabelled), len({*labelled, *unlabelled})) == (10, 50, 60)
    assert (labelled, unlabelled) == (sorted(labelled), sorted(unlabelled))
    assert not caplog.records


def test_the_seed_decides():
    assert split(0.1, 2, seed=1) == split(0.1, 2, seed=1) != split(0.1, 2, seed=2)


def test_the_labelled_set_ignores_the_multiple_and_grows_with_the_fraction():
    assert split(0.1, 0)[0] == split(0.1, 5)[0]
    assert set(split(0.1, 0)[0]) < set(split(0.3, 0)[0])


def test_unlabelled_sentences_keep_only_trees_and_predicates():
    last = split_corpus(CORPUS, 0.1, 1, seed=0)[-1]
    assert last == Sentence(last.words, (Proposition(1),), False, TREE)


def test_the_multiple_is_capped_and_the_log_says_so(caplog):
    assert len(split(0.1, 10)[1]) == 90
    assert "10× is capped at 9.0×" in caplog.text


def test_a_tiny_fraction_keeps_one_sentence():
    assert len(split(0.001, 0)[0]) == 1


@pytest.mark.parametrize(("fraction", "multiple"), [(0, 1), (10, 1), (0.5, -1)])
def test_sizes_out_of_range(fraction, multiple):
    with pytest.raises(InputError, match="must"):
        split(fraction, multiple)


def test_no_unlabelled_sentence_repeats_a_labelled_one():
    again = [replace(each, words=(each.words[0], "RAN", "!")) for each in CORPUS]
    chosen = split_corpus(CORPUS + again, 0.2, 2, seed=0)
    labelled, others = (
        [s.words[0] for s in chosen if s.labelled is kind] for kind in (True, False)
    )
    assert len(others) == 80
    assert not set(labelled) & set(others)
