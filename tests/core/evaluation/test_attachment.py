from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.evaluation.attachment import attachment_scores


def test_punctuation_counts_and_subtypes_do_not():
    tags = ("PROPN", "AUX", "VERB", "PUNCT")
    gold = DependencyTree((2, 2, -1, 2), ("nsubj:pass", "aux:pass", "root", "punct"), tags)
    found = DependencyTree((2, 2, -1, 1), ("nsubj", "cop", "root", "punct"), ("NOUN", *tags[1:]))
    assert attachment_scores([(gold, found)]) == {"uas": 0.75, "las": 0.5, "upos": 0.75}
