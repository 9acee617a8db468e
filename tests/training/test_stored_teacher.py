"""From `srl teach` to a trained student."""

import json

import pytest
import torch

import srl_plugins
from srl_plugins.apps.commands.main import main
from srl_plugins.core.errors import InputError
from srl_plugins.core.evaluation.scoring import Scorer
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.labelling import teaching
from srl_plugins.labelling.store import teacher_scores
from srl_plugins.training.stored_teacher import StoredTeacher
from tests import tiny

GOLD = list(read_corpus(tiny.SHORT))


@pytest.fixture(scope="module")
def scores(exported, tmp_path_factory):
    folder = tmp_path_factory.mktemp("scores")
    (folder / "text").write_text("\n".join(json.dumps({"words": each.words}) for each in GOLD))
    assert main(["teach", str(exported), str(folder / "text"), "-o", str(folder)]) == 0
    return folder


def test_kept_scores_are_the_teachers_own(labeller, scores):
    network, sentences = labeller.pipeline.backend.model._network(), GOLD
    kept = StoredTeacher(str(scores)).score(network, sentences, None)
    with torch.no_grad():
        own = network.score(network.encode(sentences, None), sentences)
    assert (kept.log_probs.exp() - own.log_probs.exp())[own.mask].abs().max() < 0.1
    with pytest.raises(InputError, match="no scores for 'Something else'"):
        StoredTeacher(str(scores)).score(network, [*GOLD, Sentence(("Something", "else"))], None)


def test_a_student_with_another_tokenizer_learns_from_the_scores_alone(scores, train, tmp_path):
    roberta = tiny.save_transformer(tmp_path / "roberta", "roberta")
    own = f"""{{
      epochs:: 60, losses:: [{{ type: 'distillation', predicate_weight: 1 }}],
      model+: {{
        teacher: {{ type: 'stored', path: '{scores}' }}, predicate_weight: 0,
        roleset_head: {{ weight: 0 }}, constituent_head: null, decoder: {{}},
        encoder+: {{ overrides+: {{ hidden_dropout_prob: 0 }} }},
      }},
      trainer+: {{ no_grad: [] }},
    }}"""
    student = srl_plugins.load(train(tiny.by_heart(roberta) + own, tmp_path / "run"))
    scorer, results = Scorer(), student.label([list(each.words) for each in GOLD])
    for gold, result in zip(GOLD, results, strict=True):
        scorer.add(gold, result.to_sentence())
    assert scorer.overall().scores()["f1"] > 80
    assert student.label("Al tried to leave.").frames[1].roleset == "leave.11"


def test_the_scores_are_an_unlabelled_stream(scores, bert, tmp_path):
    own = f"""{{
      losses+:: [{{ type: 'distillation', stream: 'unlabelled' }}],
      data_loader+: {{ unlabelled_path: '{scores}', unlabelled_reader: 'srl_teacher_scores' }},
      model+: {{ teacher: {{ type: 'stored', path: '{scores}' }} }},
    }}"""
    assert tiny.prepare(tiny.source(bert, own), tmp_path).run()["training_distillation_loss"] > 0


def test_a_killed_run_goes_on_and_other_text_is_refused(labeller, tmp_path, monkeypatch):
    monkeypatch.setattr(teaching, "_SENTENCES_A_FILE", 4)
    backend = labeller.pipeline.backend
    teaching.teach(backend, GOLD, tmp_path)
    first, second, _ = teacher_scores.score_files(tmp_path)
    written = first.stat().st_mtime_ns
    second.unlink()
    teaching.teach(backend, GOLD, tmp_path)
    assert first.stat().st_mtime_ns == written
    found = list(teacher_scores.read_sentences(tmp_path))
    assert [each.words for each in found] == [each.words for each in GOLD]
    assert not any(each.labelled for each in found)
    with pytest.raises(InputError, match="scores of other text"):
        teaching.teach(backend, GOLD[1:], tmp_path)
    first.write_bytes(first.read_bytes()[:-3])
    with pytest.raises(InputError, match="truncated"):
        teacher_scores.read(first)


def test_held_out_sentences_are_not_scored(exported, tmp_path):
    (tmp_path / "text").write_text("AL RAN!\nKim sang.\n")
    command = ["teach", exported, tmp_path / "text", "-o", tmp_path, "--held-out", tiny.SHORT]
    assert main(list(map(str, command))) == 0
    assert [each.words for each in teacher_scores.read_sentences(tmp_path)] == [
        ("Kim", "sang", ".")
    ]


@pytest.mark.parametrize("version", range(1, teacher_scores.FORMAT_VERSION + 1))
def test_scores_of_each_format_read_as_they_did(version):
    folder = tiny.ROOT / "fixtures" / "scores"
    (file,) = teacher_scores.score_files(folder / f"format_{version}")
    tags, scored = teacher_scores.read(file)
    found = [
        {"sentence": one.sentence.to_json(), "rolesets": one.rolesets}
        | {name: getattr(one, name).tolist() for name in ("kinds", "tags", "probabilities")}
        for one in scored
    ]
    wanted = json.loads((folder / f"format_{version}.json").read_text())
    assert json.loads(json.dumps({"tags": tags, "sentences": found})) == wanted
