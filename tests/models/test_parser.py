import itertools
import json

import pytest
import torch

from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.labelling.opening import open_pipeline
from srl_plugins.labelling.store.heads import Head
from srl_plugins.modules.heads.parser import word_mask
from srl_plugins.workshop.export.export import export
from tests import tiny

CORPUS = tiny.HEADS / "up1_english.conllu"
TREES = list(read_corpus(CORPUS))
ON_TREES = f"{{ train:: {json.dumps(str(CORPUS))} }}"


@pytest.fixture(scope="module")
def parser(train, bert, tmp_path_factory):
    by_heart = """{
      epochs:: 70, encoder_rate:: 1e-2, head_rate:: 2e-2,
      model+: {
        encoder+: { tune_embeddings: true, overrides+: { hidden_dropout_prob: 0 } },
        parser_head+: { hidden_size: 16, arc_size: 16, weight: 1, dropout: 0, share_states: true },
      },
      trainer+: { checkpointer: { save_completed_epochs: false } },
    }"""
    return train(tiny.source(bert, ON_TREES, by_heart), tmp_path_factory.mktemp("parser"))


def test_it_learns_its_corpuss_trees_and_its_export_gives_them(parser, tmp_path):
    assert json.loads(parser.with_name("metrics.json").read_text())["validation_las"] == 1
    export(parser, tmp_path / "int8")
    for model in (parser, tmp_path / "int8"):
        batch = open_pipeline(model).backend.encode([Sentence(gold.words) for gold in TREES])
        assert batch.trees() == [gold.tree for gold in TREES]


def test_a_model_gets_a_parser_whenever_its_corpus_has_dependency_trees(bert, tmp_path):
    assert Head.PARSER in tiny.prepare(tiny.source(bert, ON_TREES), tmp_path / "a").model.heads
    assert Head.PARSER not in tiny.prepare(tiny.source(bert), tmp_path / "b").model.heads


def test_a_run_with_no_trees_keeps_the_parser_that_it_starts_from(parser, bert, tmp_path):
    start = f"{{ start_from:: {json.dumps(str(parser))}, model+: {{ parser_head: null }} }}"
    model = tiny.prepare(tiny.source(bert, start), tmp_path / "run").model.eval()
    assert model.encode(TREES).trees() == [gold.tree for gold in TREES]
    assert model.parser_head.shared is not None
    assert not any(weight.requires_grad for weight in model.parser_head.parameters())


def test_the_loss_is_that_of_each_word_taken_alone(bert, tmp_path):
    head = tiny.prepare(tiny.source(bert, ON_TREES), tmp_path / "run").model.parser_head
    sentences = [*TREES, Sentence(("No", "tree"))]
    torch.manual_seed(0)
    states = torch.randn(len(sentences), 12, head.word.out_features)
    total = 0
    for rows, gold in zip(states, TREES, strict=False):
        rows, tree = rows[None, : len(gold.words)], gold.tree
        arcs = head.arc_logits(rows, word_mask([gold], rows))[0].log_softmax(1)
        for word, parent in itertools.product(range(len(gold.words)), repeat=2):
            if tree.parents[word] == (-1 if parent == word else parent):
                relations = head.relation_logits(rows[:, word], rows[:, parent])[0].log_softmax(0)
                classes = head.word_class(rows[0, word]).log_softmax(0)
                total -= arcs[word, parent] + relations[head.relations.index(tree.relations[word])]
                total -= classes[head.word_classes.index(tree.word_classes[word])]
    assert head.loss(states, sentences).item() == pytest.approx(total.item() / len(sentences))
