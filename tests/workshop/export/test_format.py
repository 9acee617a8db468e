import json
import subprocess
import sys

import numpy as np
import pytest

import srl_plugins
from srl_plugins.core.errors import InputError
from srl_plugins.labelling.encoding import wordpieces
from srl_plugins.labelling.store import exported as layout
from srl_plugins.labelling.store.checksums import CHECKSUMS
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
    assert sorted(each.name for each in exported.iterdir()) == sorted([*FILES, CHECKSUMS])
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
        (lambda model: model["config"]["tagger"].update(type="new"), "its tagger is 'new'"),
    ],
)
def test_a_newer_or_mismatched_model_is_refused(copied, change, cause):
    (copied / CHECKSUMS).unlink()
    model = json.loads((copied / layout.MODEL).read_text())
    change(model)
    (copied / layout.MODEL).write_text(json.dumps(model))
    with pytest.raises(InputError, match=cause):
        srl_plugins.load(copied)


@pytest.mark.parametrize("name", FILES)
def test_a_changed_byte_is_noticed_unless_there_are_no_checksums(copied, name):
    content = bytearray((copied / name).read_bytes())
    if name.endswith(".json"):
        content += b" "
    else:
        content[-2] ^= 1
    (copied / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name} is damaged"):
        srl_plugins.load(copied)
    (copied / CHECKSUMS).unlink()
    assert srl_plugins.load(copied).label("Bo left.").frames


def without_each_key(record):
    for key, value in record.items():
        yield key, {other: record[other] for other in record if other != key}
        if isinstance(value, dict):
            for inner, rest in without_each_key(value):
                yield f"{key}.{inner}", record | {key: rest}


def test_a_missing_key_is_not_needed_or_gets_an_error(copied):
    (copied / CHECKSUMS).unlink()
    refused = set()
    for key, model in without_each_key(json.loads((copied / layout.MODEL).read_text())):
        (copied / layout.MODEL).write_text(json.dumps(model))
        try:
            assert srl_plugins.load(copied).label("Bo left.").frames
        except InputError:
            refused.add(key)
    assert {"format", "config.decoder", "config.tagger.type", "transformer.unknown"} <= refused


@pytest.mark.parametrize("has_checksums", [True, False])
def test_a_library_that_does_not_fit_is_no_damaged_model(copied, monkeypatch, has_checksums):
    if not has_checksums:
        (copied / CHECKSUMS).unlink()
    monkeypatch.setattr(wordpieces, "Tokenizer", object)
    with pytest.raises(ImportError, match=r"libraries does not fit.*tokenizers \d"):
        srl_plugins.load(copied)


def test_the_labelling_half_imports_no_torch_and_no_allennlp(exported):
    code = """
import importlib, pkgutil, sys, srl_plugins
from srl_plugins.apps.commands.main import main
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
