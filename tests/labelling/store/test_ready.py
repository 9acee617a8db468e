"""Making a ready model whole: from the package alone, and from a stand-in for the hub."""

import json
import shutil
from pathlib import Path

import huggingface_hub
import pytest

import srl_plugins
from srl_plugins.apps.commands.main import main
from srl_plugins.core.bio import TagSet
from srl_plugins.core.errors import InputError
from srl_plugins.labelling.store import assembly, ready
from srl_plugins.labelling.store.exported import FILES, HEAD_FILES, read_exported
from srl_plugins.workshop.export.bundle import write_bundle
from srl_plugins.workshop.export.export import export
from tests import tiny


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.setattr(ready, "BUNDLED", tmp_path / "ready" / "en")
    monkeypatch.setenv("SRL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", None)


@pytest.fixture
def bundled(package, exported):
    """The tiny model is bundled as `en` is, and there is no hub."""
    write_bundle(exported, ready.BUNDLED, "tiny")


@pytest.fixture(scope="module")
def low_rank(train, tmp_path_factory):
    """An encoder's folder, an archive that has low-rank changes to it, and its export."""
    folder = tmp_path_factory.mktemp("low_rank")
    encoder = tiny.save_transformer(folder / "encoder")
    changes = "{ epochs:: 1, model+: { encoder+: { low_rank: { rank: 2 } } } }"
    archive = train(tiny.source(encoder, changes), folder / "run")
    export(archive, folder / "model")
    return encoder, archive, folder / "model"


@pytest.fixture
def hub(package, low_rank, tmp_path, monkeypatch):
    """A model is bundled as `en_large` is, and the rest of it is in this folder."""
    encoder, archive, model = low_rank

    def download(repository, name, revision="revision", force_download=False):
        return (tmp_path / "hub" / revision / name).resolve(strict=True)

    folder = shutil.copytree(encoder, tmp_path / "hub" / "revision")
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    write_bundle(model, ready.BUNDLED, "tiny", archive)
    return folder


def buyer(model="en"):
    return srl_plugins.load(model).label("Ann bought a kite yesterday.").frames[0].arguments[0]


def test_it_needs_no_hub_and_describes_roles_only_with_the_frame_files(bundled):
    assert (buyer().text, buyer().description, buyer().thematic_role) == ("Ann", None, "agent")
    assert main(["fetch", "en", "--frames", str(tiny.FRAMES)]) == 0
    assert buyer().description == "who pays"


def test_the_hub_is_asked_only_once(hub):
    folder = ready.resolve("en")
    shutil.rmtree(hub)
    assert ready.resolve("en") == folder and srl_plugins.load().label("Ann left.").words


def test_a_whole_folder_needs_no_hub_and_a_file_named_en_is_a_path(hub, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["fetch", "en", "./en"]) == 0
    shutil.rmtree(hub)
    assert srl_plugins.load("./en").label("Ann left.").words and not (tmp_path / "cache").exists()


@pytest.mark.parametrize("name", ["tokenizer.json", "model.safetensors"])
def test_a_failed_or_altered_download_leaves_nothing(hub, tmp_path, name):
    (hub / name).write_bytes((hub / name).read_bytes() + b" ")
    with pytest.raises(InputError, match=f"{name} has the wrong SHA-256"):
        srl_plugins.load()
    (hub / name).unlink()
    with pytest.raises(InputError, match=rf"(?s)cannot download {name}.*srl fetch en DIR"):
        srl_plugins.load()
    assert [file.suffix for file in (tmp_path / "cache").iterdir()] in ([], [".lock"])


def zero_the_middle(file):
    content = file.read_bytes()
    third = len(content) // 3
    file.write_bytes(content[:third] + bytes(third) + content[2 * third :])


@pytest.mark.parametrize("name", [*FILES[: -len(HEAD_FILES)], "checksums.json"])
@pytest.mark.parametrize("damage", [zero_the_middle, Path.unlink, lambda file: file.write_text("")])
def test_the_cache_mends_itself(bundled, name, damage):
    file = ready.resolve("en") / name
    whole = file.read_bytes()
    damage(file)
    assert main(["fetch", "en"]) == 0 and file.read_bytes() == whole


def test_descriptions_outlast_a_repair_and_a_new_version(bundled):
    assert main(["fetch", "en", "--frames", str(tiny.FRAMES)]) == 0
    zero_the_middle((first := ready.resolve("en")) / "embeddings.safetensors")
    assert (buyer().text, buyer().description) == ("Ann", "who pays")
    with (ready.BUNDLED / assembly.SOURCE).open("a") as source:
        source.write("\n")
    assert buyer().description == "who pays" and ready.resolve("en") != first


def test_a_damaged_package_is_not_copied_into_the_cache(bundled):
    zero_the_middle(ready.BUNDLED / "weights.safetensors")
    with pytest.raises(InputError, match="Install srl_plugins again"):
        srl_plugins.load()


def test_a_run_starts_from_an_export_and_adds_a_role(exported, bert, tmp_path):
    own = f"""{{
      start_from:: '{exported}', frames:: null, model+: {{ roleset_head: {{}} }},
      vocabulary: {{ type: 'srl_extend_exported', model: '{exported}' }},
    }}"""
    model, old = tiny.prepare(tiny.source(bert, own), tmp_path).model, read_exported(exported)
    assert list(model.tag_set.roles[: len(old.roles)]) == old.roles != list(model.tag_set.roles)
    weight = old.weights["tagger.output.weight"]
    assert (model.tagger.output.weight[: len(weight)].detach().numpy() == weight).all()
    assert json.dumps(model.frames) == json.dumps(old.assets.frames) != "{}"


def test_a_corpus_with_other_roles_keeps_only_the_tags_that_it_shares(exported, bert, tmp_path):
    corpus = tiny.ROOT / "sample" / "cooking" / "train.jsonl"
    own = f"""{{
      train:: '{corpus}', start_from:: '{exported}', frames:: null, head_rate:: 0.01,
      vocabulary: {{ type: 'srl_extend_exported', model: '{exported}' }},
      trainer+: {{ full_rates_from: 160, known_roles_factor: 0.1 }},
    }}"""
    run, old = tiny.prepare(tiny.source(bert, own), tmp_path), read_exported(exported)
    tags, index = run.model.tag_set, TagSet(old.roles).index
    assert "Tool" in tags.roles and "ARG0" in old.roles and "ARG0" not in tags.roles
    for tag in ("O", "B-V", "I-V"):
        row = run.model.tagger.output.weight[tags.index[tag]].detach().numpy()
        assert (row == old.weights["tagger.output.weight"][index[tag]]).all()
    # 40 sentences are a quarter of 160.
    assert run.trainer.optimizer.param_groups[1]["initial_lr"] == pytest.approx(0.005)
    known = tiny.prepare(tiny.source(bert, own, f"{{ train:: '{tiny.SHORT}' }}"), tmp_path / "b")
    share = len(list(known.trainer.data_loader.iter_instances())) / 160
    assert known.trainer.optimizer.param_groups[1]["initial_lr"] == pytest.approx(
        0.001 * share**0.5
    )


@pytest.mark.parametrize("name", ready.NAMES)
def test_each_ready_model_is_calibrated_and_has_its_heads(name):
    folder = ready.BUNDLED.with_name(name)
    assert json.loads((folder / "model.json").read_bytes())["calibration"]
    has_heads = name != ready.MULTILINGUAL
    assert {(folder / file).is_file() for file in HEAD_FILES} == {has_heads}
