import json
from dataclasses import replace

import pytest
import torch
from allennlp.common.checks import ConfigurationError
from allennlp.common.testing import ModelTestCase
from allennlp.models import load_archive

import srl_plugins
from srl_plugins.core.sentence import Proposition, Sentence, Span
from srl_plugins.formats.corpus import read_corpus
from tests import tiny

SEMI = "{ labelled_fraction:: 0.5, unlabelled_multiple:: 1 }"
EVERY_LOSS = """{
  losses:: [{ type: 'cross_entropy' }, { type: 'crf' }] + [
    { type: name, stream: 'both', weight: 0.1 } for name in [
      'si', 'anchor', 'unique_roles', 'exclusive_overlap', 'frame_roles', 'marginal', 'sisters',
      'constituents', 'self_training',
    ]
  ],
  model+: { constituent_head: {}, roleset_head: {} },
}"""


def gradients(model, **batch):
    model.train().zero_grad()
    torch.manual_seed(0)
    model(**batch)["loss"].backward()
    return {name: each.grad for name, each in model.named_parameters() if each.grad is not None}


class TestConstrainedSrl(ModelTestCase):
    @pytest.mark.parametrize("base", ["srl.libsonnet", "joint_ssl.jsonnet"])
    @pytest.mark.parametrize("frames", ["{}", "{ frames:: null }"])
    def test_trains_saves_and_loads(self, bert, base, frames):
        config = self.TEST_DIR / "config.jsonnet"
        config.write_text(tiny.source(bert, "{ batch_size:: 8 }", frames, base=base))
        self.set_up_model(config, str(tiny.CORPUS))
        # A constant added to every key changes no attention weight.
        unused = {"encoder.transformer.encoder.layer.0.attention.self.key.bias"}
        self.ensure_model_can_train_save_and_load(config, gradients_to_ignore=unused)


@pytest.mark.parametrize(
    "tagger", ["type: 'predicate_aware'", "type: 'pair'", "type: 'highway_lstm', num_layers: 2"]
)
@pytest.mark.parametrize("precision", ["float32", "bfloat16"])
def test_every_loss_trains_with_every_tagger(bert, tmp_path, tagger, precision):
    if precision == "bfloat16" and torch.__version__.startswith("1."):
        pytest.skip("the stock stack's torch lacks bfloat16 kernels")
    own = f"{{ model+: {{ tagger+: {{ {tagger} }}, precision: '{precision}' }} }}"
    metrics = tiny.prepare(tiny.source(bert, SEMI, EVERY_LOSS, own), tmp_path).run()
    terms = [key for key in metrics if key.startswith("training_") and key.endswith("_loss")]
    assert len(terms) == 14  # with the predicates', the rolesets' and the total
    assert all(torch.tensor(metrics[key]).isfinite() for key in terms)
    assert metrics["training_labelled_sentences"] == metrics["training_unlabelled_sentences"] == 4
    assert {"validation_f1", "validation_rho_u", "validation_rho_f"} <= metrics.keys()


def test_a_loss_waits_for_its_epoch(bert, tmp_path):
    late = "{ losses+:: [{ type: 'si', stream: 'unlabelled', start_epoch: 1 }] }"
    tiny.prepare(tiny.source(bert, SEMI, late), tmp_path).run()
    first, second = (json.loads((tmp_path / f"metrics_epoch_{n}.json").read_text()) for n in "01")
    assert "training_si_loss" not in first and "training_unlabelled_sentences" not in first
    assert second["training_si_loss"] != 0


def test_unlabelled_predicates_do_not_train_the_finder_or_the_rolesets(bert, tmp_path):
    model = tiny.prepare(tiny.source(bert, EVERY_LOSS), tmp_path).model
    labelled, *others = read_corpus(tiny.CORPUS)
    unlabelled = {"sentences": [each.without_labels() for each in others]}
    alone = {key: each.clone() for key, each in gradients(model, sentences=[labelled]).items()}
    mixed = gradients(model, sentences=[labelled], unlabelled=unlabelled)
    for name in alone:
        if name.startswith(("predicate_finder", "roleset_head")):
            torch.testing.assert_close(mixed[name], alone[name])
    assert not torch.equal(mixed["tagger.output.weight"], alone["tagger.output.weight"])


