import json
import os
import pickle
import shutil
from pathlib import Path

import pytest

from srl_plugins.apps.commands.main import main
from srl_plugins.apps.commands.support import resuming
from srl_plugins.apps.commands.support.progress import Files, Run, locked
from srl_plugins.apps.commands.support.resuming import ResumableFile
from srl_plugins.labelling.handle import ModelHandle
from srl_plugins.labelling.pipeline import Pipeline
from tests.tiny import ROOT

TEXT = "Marie Curie sold van {}. She left.\n\n"


@pytest.fixture
def label(english, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ModelHandle, "open", lambda handle: english.pipeline)
    (tmp_path / "in").mkdir()
    for number in range(6):
        (tmp_path / "in" / f"{number}.txt").write_text(TEXT.format(number) * 2)
    return lambda *options: main(["label", "en", "in", "--buffer", "10", *options])


@pytest.fixture
def labelled(monkeypatch):
    """The sentences that the model has been given."""
    annotate, given = Pipeline.annotate, []

    def counting(pipeline, requests):
        given.extend(requests)
        return annotate(pipeline, requests)

    monkeypatch.setattr(Pipeline, "annotate", counting)
    return given


def stop(label, options, writes):
    """Runs until the disk is full, in the middle of a write."""
    write, done = ResumableFile.write, []

    def until_full(file, content):
        if len(done) >= writes and content:
            write(file, content[:5])
            raise OSError(28, "No space left on device")
        done.extend([1] * bool(content))
        return write(file, content)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ResumableFile, "write", until_full)
        assert label(*options) == 1


def same(first, second):
    return Path(first).read_bytes() == Path(second).read_bytes()


@pytest.mark.parametrize(
    "options",
    ["", "--format csv --rows entities", "--format parquet", "--format html", "--format conll"],
)
@pytest.mark.parametrize("writes", [1, 4])
def test_a_run_that_filled_the_disk_ends_as_an_unbroken_one(label, options, writes):
    if "parquet" in options:
        pytest.importorskip("pyarrow")
    assert label(*options.split(), "--output", "whole") == 0
    stop(label, [*options.split(), "--output", "broken"], writes)
    for _ in range(2):
        assert label(*options.split(), "--output", "broken", "--resume") == 0
        assert same("broken", "whole")


@pytest.fixture
def story(label, monkeypatch):
    """One document, whose pronouns and quotations run over the ends of chunks."""
    monkeypatch.setattr(resuming, "STATE_SENTENCES", 2)
    shutil.rmtree("in")
    Path("in").mkdir()
    part = 'She sold van {}. "It was old. Acme Ltd wanted it. I took the money," she said.\n\n'
    opening = "LONDON, 4 March 2021 - Marie Curie left on Tuesday. In 1990 Acme Ltd (ACL) grew. "
    Path("in/a.txt").write_text(opening + "".join(map(part.format, range(5))))


@pytest.mark.parametrize("options", ["--rows facts", "--format html", "--rows entities"])
def test_a_long_document_goes_on_from_its_middle(label, story, labelled, options, monkeypatch):
    assert label(*options.split(), "-o", "whole") == 0
    count, keep = len(labelled), ResumableFile.keep

    def until_late(file, finisher):
        keep(file, finisher)
        if len(labelled) > count * 1.6:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(ResumableFile, "keep", until_late)
        assert label(*options.split(), "-o", "broken") == 130
    labelled.clear()
    assert label(*options.split(), "-o", "broken", "--resume") == 0
    assert same("broken", "whole") and 0 < len(labelled) < count / 2
    assert not Files.of(Path("broken")).state.exists()


class Trap:
    def __reduce__(self):
        return os.mkdir, ("sprung",)


@pytest.mark.parametrize("change", ["text", "state", "release"])
def test_a_document_is_begun_again_if_its_state_does_not_hold(label, story, change, monkeypatch):
    stop(label, ["-o", "broken"], 2)
    state = Files.of(Path("broken")).state
    header = state.read_bytes().partition(b"\n")[0]
    if change == "text":
        Path("in/a.txt").write_text(Path("in/a.txt").read_text().replace("Marie", "Irene"))
    elif change == "state":
        state.write_bytes(header + b"\n" + pickle.dumps(Trap()))
    else:
        monkeypatch.setattr(Run, "release", "later")
    assert label("-o", "broken", "--resume") == label("-o", "whole") == 0
    assert same("broken", "whole") and not Path("sprung").exists()


@pytest.mark.parametrize("remedy", ["--skip-bad", "--encoding=cp1252", "mend", "remove"])
def test_a_run_that_bad_input_stopped_goes_on_with_any_remedy(label, labelled, remedy, capsys):
    (bad := Path("in/4.txt")).write_bytes(b"Bo left the caf\xe9.")
    assert label("-o", "broken") == label("-o", "broken") == 1
    assert "Give --resume to go on" in capsys.readouterr().err
    if remedy == "mend":
        bad.write_text("Bo left.")
    elif remedy == "remove":
        bad.unlink()
    options = [remedy] * remedy.startswith("--")
    labelled.clear()
    assert label("-o", "broken", "--resume", *options) == 0
    assert min(request.source.file for request in labelled) == "in/3.txt"
    assert label("-o", "whole", *options) == 0 and same("broken", "whole")


