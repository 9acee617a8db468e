import json

import pytest

from srl_plugins.apps.commands.main import main
from srl_plugins.apps.commands.support.resuming import ResumableFile

TEXT = "Marie Curie sold van {}. She left.\n\n"


@pytest.fixture
def label(english, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()
    for number in range(6):
        (tmp_path / "in" / f"{number}.txt").write_text(TEXT.format(number) * 2)
    return lambda *options: main(["label", "en", "in", "--buffer", "10", *options])


@pytest.mark.parametrize(
    "options",
    ["", "--format csv --rows entities", "--format parquet", "--format html", "--format conll"],
)
@pytest.mark.parametrize("writes", [1, 4])
def test_a_run_that_filled_the_disk_ends_as_an_unbroken_one(
    label, tmp_path, monkeypatch, options, writes
):
    if "parquet" in options:
        pytest.importorskip("pyarrow")
    assert label(*options.split(), "--output", "whole") == 0
    write, done = ResumableFile.write, []

    def until_full(file, content):
        if len(done) >= writes and content:
            write(file, content[:5])
            raise OSError(28, "No space left on device")
        done.extend([1] * bool(content))
        return write(file, content)

    with monkeypatch.context() as patch:
        patch.setattr(ResumableFile, "write", until_full)
        assert label(*options.split(), "--output", "broken") == 1
    for _ in range(2):
        assert label(*options.split(), "--output", "broken", "--resume") == 0
        assert (tmp_path / "broken").read_bytes() == (tmp_path / "whole").read_bytes()


def test_other_inputs_or_options_are_refused(label, tmp_path, capsys):
    assert label("--output", "out") == 0
    before = (tmp_path / "out").read_bytes()
    assert label("--output", "out", "--resume", "--rows", "facts") == 1
    (tmp_path / "in" / "0.txt").write_text("Bo left.")
    assert label("--output", "out", "--resume") == 1
    assert capsys.readouterr().err.count("other inputs or options wrote it") == 2
    assert (tmp_path / "out").read_bytes() == before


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
