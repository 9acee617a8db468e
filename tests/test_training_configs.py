"""Every shipped config trains on a fixture, and every shipped grid is valid."""

import json
import shutil

import pytest

from srl_plugins.workshop.experiments.grid import Grid
from srl_plugins.workshop.experiments.runs import Run
from tests import tiny
from tests.elmo import save_elmo

FIXTURES = {
    "ewt": tiny.CORPUS,
    "finnish": tiny.HEADS / "finnish_propbank.conllu",
    "conll2005": tiny.CORPUS.with_name("conll2005.conll"),
    "conll2012": tiny.CORPUS.with_name("conll2012.gold_conll"),
}
TREES = tiny.HEADS / "ud.conllu"
WITH_UD_TREES = ("ewt/ud_trees", "ewt/multilingual", "ewt/tree_teacher", "finnish/finnish")
STARTS = {
    "b": "mehta_b",
    "stage_one": "li_stage_one",
    "all_labels": "all_labels",
    "joint": "joint_ssl",
}
CONFIGS = [
    f"{corpus}/{path.stem}"
    for corpus in FIXTURES
    for path in sorted((tiny.CONFIGS / corpus).glob("*.jsonnet"))
]


@pytest.fixture(scope="module")
def run(bert, tmp_path_factory):
    root = tmp_path_factory.mktemp("configs")
    elmo = json.dumps(save_elmo(root))

    # No two are the same, or none would be left as unlabelled.
    for name, file in (("heads", tiny.HEADS / "up1_english.conllu"), ("trees", TREES)):
        copies = (file.read_text().replace("Ann", who) for who in ("Al", "Cy", "Di", "Ed"))
        (root / f"{name}.conllu").write_text("".join(copies))
    (root / "more.conllu").write_text(TREES.read_text().replace("Ann", "Bo"))

    def train(name):
        corpus = name.partition("/")[0]
        small = f"""{{
          train:: '{FIXTURES[corpus]}', labelled_fraction:: 0.5, epochs:: 1, warm_up:: 0,
          elmo:: {elmo},
        }}"""
        if name in WITH_UD_TREES:
            small += f""" + {{
              train:: '{root / "heads.conllu"}', layers:: 1,
              trees:: {"null" if corpus == "ewt" else repr(str(root / "more.conllu"))},
              dataset_reader+: {{ trees: '{root / "trees.conllu"}' }},
            }}"""
        config = tiny.evaluate(tiny.source(bert, small, base=f"{name}.jsonnet")).as_dict(quiet=True)
        if start := config["model"]["start_from"]:
            first = train(f"{corpus}/{STARTS[start.split('/')[1]]}")
            small += f" + {{ start_from:: '{first.folder}' }}"
            config = tiny.evaluate(tiny.source(bert, small, base=f"{name}.jsonnet")).as_dict(True)
        own = Run(root, config)
        own.train()
        return own

    return train


@pytest.mark.parametrize("name", CONFIGS)
def test_a_config_trains_with_each_of_its_losses(run, name):
    done = run(name)
    metrics = done.train()
    for loss in done.config["model"]["losses"]:
        assert (f"training_{loss['type']}_loss" in metrics) == (loss.get("weight", 1) != 0)
    assert "best_validation_f1" in metrics


@pytest.mark.parametrize(
    "path", sorted((tiny.CONFIGS / "grids").glob("*.jsonnet")), ids=lambda path: path.stem
)
def test_a_grid_is_valid(path, tmp_path, monkeypatch):
    (tmp_path / "data" / "ewt").mkdir(parents=True)
    (tmp_path / "data" / "finnish").mkdir()
    for split in ("dev", "test"):
        shutil.copy(TREES, tmp_path / "data" / "finnish" / f"{split}.conllu")
        shutil.copy(tiny.CORPUS, tmp_path / "data" / "ewt" / f"{split}.gold_conll")
    for file in ("data/own/test.jsonl", "sample/cooking/test.jsonl"):
        (tmp_path / file).parent.mkdir(parents=True)
        shutil.copy(tiny.SHORT, tmp_path / file)
    monkeypatch.chdir(tmp_path)
    assert any(regime.evaluations for regime in Grid(path).regimes)
