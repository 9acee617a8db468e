"""Saved output gives every other output again, with no model."""

import io
import json
from pathlib import Path

import pytest

import srl_plugins
from srl_plugins import InputError
from srl_plugins.apps.commands.main import main
from tests.outputs import like

TABLE = (
    "stars,review\n"
    '5,"Lena, a nurse, bought apples and pears. She didn\'t pay."\n'
    '1,"The buyer shall not:\n(a) copy it;\n(b) sell it."\n'
)
FIXTURES = Path(__file__).parents[2] / "fixtures"
READING = ["reviews.csv", "--text-column", "review", "--keep", "stars"]


@pytest.fixture
def srl(english, tmp_path, monkeypatch, capsysbinary):
    def run(*arguments):
        assert main(list(map(str, arguments))) == 0
        return capsysbinary.readouterr().out

    monkeypatch.chdir(tmp_path)
    (tmp_path / "reviews.csv").write_text(TABLE)
    (tmp_path / "saved.jsonl").write_bytes(run("label", "en", *READING))
    return run


@pytest.mark.parametrize(
    "options",
    [
        "",
        "--rows facts",
        "--rows facts --format csv",
        "--rows facts --format text --min-confidence 0.6",
        "--format csv",
        "--format csv --rows arguments",
        "--format conllu-misc",
    ],
)
def test_a_table_of_saved_lines_is_that_of_labelling_again(srl, options):
    again = srl("label", "en", *READING, *options.split())
    assert srl("table", "saved.jsonl", *options.split()) == again != b""


def test_parquet_has_typed_columns(srl):
    parquet = pytest.importorskip("pyarrow.parquet")
    written = srl("table", "saved.jsonl", "--rows", "facts", "--format", "parquet")
    rows = parquet.read_table(io.BytesIO(written)).to_pylist()
    results = srl_plugins.read_results("saved.jsonl")
    assert rows == [row for result in results for row in result.to_rows("facts")]
    assert (rows[-1]["stars"], rows[-1]["row"], rows[-1]["negated"]) == ("1", 2, True)


def test_results_keep_their_sources_offsets_and_confidences(srl):
    saved = [json.loads(line) for line in srl("label", "en", *READING).splitlines()]
    assert [result.to_records()[0] for result in srl_plugins.read_results("saved.jsonl")] == saved


@pytest.mark.parametrize("name", ["archives/format_1", "archives/format_2", "exported/format_1"])
def test_lines_from_before_there_were_facts_give_facts(name):
    results = list(srl_plugins.read_results(FIXTURES / f"{name}.jsonl"))
    facts = [fact for result in results for fact in result.facts]
    assert facts and all(fact.subject in fact.sentence for fact in facts)


@pytest.mark.parametrize(
    "line", ["{oops", "[]", '{"subject": "Al"}', '{"words": ["a"], "verbs": [{"index": 4}]}']
)
def test_a_bad_line_is_named(tmp_path, line):
    (tmp_path / "saved.jsonl").write_text(f'{{"words": ["a"], "verbs": []}}\n{line}\n')
    with pytest.raises(InputError) as caught:
        list(srl_plugins.read_results(tmp_path / "saved.jsonl"))
    assert caught.value.line == 2


@pytest.mark.parametrize("commit", ["aa21877", "39cffb9", "7ed875d"])
def test_lines_of_each_stored_format_open_whole(commit):
    path = FIXTURES / "saved" / f"{commit}.jsonl"
    results = list(srl_plugins.read_results(path))
    for result, line in zip(results, path.read_text().splitlines(), strict=True):
        old, (new,) = json.loads(line), result.to_records()
        assert like(old["verbs"], new["verbs"]) == old["verbs"]
        # `context` is internal. The facts below show that it is read.
        changed = {"verbs", "syntax", "completed", "context"}
        assert all(new[key] == old[key] for key in old.keys() - changed)
    facts = {fact.relation.split()[-1]: fact for result in results for fact in result.facts}
    assert facts["acquire"].stance != "asserted"
    assert facts["sell"].negated


def test_lines_of_the_last_release_keep_their_speakers_and_lists_and_gain_statements():
    results = list(srl_plugins.read_results(FIXTURES / "saved" / "7ed875d.jsonl"))
    dates = {fact.statement: fact.date for result in results for fact in result.facts}
    assert dates["Lena Cole did not sell the van in May 2020."] == "2020-05"
    kept = [fact for result in results for fact in result.facts if fact.relation == "kept"]
    assert [(fact.subject_name, fact.attributed_name) for fact in kept] == [("Lena Cole",) * 2]
    assert "The buyer shall not copy it." in dates


@pytest.mark.parametrize("least", [0.5, 0.9, 0.99])
def test_saved_lines_give_the_same_facts_at_any_threshold(srl, tmp_path, least):
    (tmp_path / "a.txt").write_text("Al said that Acme failed to acquire Beta. Bo did not pay.")
    (tmp_path / "a.jsonl").write_bytes(srl("label", "en", "a.txt", "--min-confidence", least))
    whole = map(json.loads, srl("label", "en", "a.txt", "--rows", "facts").splitlines())
    saved = [fact.to_json() for one in srl_plugins.read_results("a.jsonl") for fact in one.facts]
    assert saved == [fact for fact in whole if fact["confidence"] >= least]
