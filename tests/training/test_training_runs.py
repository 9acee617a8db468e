import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
import transformers
from allennlp.common.checks import ConfigurationError
from allennlp.models import load_archive
from allennlp.training import TrainerCallback

import srl_plugins
from srl_plugins.training.moving_average import MovingAverage
from tests import tiny

RECIPE = (
    tiny.imported("recipe.libsonnet"),
    """{
      labelled_fraction:: 0.5, unlabelled_multiple:: 1, batch_size:: 2, epochs:: 4, warm_up:: 1,
      losses+:: [{ type: 'anchor' }],
    }""",
)


@TrainerCallback.register("test_kill")
class Kill(TrainerCallback):
    epoch = None

    def on_batch(self, trainer, inputs, outputs, metrics, epoch, *args, **kwargs):
        if epoch == Kill.epoch:
            raise KeyboardInterrupt


def weights(archive):
    return load_archive(archive).model.state_dict()


def same(first, second):
    return all(torch.equal(first[name], second[name]) for name in first)


KILLABLE = "{ trainer+: { callbacks+: [{ type: 'test_kill' }] } }"


@pytest.fixture(scope="module")
def whole(bert, train, tmp_path_factory):
    return train(tiny.source(bert, *RECIPE, KILLABLE), tmp_path_factory.mktemp("whole"))


def best(archive):
    metrics = json.loads((archive.parent / "metrics.json").read_text())
    return metrics["best_epoch"], metrics["best_validation_f1"]


def test_the_seed_decides_the_run(whole, bert, train, tmp_path):
    other = train(tiny.source(bert, *RECIPE, "{ pytorch_seed: 2 }"), tmp_path)
    assert not same(weights(whole), weights(other))


@pytest.mark.parametrize("epoch", [2, 3])
def test_a_killed_run_resumes_to_the_same_archive(whole, bert, train, tmp_path, monkeypatch, epoch):
    config = tiny.source(bert, *RECIPE, KILLABLE)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Kill, "epoch", epoch)
        train(config, tmp_path)
    # As if it had been killed while it wrote the next checkpoint.
    (tmp_path / f"model_state_e{epoch + 1}_b0.th").write_bytes(b"PK")
    resumed = train(config, tmp_path, recover=True)
    assert same(weights(whole), weights(resumed)) and best(resumed) == best(whole)


def test_a_run_killed_after_its_last_checkpoint_resumes(whole, bert, train, tmp_path):
    folder = shutil.copytree(whole.parent, tmp_path / "run")
    for name in ("best.th", "model.tar.gz", "metrics.json"):
        (folder / name).unlink()
    resumed = train(tiny.source(bert, *RECIPE, KILLABLE), folder, recover=True)
    assert same(weights(whole), weights(resumed)) and best(resumed) == best(whole)


def test_fewer_epochs_by_an_override_still_give_an_archive(bert, train, tmp_path):
    archive = train(tiny.source(bert, "{ epochs:: 5, trainer+: { num_epochs: 2 } }"), tmp_path)
    assert archive.exists() and best(archive)[0] == 1


