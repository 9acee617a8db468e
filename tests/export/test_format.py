import json
import subprocess
import sys

import numpy as np
import pytest

import srl_plugins
from srl_plugins.core.errors import InputError
from srl_plugins.store import exported as layout
from tests.outputs import like, roughly
from tests.tiny import ROOT

FILES = [layout.MODEL, layout.LEXICON, layout.TOKENIZER, layout.WEIGHTS, layout.EMBEDDINGS]


@pytest.mark.parametrize("version", range(1, layout.FORMAT_VERSION + 1))
def test_an_export_of_each_format_gives_its_recorded_output(version):
    path = ROOT / "fixtures" / "exported" / f"format_{version}"
    labeller = srl_plugins.load(path)
    for record in map(json.loads, path.with_suffix(".jsonl").read_text().splitlines()):
        wanted = roughly(record["verbs"], 0.01)
        assert like(wanted, labeller.label(record["sentence"]).to_json()["verbs"]) == wanted


def test_it_has_only_json_and_tensors_and_its_weights_have_seven_bits(exported):
    assert sorted(each.name for each in exported.iterdir()) == sorted(FILES)
    rounded = [
        each for each in layout.read_exported(exported).weights.values() if each.dtype == np.int8
    ]
    assert {np.abs(each).max() for each in rounded} == {63}


@pytest.mark.parametrize("name", FILES)
def test_a_truncated_missing_or_outside_file_is_named(copied, exported, name):
    content = (copied / name).read_bytes()
    for kept in (0, len(content) - 5):
        (copied / name).write_bytes(content[:kept])
        with pytest.raises(InputError, match=f"copy: {name} is truncated"):
            srl_plugins.load(copied)
    (copied / name).unlink()
    with pytest.raises(InputError, match=f"has no {name}"):
        srl_plugins.load(copied)
    (copied / name).symlink_to(exported / name)
    with pytest.raises(InputError, match=f"{name} is a link out"):
        srl_plugins.load(copied)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda model: model.update(format=99), r"format 99.*Upgrade"),
        (lambda model: model.pop("roles"), "not that of an exported model"),
        (lambda model: model["roles"].append("ARG9"), "do not fit"),
        (lambda model: model["transformer"]["config"].update(hidden_size=7), "do not fit"),
    ],
)
def test_a_newer_or_mismatched_model_is_refused(copied, change, cause):
    model = json.loads((copied / layout.MODEL).read_text())
    change(model)
    (copied / layout.MODEL).write_text(json.dumps(model))
    with pytest.raises(InputError, match=cause):
        srl_plugins.load(copied)


def test_the_labelling_half_imports_no_torch_and_no_allennlp(exported):
    code = """
import importlib, pkgutil, sys, srl_plugins
from srl_plugins.commands.main import main
assert main(["label", sys.argv[1], "--format", "text"]) == 0
for half in ("core", "languages", "formats", "decoders", "labelling"):
    package = importlib.import_module(f"srl_plugins.{half}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        if "spacy" not in module.name:
            importlib.import_module(module.name)
print(*sys.modules)
"""
    command = [sys.executable, "-c", code, exported]
    done = subprocess.run(command, input="Bo left.", capture_output=True, text=True, check=True)
    assert done.stdout.startswith("[ARG0: Bo] [V: left] .")
    assert not {"torch", "allennlp", "transformers", "spacy"} & set(done.stdout.split())
