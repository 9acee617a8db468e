"""The real commands, from a wheel, outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from srl_plugins.apps.commands.main import main
from tests.tiny import ROOT

BUILD = """
import sys, tarfile, os
sys.path.insert(0, os.path.abspath("build_backend"))
import with_startup_hook as backend
name = backend.build_sdist("../sdist")
tarfile.open(f"../sdist/{name}").extractall("../sdist")
os.chdir(f"../sdist/{name[:-len('.tar.gz')]}")
backend.build_wheel("../../wheel")
"""


@pytest.fixture
def site(tmp_path):
    """The contents of a wheel that was built from a source distribution."""
    ignored = shutil.ignore_patterns(".*", "data", "runs", "build", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT, tmp_path / "source", ignore=ignored)
    done = subprocess.run(
        [sys.executable, "-c", BUILD], cwd=tmp_path / "source", capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()[-3000:]
    zipfile.ZipFile(next((tmp_path / "wheel").iterdir())).extractall(tmp_path / "site")
    return tmp_path / "site"


def test_init_train_predict_evaluate_and_score(site, bert, tmp_path):
    def run(script, *arguments, cwd=tmp_path / "work"):
        command = [Path(sys.executable).with_name(script), *arguments]
        environment = {**os.environ, "PYTHONPATH": str(site)}
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr[-3000:]
        assert "nltk_data" not in done.stderr and "ERROR" not in done.stdout + done.stderr
        return done.stdout

    assert (site / "srl_plugins_compat.pth").is_file()
    assert (site / "srl_plugins" / "meaning" / "views" / "drawing.css").is_file()
    (site / "srl_plugins" / "bundled" / "sample" / "from_the_wheel").touch()
    run("srl", "init", "work", cwd=tmp_path)
    assert (tmp_path / "work" / "sample" / "from_the_wheel").exists()

    small = {"model.encoder.model_name": bert, "model.tagger.hidden_size": 32}
    small["model.decoder.argument_penalty"] = 0  # so weak a model would predict almost nothing
    config = ("training_config/joint_ssl.jsonnet", "--overrides", json.dumps(small))
    run("allennlp", "train", *config, "-s", "run", "--include-package", "srl_plugins")
    metrics = json.loads((tmp_path / "work" / "run" / "metrics.json").read_text())
    assert metrics["training_labelled_sentences"] == 201 and "training_si_loss" in metrics

    lines = (tmp_path / "work" / "sample" / "dev.jsonl").read_text().splitlines()
    bare = [json.dumps({**json.loads(line), "parse": None}) for line in lines]
    (tmp_path / "work" / "in.jsonl").write_text("\n".join(bare))
    given = ("run/model.tar.gz", "in.jsonl", "--output-file", "out.jsonl", "--batch-size", "7")
    run("allennlp", "predict", *given, "--predictor", "constrained_srl")
    run("allennlp", "evaluate", "run/model.tar.gz", "sample/dev.jsonl", "--output-file", "dev.json")
    evaluated = json.loads((tmp_path / "work" / "dev.json").read_text())
    scored = json.loads(run("srl", "score", "sample/dev.jsonl", "out.jsonl", "--json"))
    assert evaluated["f1"] > 5 and {"disagreement", "rho_u", "rho_o"} <= evaluated.keys()
    assert evaluated["f1"] == pytest.approx(metrics["best_validation_f1"])
    # In bfloat16, other batches can round a close call the other way.
    assert scored["f1"] == pytest.approx(evaluated["f1"], abs=3)


def test_init_replaces_nothing(tmp_path, capsys):
    assert main(["init", str(tmp_path)]) == main(["init", str(tmp_path)]) == 0
    edited = tmp_path / "training_config" / "joint_ssl.jsonnet"
    edited.write_text("mine")
    assert main(["init", str(tmp_path)]) == 1
    assert "joint_ssl.jsonnet is there already" in capsys.readouterr().err
    assert edited.read_text() == "mine"