def test_a_gpu_is_not_taken_unasked(bert, tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    assert tiny.prepare(tiny.source(bert), tmp_path).trainer.cuda_device.type == "cpu"


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_a_checkpoint_in_half_precision_gives_a_sound_archive(bert, train, tmp_path, dtype):
    half = shutil.copytree(bert, tmp_path / "half")
    transformers.AutoModel.from_pretrained(bert).to(dtype).save_pretrained(half)
    archive = train(tiny.source(str(half), "{ epochs:: 1 }"), tmp_path / "run")
    assert {each.dtype for each in load_archive(archive).model.parameters()} == {torch.float32}
    assert srl_plugins.load(archive).label({"words": ["Al", "ran"], "predicates": [1]}).frames


def test_every_head_trains_under_the_trainers_own_autocast(bert, tmp_path):
    own = "{ warm_up:: 0, model+: { roleset_head+: { read_particles: true } } }"
    training = tiny.prepare(tiny.source(bert, *RECIPE, own), tmp_path)
    batch = next(iter(training.trainer.data_loader))
    with torch.autocast("cpu", torch.bfloat16):
        loss = training.model.train()(**batch)["loss"]
    loss.backward()
    assert training.model.roleset_head.traits.weight.grad.isfinite().all()


def test_a_run_starts_from_an_archive_and_may_add_roles_and_heads(archive, bert, tmp_path):
    own = f"{{ start_from:: '{archive}' }}"
    own += "+ { losses:: [{ type: 'crf' }], model+: { roleset_head: {} } }"
    model = tiny.prepare(tiny.source(bert, own), tmp_path).model
    old = load_archive(archive).model
    count = len(old.tag_set)
    assert model.tag_set.tags[:count] == old.tag_set.tags and len(model.tag_set) > count
    assert torch.equal(model.tagger.output.weight[:count], old.tagger.output.weight)
    assert same(model.encoder.state_dict(), old.encoder.state_dict())


def test_an_archive_of_another_model_is_refused(archive, bert, tmp_path):
    own = f"{{ start_from:: '{archive}', model+: {{ tagger+: {{ hidden_size: 16 }} }} }}"
    with pytest.raises(ConfigurationError, match=r"is of another model: tagger\.word\.weight"):
        tiny.prepare(tiny.source(bert, own), tmp_path)


def test_the_anchor_is_the_squared_distance_from_the_start(archive, bert, tmp_path):
    own = f"{{ start_from:: '{archive}', losses:: [{{ type: 'anchor' }}] }}"
    model = tiny.prepare(tiny.source(bert, own), tmp_path).model
    anchor = model.losses["anchor_loss"]
    assert anchor(None) == 0
    model.tagger.output.bias.data[:3] += 2
    assert anchor(None).item() == pytest.approx(12)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"decay": 0}, [0, 4, 8, 12]),
        ({"decay": 0.5}, [0, 2, 5, 8.5]),
        ({"decay": 1, "round_epochs": 2}, [0, 0, 8, 8]),
    ],
)
def test_the_teacher_follows_the_student(options, expected):
    student, teacher = (
        torch.nn.ModuleDict({"tagger": torch.nn.Linear(1, 1)}),
        MovingAverage(**options),
    )
    seen = []
    for epoch in range(4):
        student["tagger"].bias.data.fill_(4 * epoch)
        teacher.follow(student, epoch)
        seen.append(teacher.state["weights"]["tagger.bias"].item())
    assert seen == expected


def test_two_processes_share_both_streams_and_sum_their_metrics(archive, bert, tmp_path):
    # 6 labelled and 5 unlabelled sentences; 11 to validate on, which do not divide evenly.
    # The start saw all of the original's labels, so a run on a share of those would be refused.
    (corpus := tmp_path / "copy.jsonl").write_bytes(tiny.SHORT.read_bytes())
    own = f"""{{
      train:: '{corpus}', start_from:: '{archive}', labelled_fraction:: 0.55,
      distributed: {{ cuda_devices: [-1, -1] }}, data_loader+: {{ unlabelled_ratio: 2 }},
      validation_data_loader+: {{ batch_size: 5 }}, epochs:: 2, head_rate:: 0.05,
      encoder_rate:: 0, trainer+: {{ no_grad: ['^tagger.output'] }},
    }}"""
    (tmp_path / "config.jsonnet").write_text(tiny.source(bert, *RECIPE, own))
    script = Path(sys.executable).with_name("allennlp")
    command = [script, "train", "config.jsonnet", "-s", "run", "--include-package", "srl_plugins"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr[-3000:]
    metrics = json.loads((tmp_path / "run" / "metrics.json").read_text())
    assert metrics["training_labelled_sentences"] == 6
    assert metrics["training_unlabelled_sentences"] == 12
    for worker, unlabelled in enumerate((3, 2)):
        log = (tmp_path / "run" / f"out_worker{worker}.log").read_text()
        assert f"3 labelled and {unlabelled} unlabelled sentences" in log

    alone = load_archive(tmp_path / "run" / "model.tar.gz")
    start = load_archive(archive).model
    assert same(start.encoder.state_dict(), alone.model.encoder.state_dict())
    assert same(start.tagger.output.state_dict(), alone.model.tagger.output.state_dict())
    assert not same(start.tagger.state_dict(), alone.model.tagger.state_dict())
    instances = alone.validation_dataset_reader.read(str(tiny.SHORT))
    with torch.no_grad():
        alone.model.eval()(sentences=[each["sentences"].metadata for each in instances])
    for name, value in alone.model.get_metrics(reset=True).items():
        assert metrics[f"validation_{name}"] == pytest.approx(value)
