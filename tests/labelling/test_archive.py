import io
import json
import os
import tarfile
import tempfile

import pytest
import torch
from allennlp.models import load_archive
from allennlp.predictors import Predictor

import srl_plugins
from srl_plugins.core.errors import InputError
from srl_plugins.models.saved_assets import FORMAT_VERSION
from tests.outputs import like, roughly
from tests.tiny import ROOT


@pytest.fixture
def repack(archive, tmp_path):
    """The archive, with its members changed by a function."""

    def run(change):
        with tarfile.open(archive) as old:
            members = {each.name: old.extractfile(each).read() for each in old if each.isfile()}
        change(members)
        with tarfile.open(tmp_path / "changed.tar.gz", "w:gz") as new:
            for name, content in members.items():
                member = tarfile.TarInfo(name)
                member.size = len(content)
                new.addfile(member, io.BytesIO(content))
        return tmp_path / "changed.tar.gz"

    return run


def with_config(change):
    def run(members):
        config = json.loads(members["config.json"])
        change(config)
        members["config.json"] = json.dumps(config).encode()

    return run


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_an_archive_of_each_format_gives_its_recorded_output(version):
    path = ROOT / "fixtures" / "archives" / f"format_{version}.tar.gz"
    predictor, labeller = Predictor.from_archive(load_archive(path)), srl_plugins.load(path)
    for line in path.with_name(f"format_{version}.jsonl").read_text().splitlines():
        record = roughly(json.loads(line))
        given = {"sentence": record["sentence"]}
        for output in (predictor.predict_json(given), labeller.label(given).to_json()):
            assert like(record["verbs"], output["verbs"]) == record["verbs"]


def test_a_run_folder_and_an_unpacked_archive_open(archive, labeller, tmp_path):
    with tarfile.open(archive) as members:
        members.extractall(tmp_path)
    before = sorted(tmp_path.rglob("*"))
    for path in (archive.parent, tmp_path):
        assert srl_plugins.load(path).label("Al ran.") == labeller.label("Al ran.")
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("kept", [0, 100, 20_000, -4])
def test_a_truncated_archive_is_named(archive, tmp_path, kept):
    (tmp_path / "cut.tar.gz").write_bytes(archive.read_bytes()[:kept])
    with pytest.raises(InputError, match=r"cut\.tar\.gz: .*truncated"):
        srl_plugins.load(tmp_path / "cut.tar.gz")


def test_a_newer_format_asks_for_an_upgrade(repack):
    path = repack(
        lambda members: members.update({"vocabulary/stored_format_labels.txt": b"[0, 99]"})
    )
    for load in (srl_plugins.load, load_archive):
        with pytest.raises(InputError, match=r"format 99.*Upgrade"):
            load(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda members: members.pop("weights.th"), "has no weights.th"),
        (lambda members: members.update({"weights.th": b"junk"}), "weights"),
        (lambda members: members.update({"config.json": b"import 'x'"}), "not valid"),
        (with_config(lambda each: each["model"].update(type="srl_bert")), "model is 'srl_bert'"),
        (with_config(lambda each: each["model"].update(tagger="this.s")), "outside the archive"),
        (
            with_config(lambda each: each["model"]["decoder"].update(type="this.s")),
            "outside the archive",
        ),
        (
            with_config(
                lambda each: each["validation_dataset_reader"].update(
                    token_indexers={"a": {"type": "pretrained_transformer", "model_name": "b"}}
                )
            ),
            "needs files outside",
        ),
    ],
)
def test_an_archive_that_is_not_whole_or_reaches_outside_is_refused(repack, change, cause):
    with pytest.raises(InputError, match=cause):
        srl_plugins.load(repack(change))


def test_code_in_the_weights_is_not_run(repack, tmp_path):
    class Payload:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    weights = io.BytesIO()
    torch.save({"weight": Payload()}, weights)
    with pytest.raises(InputError, match="more than tensors"):
        srl_plugins.load(repack(lambda members: members.update({"weights.th": weights.getvalue()})))
    assert not (tmp_path / "ran").exists()


def test_nothing_is_written_outside_the_temporary_folder(repack, tmp_path, monkeypatch):
    names = ("../stray.txt", "vocabulary/../../stray.txt", str(tmp_path / "stray.txt"))
    path = repack(lambda members: members.update(dict.fromkeys(names, b"x")))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert srl_plugins.load(path).label("Al ran.").frames
    assert list(tmp_path.iterdir()) == [path]


def test_a_loss_from_a_missing_plugin_does_not_matter(repack):
    path = repack(with_config(lambda each: each["model"]["losses"].append({"type": "mine.Loss"})))
    assert srl_plugins.load(path).label("Al ran.").frames
