"""What goes where: the format that a name asks for, and what a terminal is shown."""

import csv
import json
import sys
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from srl_plugins.apps.commands.main import main
from srl_plugins.core.controls import harmless, without_codes
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.outputs.conllu_output import write_sentence
from srl_plugins.formats.staging import staged
from srl_plugins.labelling.handle import ModelHandle

COLOURED = "\x1b[1;32mAnn\x1b[0m un\x1b[31m\x1b[Kloaded\x1b[m the van\x1b[0m.\x1b]0;title\x07\x07"


@pytest.fixture
def label(english, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ModelHandle, "open", lambda handle: english.pipeline)
    Path("a.txt").write_text("Ann sold the van.")
    return lambda *options: main(["label", "en", "a.txt", *options])


def test_the_ending_chooses_the_format_unless_one_is_given(label):
    assert label("--rows", "facts", "-o", "facts.CSV") == 0
    with open("facts.CSV", encoding="utf-8-sig") as file:
        assert [row["subject"] for row in csv.DictReader(file)] == ["Ann"]
    for options in (["-o", "a.csv", "--format", "jsonl"], ["-o", "a.out"]):
        assert label(*options) == 0
        assert json.loads(Path(options[1]).read_text())["words"][0] == "Ann"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a.xlsx", "a.xlsx: no such format is written"),
        ("a.jsonl.gz", "a.jsonl.gz: no output is compressed"),
        ("new/a.csv", "new/a.csv: there is no folder new"),
    ],
)
def test_a_name_that_cannot_be_kept_true_is_refused(label, capsys, name, message):
    assert label("-o", name) == 1
    assert message in capsys.readouterr().err
    assert [file.name for file in Path().iterdir()] == ["a.txt"]


def test_a_fault_names_no_temporary_folder(tmp_path):
    with pytest.raises(OSError) as raised, staged(tmp_path) as stage:
        (stage / "no" / "file").write_text("")
    assert raised.value.filename == str(tmp_path)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", COLOURED),
        ("a.jsonl", json.dumps({"sentence": COLOURED})),
        ("a.md", f"\x1b[1m## {COLOURED}"),
        ("a.csv", f'text\n"{COLOURED}"'),
        ("a.eml", f"From: a@example.com\n\n{COLOURED}"),
    ],
)
def test_colour_codes_are_no_words(label, capfd, name, content):
    Path(name).write_text(content)
    assert main(["label", "en", name, *["--text-column=text"] * (name == "a.csv")]) == 0
    result = json.loads(capfd.readouterr().out)
    assert result["words"] == ["Ann", "unloaded", "the", "van", "."]
    if name == "a.txt":
        assert COLOURED[result["sentence_start"] :].startswith("Ann")


@pytest.mark.parametrize("given", [COLOURED, {"sentence": COLOURED}])
def test_colour_codes_are_no_words_in_python(english, given):
    assert list(english.label(given).words) == ["Ann", "unloaded", "the", "van", "."]


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.text("\x1b[]03;m(Ba \n\r\x07\x9b\\", max_size=30))
def test_offsets_hold_and_nothing_is_left_to_obey(text):
    assert len(without_codes(text)) == len(harmless(text)) == len(text)
    assert "\x1b" not in without_codes(text)
    assert harmless(text).replace("\r\n", "").replace("\n", "").isprintable()


@pytest.mark.parametrize("format", ["text", "csv", "conllu", "html"])
def test_no_control_character_reaches_a_terminal(label, capfd, monkeypatch, format):
    Path("in").mkdir()
    Path("in/a\x1b[2J.jsonl").write_text(
        json.dumps({"words": ["Al\x1b[2J\x9b", "left"], "predicates": [1]})
    )
    Path("in/b\x1b[2J.png").write_text("")
    Path("in/c\x1b[2J.txt").write_bytes(b"\xff")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: format != "text")
    assert main(["label", "en", "in", "--format", format]) == 1
    output, messages = capfd.readouterr()
    assert "Al\ufffd[2J\ufffd" in output and "\x1b" not in output + messages
    assert messages.count("\ufffd[2J") == 2


def test_conllu_misc_is_composed():
    words = ("Ana", "na\u0303o", "e", "\u0301", ".")
    table = write_sentence(Sentence(words, (), True), "Ana na\u0303o e\u0301.", 0)
    assert unicodedata.is_normalized("NFC", table)
    _, text, *rows = table.strip().splitlines()
    spelt = "".join(row.split("\t")[1] + " " * ("SpaceAfter=No" not in row) for row in rows)
    assert text == f"# text = {spelt.strip()}"
