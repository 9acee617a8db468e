import csv
import io
import json

import pytest

import srl_plugins
from srl_plugins.apps.commands.main import main
from srl_plugins.core import limits
from tests.tiny import ROOT

TEXT = "Big news\n\nAnn bought a kite\nyesterday. Al ran."


@pytest.fixture
def label(exported, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").write_text(TEXT)
    (tmp_path / "b.txt").write_text("Bo left.")

    def run(*arguments, status=0):
        capsys.readouterr()
        assert main(["label", str(exported), *arguments]) == status
        return capsys.readouterr()[status]

    return run


def table(output):
    assert output.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(output[1:], newline="")))


def test_offsets_lead_back_into_each_file(label, tmp_path):
    records = list(map(json.loads, label("a.txt", "--no-tags", "b.txt").splitlines()))
    assert [(each["file"], each["line"]) for each in records] == [
        ("a.txt", 1), ("a.txt", 3), ("a.txt", 4), ("b.txt", 1),
    ]  # fmt: skip
    slices = []
    for record in records[1:]:
        text = (tmp_path / record["file"]).read_text()[record["sentence_start"] :]
        for verb in record["verbs"]:
            assert not {"tags", "description"} & verb.keys()
            slices += [
                text[each["start_char"] : each["end_char"]] for each in (verb, *verb["arguments"])
            ]
    assert slices == ["bought", "Ann", "a kite", "yesterday", "ran", "Al", "left", "Bo"]


@pytest.mark.parametrize("rows", ["frames", "arguments"])
def test_python_gives_the_rows_of_the_csv(label, exported, rows):
    found = table(label("a.txt", "--format", "csv", "--rows", rows))
    own = srl_plugins.load(exported).label(TEXT).to_rows(rows)
    written = [
        {key: "" if value is None else str(value) for key, value in row.items()} for row in own
    ]
    assert [row | {"file": "", "line": ""} for row in found] == written
    (row,) = [
        each
        for each in found
        if each["predicate"] == "bought" and each.get("role", "ARG1") == "ARG1"
    ]
    wanted = {
        "ARG0": "Ann",
        "ARG1": "a kite",
        "time": "yesterday",
        "negation": "",
        "roleset": "buy.01",
    }
    if rows == "arguments":
        wanted = {"text": "a kite", "start_char": "11", "thematic_role": "theme"}
    assert wanted.items() <= row.items() and row["sentence"] == "Ann bought a kite\nyesterday."


def test_no_cell_is_a_formula_and_kept_fields_have_columns(label, tmp_path):
    record = {"sentence": "=1+1 pleased Al.", "predicates": [3], "a": "@x", "b": "-5", "row": [1]}
    (tmp_path / "c.jsonl").write_text(json.dumps(record))
    (row,) = table(label("c.jsonl", "--format", "csv", "--keep", "a,b,row"))
    assert [row[key] for key in ("sentence", "a", "b", "kept_row")] == [
        "'=1+1 pleased Al.", "'@x", "-5", "[1]",
    ]  # fmt: skip
    assert not any(row[key].startswith(tuple("=+@")) for key in row)


@pytest.mark.parametrize("format", ["jsonl", "csv", "conll", "html", "text"])
def test_a_threshold_drops_the_unsure_in_every_format(label, format):
    corpus = (str(ROOT / "sample" / "dev.jsonl"), "--ignore-parses")
    whole = label(*corpus, "--format", format)
    assert label(*corpus, "--format", format, "--min-confidence", "0") == whole
    fewer = label(*corpus, "--format", format, "--min-confidence", "0.8")
    assert fewer != whole
    if format == "jsonl":
        before, after = (
            [verb for line in each.splitlines() for verb in json.loads(line)["verbs"]]
            for each in (whole, fewer)
        )
        for old, new in zip(before, after, strict=True):
            # An argument that negates its frame, or gives it a modal or a condition, stays.
            assert new["arguments"] == [
                argument
                for argument in old["arguments"]
                if argument["confidence"] >= 0.8
                or any(argument["start"] <= cue <= argument["end"] for cue in old.get("cues", ()))
            ]
            begins = [tag for tag in new["tags"] if tag[0] == "B" and not tag.endswith("-V")]
            assert len(begins) == len(new["arguments"])


@pytest.mark.parametrize("buffer", ["1", "1000"])
def test_the_page_groups_sentences_by_document(label, buffer):
    page = label("a.txt", "b.txt", "--format", "html", "--buffer", buffer)
    groups = [each.partition("</article>") for each in page.split("<article>")[1:]]
    assert [(inside.count("<section>"), bool(end)) for inside, end, _ in groups] == [
        (3, True),
        (1, True),
    ]
    assert "b.txt</header>" in groups[1][0]


def test_input_that_is_all_bad_fails_even_when_skipped(label, tmp_path):
    (tmp_path / "c.jsonl").write_text('{"words": 3}\n{"words": 4}\n')
    assert "nothing was labelled" in label("c.jsonl", "--skip-bad", status=1)


def test_a_missing_path_is_named_before_any_work(label):
    assert "c.txt: no such file" in label("a.txt", "c.txt", status=1)


def test_score_reads_a_result_that_is_longer_than_any_input(label, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_LINE_BYTES", 5000)
    record = {"words": ["Bo", "left", "."] * 50, "predicates": list(range(1, 150, 3))}
    (tmp_path / "c").write_text(json.dumps(record))
    assert (tmp_path / "out").write_text(label("c")) > 50_000
    assert main(["score", "out", "out"]) == 0
