from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from srl_plugins.core.dependencies import ROOT, DependencyTree
from srl_plugins.decoders.trees import best_tree


def is_tree(parents):
    reached = DependencyTree(tuple(parents), ("dep",) * len(parents)).depths
    return list(parents).count(ROOT) == 1 and len(reached) == len(parents)


def total(scores, parents):
    return sum(scores[word, word if up == ROOT else up] for word, up in enumerate(parents))


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.integers(1, 5), st.integers(0, 10**6), st.sampled_from([-4, 0, 4]), st.booleans())
def test_it_finds_the_best_of_all_trees(size, seed, root_bonus, with_ties):
    scores = 2 * np.random.default_rng(seed).normal(size=(size, size)) + root_bonus * np.eye(size)
    scores = scores.round() if with_ties else scores
    trees = filter(is_tree, product(range(ROOT, size), repeat=size))
    found = best_tree(scores)
    assert is_tree(found)
    assert total(scores, found) == pytest.approx(max(total(scores, tree) for tree in trees))


@pytest.mark.parametrize("filler", [0.0, np.nan, -np.inf, np.inf])
def test_any_scores_give_a_tree(filler):
    scores = np.random.default_rng(0).normal(size=(256, 256)).astype(np.float32)
    scores[::2] = filler
    assert is_tree(best_tree(scores))
