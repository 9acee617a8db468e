"""The teacher that reads dependency trees."""

import itertools
import json
import random

import numpy as np
import pytest
from allennlp.common.checks import ConfigurationError

import srl_plugins
from srl_plugins.core.bio import TagSet
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.heads import from_heads, with_tree
from srl_plugins.core.sentence import Sentence, Span
from srl_plugins.formats.outputs.conllu_output import write_sentence
from srl_plugins.training.trees.labeller import TreeLabeller
from tests import tiny

TAGS = TagSet(["ARG0", "ARG1", "V"])


def made_up(nouns, verbs, count, seed):
    """Sentences of no language, in any order of words. The subject is ARG0."""
    rng, sentences = random.Random(seed), []
    for _ in range(count):
        parts = [[(rng.choice(verbs), "root")]]
        for relation, marker in (("nsubj", "ga"), ("obj", "o")):
            parts.append([(rng.choice(nouns), relation), (marker, "case")])
        rng.shuffle(parts)
        words, relations = zip(*itertools.chain(*parts), strict=True)
        verb = relations.index("root")
        parents = [
            {"root": -1, "case": at - 1}.get(name, verb) for at, name in enumerate(relations)
        ]
        tree = DependencyTree(tuple(parents), relations)
        heads = [
            Span(role, *[relations.index(name)] * 2)
            for role, name in (("ARG0", "nsubj"), ("ARG1", "obj"))
        ]
        tags = ["VERB" if name == "root" else "X" for name in relations]
        columns = zip(words, tags, parents, relations, strict=True)
        rows = [
            f"{at}\t{word}\t{word}\t{tag}\t_\t_\t{parent + 1}\t{name}\t_\t_"
            for at, (word, tag, parent, name) in enumerate(columns, 1)
        ]
        frame = from_heads(verb, heads, None, tree)
        sentences.append(with_tree(Sentence(words, (frame,), True, conllu=tuple(rows)), tree))
    return sentences


def vectors(sentences):
    return [np.zeros((len(sentence.words), 2), np.float32) for sentence in sentences]


@pytest.fixture(scope="module")
def fitted():
    labelled = made_up(["ka", "ki"], ["mu"], 30, 0)
    return TreeLabeller(labelled, vectors(labelled), TAGS, {})


def test_it_labels_unseen_words_from_their_trees(fitted):
    others = made_up(["pa", "pe"], ["zu"], 10, 1)
    bare = [sentence.without_labels() for sentence in others]
    for sentence, (guess,) in zip(others, fitted.guess(bare, vectors(bare)), strict=True):
        probabilities = guess.tag_probabilities(TAGS)
        assert probabilities.sum(1) == pytest.approx(1)
        assert TAGS.decode(probabilities.argmax(1)) == sentence.propositions[0].spans


@pytest.mark.parametrize("seed", range(5))
def test_a_unique_role_has_its_probability_given_that_it_occurs_at_most_once(seed):
    labelled, tags = made_up(["ka"], ["mu"], 1, 0), TagSet(TAGS.roles, ["ARG0"])
    labeller = TreeLabeller(labelled, vectors(labelled), tags, {})
    chances = np.random.default_rng(seed).dirichlet(np.ones(4), 3)
    wanted = np.zeros_like(chances)
    for classes in itertools.product(range(4), repeat=3):
        if classes.count(1) <= 1:
            wanted[range(3), classes] += chances[range(3), classes].prod()
    wanted /= wanted.sum(1, keepdims=True)
    assert labeller._once_each(chances[:, 1:]) == pytest.approx(wanted[:, 1:])


def config(bert, folder, *mixins):
    labelled, trees = made_up(["ann"], ["ran"], 6, 0), made_up(["bo", "al"], ["ate"], 60, 1)
    (folder / "train.conllu").write_text("".join(map(write_sentence, labelled)))
    bare = (write_sentence(sentence.without_labels()) for sentence in trees)
    (folder / "trees.conllu").write_text("".join(bare))
    settings = f"""{{
      train:: {json.dumps(str(folder / "train.conllu"))}, frames:: null, unlabelled_multiple:: 0,
      epochs:: 30, unlabelled_ratio:: 4, encoder_rate:: 1e-2, head_rate:: 2e-2,
      data_loader+: {{
        unlabelled_path: {json.dumps(str(folder / "trees.conllu"))},
        unlabelled_reader: 'srl_corpus',
      }},
      trainer+: {{ checkpointer: {{ save_completed_epochs: false }} }},
    }}"""
    return tiny.source(
        bert, *map(tiny.imported, ["recipe.libsonnet", "tree_teacher.libsonnet"]), settings, *mixins
    )


def test_a_network_learns_the_treebanks_sentences_and_needs_no_tree(bert, train, tmp_path):
    archive = train(config(bert, tmp_path), tmp_path / "run")
    metrics = json.loads((tmp_path / "run" / "metrics.json").read_text())
    assert 0 < metrics["training_distillation_loss"] < 1
    request = {"words": ["al", "o", "ate", "bo", "ga"], "predicates": [2]}
    (frame,) = srl_plugins.load(archive).label(request).frames
    assert frame.description == "[ARG1: al o] [V: ate] [ARG0: bo ga]"


def test_labels_with_no_dependency_trees_are_refused(bert, tmp_path):
    with pytest.raises(ConfigurationError, match="labelled sentences that have dependency trees"):
        tiny.prepare(config(bert, tmp_path, f"{{ train:: '{tiny.SHORT}' }}"), tmp_path / "run")
