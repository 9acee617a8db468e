from dataclasses import replace

import numpy as np
import pytest
import torch

from srl_plugins.core.bio import TagSet
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.decoders.scores import Scores
from srl_plugins.labelling.possessives import keep_with_nouns

TAGS = TagSet(["V", "ARG1", "ARG2", "ARGM-PRR"])
SENTENCE = Sentence(("sold", "her", "van"), (Proposition(0),))
OWNED = DependencyTree((-1, 2, 0), ("root", "nmod:poss", "obj"), ("VERB", "PRON", "NOUN"))
GIVEN = DependencyTree((-1, 0, 0), ("root", "iobj", "obj"), ("VERB", "PRON", "NOUN"))
SPLIT = ["B-V", "B-ARG2", "B-ARG1"]


def best_tags(tags, tree, sentence=SENTENCE, array=np.array, offset=0):
    log_probs = np.full((1, len(tags), len(TAGS)), -6, np.float32)
    log_probs[0, range(len(tags)), [TAGS.index[tag] for tag in tags]] = -0.1
    scores = Scores(array(log_probs), [sentence], TAGS)
    keep_with_nouns(scores, [tree], [offset])
    names = {index: tag for tag, index in TAGS.index.items()}
    return [names[index] for index in scores.log_probs[0].argmax(1).tolist()]


@pytest.mark.parametrize("array", [np.array, torch.tensor])
def test_a_possessive_takes_its_nouns_role(array):
    assert best_tags(SPLIT, OWNED, array=array) == ["B-V", "B-ARG1", "I-ARG1"]


def test_the_tree_of_a_long_sentence_is_read_from_the_stretchs_start():
    tree = DependencyTree((1, -1, 3, 1), ("nsubj", *OWNED.relations), ("PROPN", *OWNED.tags))
    assert best_tags(SPLIT, tree, offset=1) == ["B-V", "B-ARG1", "I-ARG1"]


def test_an_object_a_light_verbs_noun_and_a_given_parse_are_left():
    assert best_tags(SPLIT, GIVEN) == best_tags(SPLIT, None) == SPLIT
    light = ["B-V", "B-ARG2", "B-ARGM-PRR"]
    assert best_tags(light, OWNED) == light
    parsed = replace(SENTENCE, parse_spans=frozenset({(1, 1), (2, 2)}))
    assert best_tags(SPLIT, OWNED, parsed) == SPLIT
