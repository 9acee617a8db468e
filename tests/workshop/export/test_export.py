import json
import random

import pytest
import torch
from allennlp.models import load_archive
from allennlp.models.archival import archive_model
from allennlp.predictors import Predictor

import srl_plugins
from srl_plugins.apps.commands.main import main
from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.workshop.export import convert
from srl_plugins.workshop.export.export import export
from tests import tiny
from tests.outputs import roughly

DEV = list(read_corpus(tiny.ROOT / "sample" / "dev.jsonl"))
INPUTS = [{"words": list(each.words)} for each in DEV[:15]]
INPUTS += [each.without_labels().to_json() for each in DEV[15:30]]
INPUTS += [{"words": ["Al", "\u200b", "", "ran", "🙂"], "predicates": [3, 0]}, {"words": []}]
# In no fixed order, since a pattern that repeats would make ties.
LONG = random.Random(0).choices(["Al", "picked", "zxqvj", "up", "a", "kite", "left"], k=520)
INPUTS += [{"words": LONG, "predicates": [1, 517]}]


def random_archive(folder, kind="bert", model="{}"):
    """Every weight is random, so that a part which the export left out would show."""
    transformer = tiny.save_transformer(folder / "transformer", kind, 1 + (kind == "deberta-v2"))
    eager = "{ model+: { decoder: { constituent_weight: 0.1, frame_penalty: 1 } } }"
    source = tiny.source(transformer, tiny.imported("recipe.libsonnet"), eager, model)
    own = tiny.prepare(source + "{ unlabelled_multiple:: 0 }", folder / "run").model
    for weight in own.parameters():
        weight.data += 0.15 * torch.randn_like(weight)
    # Otherwise one draw or another puts `O` or `V` on nearly every word.
    own.tagger.output.bias.data[[own.tag_set.index[tag] for tag in ("O", "B-V", "I-V")]] -= 3
    torch.save(own.state_dict(), folder / "run" / "best.th")
    tiny.evaluate(source).to_file(folder / "run" / "config.json")
    return folder / "run" / archive_model(folder / "run")


def output(model, inputs=INPUTS, **options):
    return [each.to_json() for each in srl_plugins.load(model, **options).label(inputs)]


@pytest.mark.parametrize(
    ("kind", "model"),
    [
        (
            "bert",
            "{ model+: { tagger+: { num_layers: 2 }, roleset_head: { read_particles: true } } }"
            + tiny.WITH_PARSER,
        ),
        ("deberta-v2", "{ model+: { encoder+: { pieces: 30 } } }"),
        ("roberta", "{ model+: { tagger+: { type: 'pair' }, encoder+: { pooling: 'sum' } } }"),
        (
            "xlm-roberta",
            "{ losses:: [{ type: 'crf' }] }"
            "{ model+: { roleset_head: null, constituent_head: null } }",
        ),
    ],
)
def test_an_export_labels_as_its_archive_does_in_any_batch(tmp_path, kind, model):
    archive = random_archive(tmp_path, kind, model)
    export(archive, tmp_path / "float32", "float32")
    # A random model finds a predicate in nearly every word of the long one, which is slow.
    inputs = INPUTS if kind == "bert" else [*INPUTS[:-1], {"words": LONG[:120], "predicates": [1]}]
    wanted = output(archive, inputs)
    assert sum(len(verb["arguments"]) for each in wanted for verb in each["verbs"]) > 20
    assert output(tmp_path / "float32", inputs) == roughly(wanted)

    export(archive, tmp_path / "int8")
    alone = srl_plugins.load(tmp_path / "int8").label
    assert output(tmp_path / "int8", inputs) == roughly(
        [alone(each).to_json() for each in inputs], 0.0011
    )


@pytest.mark.parametrize(
    "options",
    [{}, {"decoder": "astar"}, {"decoder": {"type": "viterbi"}}, {"argument_penalty": 999}]
    + [{kind: False} for kind in ("auxiliaries", "nouns", "adjectives")],
    ids=str,
)
def test_int8_gives_the_archives_frames_under_each_option(archive, exported, options):
    inputs = [list(each.words) for each in read_corpus(tiny.SHORT)]
    wanted = roughly(output(archive, inputs, **options), 0.05)
    assert output(exported, inputs, **options) == wanted


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"decoder": "gradient"}, "gradient decoder .* need torch, and the model's archive"),
        ({"cuda_device": 0}, "runs on the CPU"),
        ({"precision": "bfloat16"}, "fixed: int8"),
        ({"noun": False}, "bad option: .*noun"),
        ({"syntax_penalty": -1}, "syntax_penalty must be"),
    ],
)
def test_an_option_that_an_export_lacks_is_refused(exported, options, cause):
    with pytest.raises(InputError, match=cause):
        srl_plugins.load(exported, **options)


@pytest.mark.parametrize(
    ("kind", "model", "cause"),
    [
        ("distilbert", "{}", "type 'distilbert' cannot be exported"),
        ("bert", "{ model+: { tagger+: { type: 'highway_lstm', num_layers: 1 } } }", "Highway"),
        ("bert", "{ model+: { encoder+: { overrides: { hidden_act: 'relu' } } } }", "hidden_act"),
    ],
)
def test_another_kind_of_model_is_refused(tmp_path, kind, model, cause):
    with pytest.raises(InputError, match=cause):
        export(random_archive(tmp_path, kind, model), tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("part", ["tagger.word", "predicate_finder.output", "roleset_head.word"])
def test_an_export_that_differs_is_not_written(archive, tmp_path, monkeypatch, part):
    stored = convert.stored
    monkeypatch.setattr(
        convert,
        "stored",
        lambda name, weight, kind: stored(name, -weight if part in name else weight, kind),
    )
    with pytest.raises(InputError, match=r"from the archive's.*Nothing was written"):
        export(archive, tmp_path / "out", "float32")
    assert list(tmp_path.iterdir()) == []


def test_the_command_calibrates_and_replaces_nothing(archive, exported, tmp_path, capsys):
    command = ["export", str(archive), str(tmp_path / "out")]
    assert main([*command, "--calibrate-on", str(tiny.ROOT / "sample" / "dev.jsonl")]) == 0

    def mean_confidence(model):
        verbs = [verb for each in output(model, INPUTS[15:30]) for verb in each["verbs"]]
        values = [each["confidence"] for verb in verbs for each in verb["arguments"]]
        return sum(values) / len(values)

    # It knows eleven sentences by heart, and is sure and wrong on all others.
    assert mean_confidence(tmp_path / "out") < 0.3 < mean_confidence(exported)
    assert main(command) == 1
    assert "exists and differs" in capsys.readouterr().err
    assert json.loads((tmp_path / "out" / "model.json").read_text())["calibration"]


def test_an_export_becomes_an_archive_again(exported, tmp_path):
    assert main(["archive", str(exported), str(tmp_path / "back.tar.gz")]) == 0
    predictor = Predictor.from_archive(load_archive(tmp_path / "back.tar.gz"))
    inputs = [{"sentence": "Ann bought a kite yesterday."}]
    wanted = roughly(output(exported, inputs), 0.02)
    assert (
        predictor.predict_batch_json(inputs) == output(tmp_path / "back.tar.gz", inputs) == wanted
    )
    assert main(["archive", str(exported), str(tmp_path / "back.tar.gz")]) == 1