def test_plain_text_is_an_unlabelled_stream(archive, bert, tmp_path):
    text = tmp_path / "notes.txt"
    text.write_text("Bo saw Ann. Ann ran.\nAnn left.\n")
    own = f"""{{
      start_from:: '{archive}', train:: '{tiny.SHORT}', epochs:: 1,
      losses+:: [{{ type: n, stream: 'unlabelled' }} for n in ['self_training', 'frame_roles']],
      model+: {{ roleset_head: {{}} }},
      data_loader+: {{
        unlabelled_path: '{text}', unlabelled_reader: {{ type: 'srl_corpus', format: 'text' }},
      }},
    }}"""
    training, seen = tiny.prepare(tiny.source(bert, own), tmp_path / "run"), []
    training.model.losses["frame_roles_loss"].register_forward_pre_hook(
        lambda _, inputs: seen.extend(inputs[0].propositions)
    )
    assert training.run()["training_self_training_loss"] > 0
    assert Proposition(1, (), "leave.11") in seen


def test_words_with_no_piece_give_finite_gradients(bert, tmp_path):
    model = tiny.prepare(tiny.source(bert, EVERY_LOSS), tmp_path).model
    spans = (Span("ARG0", 0, 2), Span("V", 3, 3))
    sentence = Sentence(("Al", "\u200b", "\u00ad", "ran", "🙂"), (Proposition(3, spans),), True)
    assert all(each.isfinite().all() for each in gradients(model, sentences=[sentence]).values())


def test_a_batch_with_no_predicate_trains(bert, tmp_path):
    model = tiny.prepare(tiny.source(bert, EVERY_LOSS), tmp_path).model
    found = gradients(model, sentences=[Sentence(("Hello",), (), True)])
    assert found["predicate_finder.output.weight"].any()


def test_a_label_that_training_never_saw_is_missed(archive):
    model = load_archive(archive).model.eval()
    gold = next(read_corpus(tiny.SHORT))
    own = gold.propositions[0]
    new = replace(own, spans=(*own.spans, Span("ARGM-NEW", 2, 2)))
    with torch.no_grad():
        model(sentences=[replace(gold, propositions=(new,))])
    metrics = model.get_metrics(reset=True)
    assert (metrics["precision"], metrics["recall"]) == (100, 50)


def test_validation_scores_from_words_alone_too(archive):
    model = load_archive(archive).model.eval()
    sentences = list(read_corpus(tiny.SHORT))[:2]
    # Gold now lacks a predicate that the model finds.
    sentences[1] = replace(sentences[1], propositions=())
    with torch.no_grad():
        model(sentences=sentences)
    metrics = model.get_metrics(reset=True)
    assert (metrics["f1"], metrics["roleset_accuracy"]) == (100, 100)
    assert metrics["predicate_f1"] == metrics["end_to_end_f1"] == pytest.approx(200 / 3)


def test_divergence_stops_with_advice(bert, tmp_path):
    wild = "{ head_rate:: 1e30, encoder_rate:: 1e30, epochs:: 5 }"
    with pytest.raises(FloatingPointError, match=r"diverged in epoch \d.*Lower the learning rate"):
        tiny.prepare(tiny.source(bert, wild), tmp_path).run()


@pytest.mark.parametrize(
    ("mixin", "message"),
    [
        ("{ losses+:: [{ type: 'cross_entropy' }] }", "two losses are called cross_entropy"),
        ("{ frames:: null, losses+:: [{ type: 'frame_roles' }] }", "needs the model's frames_path"),
        ("{ losses+:: [{ type: 'constituents' }] }", "needs the model's constituent_head"),
        ("{ model+: { precision: 'half' } }", "precision must be one of"),
    ],
)
def test_a_bad_config_is_explained(bert, tmp_path, mixin, message):
    with pytest.raises(ConfigurationError, match=message):
        tiny.prepare(tiny.source(bert, mixin), tmp_path)


def test_word_vectors_can_be_the_encoder(bert, train, tmp_path):
    vectors = tmp_path / "vectors.txt"
    vectors.write_text("Ann 1 2 3\nbought 3 2 1\n")
    own = f"""{{
      reader+:: {{ token_indexers: {{ tokens: {{ type: 'single_id' }} }} }},
      model+: {{ encoder: {{ type: 'embedder', embedder: {{ token_embedders: {{
        tokens: {{ type: 'embedding', embedding_dim: 3, pretrained_file: '{vectors}' }},
      }} }} }} }},
    }}"""
    path = train(tiny.source(bert, SEMI, EVERY_LOSS, own), tmp_path / "run")
    vectors.unlink()
    record = {"words": ["Ann", "bought", "it"], "predicates": [1], "parse_spans": [[0, 2]]}
    result = srl_plugins.load(path, decoder="gradient", parameters="all").label(record)
    assert [frame.verb for frame in result.frames] == ["bought"]