def test_other_inputs_or_options_are_refused(label, capsys):
    assert label("-o", "out") == label("-o", "before") == 0
    assert label("-o", "out", "--resume", "--rows", "facts") == 1
    assert "a run with another --rows wrote it" in capsys.readouterr().err
    Path("in/6.txt").write_text("Bo left.")
    assert label("-o", "out", "--resume") == 1
    Path("in/6.txt").replace("in/0.txt")
    assert label("-o", "out", "--resume") == 1
    assert capsys.readouterr().err.count("it was written from other input") == 2
    assert same("out", "before")


@pytest.mark.parametrize("name", ["out.parquet", "out.html", "out.jsonl"])
def test_a_finished_file_that_was_cut_short_is_not_finished(label, name, capsys):
    if "parquet" in name:
        pytest.importorskip("pyarrow")
    assert label("-o", name) == 0
    Path(name).write_bytes(Path(name).read_bytes()[:-3])
    assert label("-o", name, "--resume") == 1
    assert "cut short" in capsys.readouterr().err


def test_a_second_run_on_one_output_is_refused(label, capsys):
    Path("out").write_text("the first run's")
    Path("link").symlink_to("out")
    with locked(Files.of(Path("out"))):
        assert label("-o", "out") == label("-o", "link") == 1
    assert capsys.readouterr().err.count("another run is writing it") == 2
    assert Path("out").read_text() == "the first run's"


def test_the_disk_has_each_file_before_it_is_renamed(label, monkeypatch):
    pytest.importorskip("pyarrow")
    fsync, replace, synced, renamed = os.fsync, Path.replace, set(), []

    def noting(descriptor):
        synced.add(os.fstat(descriptor).st_ino)
        fsync(descriptor)

    def checking(source, target):
        synced.remove(source.stat().st_ino)
        renamed.append(target.name)
        return replace(source, target)

    monkeypatch.setattr(os, "fsync", noting)
    monkeypatch.setattr(Path, "replace", checking)
    assert label("-o", "out.parquet") == 0
    assert renamed[-2:] == ["out.parquet", ".out.parquet.progress"]


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """Runs the command that wrote the stored runs of a format."""

    def of_format(version):
        shutil.copytree(ROOT / f"fixtures/progress/format_{version}", tmp_path / "run")
        shutil.copytree(ROOT / "fixtures/exported/format_3", tmp_path / "run/model")
        monkeypatch.chdir(tmp_path / "run")
        return lambda *options: main(["label", "model", "in", "--skip-bad", *options])

    return of_format


def test_json_lines_of_format_1_are_gone_on_with(stored, labelled):
    label = stored(1)
    before = Path("stopped.jsonl").read_text().splitlines()
    assert label("-o", "stopped.jsonl", "--resume") == 0
    assert {request.source.file for request in labelled} == {"in/3.txt", "in/5.txt"}
    assert label("-o", "whole.jsonl") == 0
    after = Path("stopped.jsonl").read_text().splitlines()
    assert after == before[:4] + Path("whole.jsonl").read_text().splitlines()[4:]


@pytest.mark.parametrize("ending", ["csv", "parquet"])
def test_a_table_of_format_1_ends_as_an_unbroken_one(stored, ending):
    pytest.importorskip("pyarrow")
    label = stored(1)
    assert label("-o", f"stopped.{ending}", "--resume") == label("-o", f"whole.{ending}") == 0
    assert same(f"stopped.{ending}", f"whole.{ending}")


@pytest.mark.parametrize("ending", ["jsonl", "parquet"])
def test_a_run_of_format_2_is_gone_on_with(stored, labelled, ending):
    pytest.importorskip("pyarrow")
    label, file = stored(2), Path(f"stopped.{ending}")
    assert label("-o", file.name, "--resume") == 0
    assert {request.source.file for request in labelled} == {"in/3.txt", "in/5.txt"}
    assert label("-o", f"whole.{ending}") == 0
    assert files_in(file) == files_in(file.with_stem("whole"))


def files_in(output):
    if output.suffix == ".parquet":
        return pytest.importorskip("pyarrow.parquet").read_table(output)["file"].to_pylist()
    return [json.loads(line)["file"] for line in output.read_text().splitlines()]


def test_a_finished_run_of_format_1_is_left_as_it_is_unless_it_was_cut_short(stored, labelled):
    pytest.importorskip("pyarrow")
    label, file = stored(1), Path("finished.parquet")
    before = file.read_bytes()
    assert label("-o", file.name, "--resume") == 0
    assert file.read_bytes() == before and not labelled
    file.write_bytes(before[:-100])
    assert label("-o", file.name, "--resume") == 1


def test_table_skips_a_bad_line_only_if_told_to(label, tmp_path, capfd):
    assert label("--output", "out") == 0
    first, *_, last = (tmp_path / "out").read_text().splitlines()
    (tmp_path / "cut").write_text(f"{first}\n{first[:40]}\n{last}\n")
    assert main(["table", "cut"]) == 1
    capfd.readouterr()
    main(["table", "cut", "--skip-bad", "--format", "jsonl"])
    output, messages = capfd.readouterr()
    assert list(map(json.loads, output.splitlines())) == list(map(json.loads, (first, last)))
    assert "line 2" in messages
