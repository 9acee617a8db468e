"""A corpus with roles of its own, and neither trees nor rolesets."""

import json
import shutil
import subprocess
import sys

import pytest
import torch
from allennlp.models import load_archive

import srl_plugins
from srl_plugins.apps.commands.main import main
from srl_plugins.core.bio import TagSet
from srl_plugins.core.errors import InputError
from srl_plugins.core.evaluation.violations import Violations
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.decoders.astar import AStar
from srl_plugins.decoders.exact import Exact
from srl_plugins.losses.unique_roles import UniqueRoles
from srl_plugins.modules.tag_scores import TagScores
from srl_plugins.workshop.export.export import export
from tests import tiny

PLUGIN = """
from srl_plugins.decoders.decoder import Decoded
from srl_plugins.modules import Decoder

@Decoder.register("test_silent")
class Silent(Decoder):
    def __call__(self, scores):
        return [Decoded([0] * length, {"silent": True}) for length in scores.lengths]
"""


@pytest.fixture(scope="module")
def run(bert, train, tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    record = {"words": ["Al", "ate", "figs"], "verbs": [{"tags": ["B-Cook", "B-V", "B-Food"]}]}
    (folder / "a.jsonl").write_text(json.dumps(record))
    own = (
        f"{{ train:: '{folder / 'a.jsonl'}', frames:: null, unique_roles:: ['Cook'], epochs:: 1 }}"
    )
    return train(tiny.source(bert, tiny.imported("recipe.libsonnet"), own), folder / "run")


def test_parts_with_nothing_to_learn_from_turn_off_and_say_so(run, tmp_path):
    log = (run.parent / "out.log").read_text()
    assert "Turned off the constituent_head, as there are no trees" in log and "Cook 1" in log
    export(run, tmp_path / "light", "float32")
    for model in (load_archive(run).model, srl_plugins.load(run).pipeline.backend.model):
        assert model.constituent_head is None and model.roleset_head is None
    assert srl_plugins.load(tmp_path / "light").pipeline.backend.tag_set.unique == ["Cook"]


@pytest.mark.parametrize(("unique", "count"), [(None, 2), (["Cook"], 1)])
def test_named_roles_are_unique_for_the_loss_the_decoders_and_the_metric(unique, count):
    tags, sentence = TagSet(["V", "Cook"], unique), Sentence(("w",) * 3, (Proposition(1),))
    logits = 5.0 * torch.eye(5)[[3, 1, 3]]
    scores = TagScores(logits.log_softmax(1)[None], [sentence], tags)
    assert [decoder(scores)[0].path.count(3) for decoder in (Exact(), AStar())] == [count] * 2
    assert (UniqueRoles()(scores) > 0) == (count == 1)
    violations = Violations(None, unique)
    violations.add(Sentence(sentence.words, (Proposition(1, tags.decode([3, 1, 3])),)))
    assert violations.rates()["rho_u"] == 100 * (count == 1)


def test_a_plugins_decoder_loads_from_the_package_that_the_user_names(run, tmp_path, monkeypatch):
    shutil.unpack_archive(run, tmp_path / "model")
    config = json.loads((tmp_path / "model" / "config.json").read_text())
    config["model"]["decoder"] = {"type": "test_silent"}
    (tmp_path / "model" / "config.json").write_text(json.dumps(config))
    (tmp_path / "silent_plugin.py").write_text(PLUGIN)
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    given = {"words": ["Al", "ate"], "predicates": [1]}
    with pytest.raises(InputError, match=r"'test_silent', is a plugin's.*--include-package"):
        srl_plugins.load(tmp_path / "model")
    assert srl_plugins.load(tmp_path / "model", decoder="viterbi").label(given).frames
    labeller = srl_plugins.load(tmp_path / "model", include_package=["silent_plugin"])
    assert labeller.label(given).frames[0].notes == {"silent": True}


def test_the_page_colours_any_role_and_can_show_only_wrong_frames(exported, tmp_path, capsys):
    records = [
        {"words": ["Bo", "left", "."], "verbs": [{"tags": ["B-ARG0", "B-V", "O"]}]},
        {"words": ["Al", "ran", "."], "verbs": [{"tags": ["B-Runner", "B-V", "O"]}]},
    ]
    (tmp_path / "a").write_text("\n".join(map(json.dumps, records)))
    assert (
        main(["label", str(exported), str(tmp_path / "a"), "--format", "html", "--only-wrong"]) == 0
    )
    page = capsys.readouterr().out
    assert "Al ran" in page and "Bo left" not in page and 'class="span hue' in page


def test_a_fault_in_the_data_ends_training_with_one_message(bert, tmp_path):
    (tmp_path / "a.jsonl").write_text('{"words": ["Al"], "verbs": []}\n{"words": 3}\n')
    (tmp_path / "a.jsonnet").write_text(tiny.source(bert, "{ train:: 'a.jsonl' }"))
    command = [sys.executable, "-m", "allennlp", "train", "a.jsonnet", "-s", "run"]
    command += ["--include-package", "srl_plugins.plugin"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1 and "Traceback" not in done.stdout + done.stderr
    assert "a.jsonl, line 2: " in done.stderr and done.stderr.endswith("skip_bad\n")
