"""Joins what a tree says of a predicate's arguments with what a network says of them.

The tree knows which words are arguments, and how far each one reaches. A multilingual network that
learnt English knows better what they mean, and so which role each one has.
"""

import numpy as np

from srl_plugins.core.bio import TagSet
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.sentence import Sentence
from srl_plugins.labelling.store.teacher_scores import Scored
from srl_plugins.training.trees.choosing import tree_kinds
from srl_plugins.training.trees.labeller import Guess

# The powers of the tree's and the network's odds: that a word heads an argument, and of its role.
_EXISTS, _ROLE = (1.2, 0.6), (0.7, 0.8)
# Added to the odds of an argument, in logits. Both doubt what looks unlike English.
_LEANING = 2.5
_FLOOR = 0.003
_TAGS_KEPT = 4


def _logit(probabilities: np.ndarray) -> np.ndarray:
    bounded = probabilities.clip(_FLOOR, 1 - _FLOOR)
    return np.log(bounded / (1 - bounded))


def advised(guess: Guess, network: np.ndarray, tag_set: TagSet) -> Guess:
    """`network` has its probabilities for the same predicate: (words, tags)."""
    heads = network[list(guess.heads)]
    other = heads[:, tag_set.begins] + heads[:, tag_set.insides]
    odds = _EXISTS[0] * _logit(guess.roles.sum(1)) + _EXISTS[1] * _logit(other.sum(1)) + _LEANING
    own = guess.roles / guess.roles.sum(1, keepdims=True)
    roles = (own + _FLOOR) ** _ROLE[0] * (other + _FLOOR) ** _ROLE[1]
    roles /= roles.sum(1, keepdims=True)
    return guess._replace(roles=roles / (1 + np.exp(-odds))[:, None])


def combined(sentence: Sentence, guesses: list[Guess], network: Scored, tag_set: TagSet) -> Scored:
    """The `network` scored the sentence's own predicates, and perhaps others."""
    assert sentence.tree is not None
    rows = {one.predicate: at for at, one in enumerate(network.sentence.propositions or ())}
    length, begin, inside = len(sentence.words), tag_set.index["B-V"], tag_set.index["I-V"]
    joined = np.zeros((len(guesses), length, len(tag_set)), np.float32)
    for tags, guess in zip(joined, guesses, strict=True):
        row = rows[guess.predicate]
        np.put_along_axis(tags, network.tags[row], network.probabilities[row], 1)
        tags[:] = advised(guess, tags, tag_set).tag_probabilities(tag_set)
        # A verb's later syllables are part of it.
        for word in sentence.tree.children[guess.predicate]:
            if sentence.tree.relations[word] == "goeswith":
                tags[word] = 0
                tags[word, inside if word > guess.predicate else begin] = 1
    best = np.argsort(-joined, 2)[:, :, :_TAGS_KEPT].copy()
    kinds = np.eye(len(PredicateKind), dtype=np.float32)[tree_kinds(sentence)]
    bare = Sentence(
        sentence.words, sentence.propositions, parse_spans=sentence.parse_spans, tree=sentence.tree
    )
    return Scored(bare, kinds, best, np.take_along_axis(joined, best, 2), [{} for _ in guesses])
