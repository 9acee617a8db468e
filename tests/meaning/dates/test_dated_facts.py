"""Dates through the ready model, from each place that a document's date can come from."""

import json

import pytest

import srl_plugins
from srl_plugins import InputError
from srl_plugins.apps.commands.main import main

THURSDAY = "2021-03-04"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Al left on Tuesday.", "2021-03-02"),
        ("Al will leave on Tuesday.", "2021-03-09"),
        ("Al left last year.", "2020"),
        ("Al left in November.", "2020-11"),
        ("Al left yesterday.", "2021-03-03"),
        ("Al left on Thursday.", "2021-03-04"),
        ("Al plans to leave in May.", "2021-05"),
        ("Al is leaving on Monday.", "2021-03-08"),
        ("Al said that he would leave on 2 January.", "2022-01-02"),
        ("Al must leave by Friday.", "2021-03-05"),
        ("In 1990 Al left in May.", "1990-05"),
        ("Al joined in 1990. Al left the following year.", "1991"),
        ("Al joined in 1990. Bo came yesterday. Al left in January.", "2021-01"),
        ("Al leaves on Tuesdays.", None),
        ("Al usually leaves on Tuesday.", None),
        ("The swallows leave in May.", None),
        ("Al has waited since Monday.", None),
        ("Al had left by Monday.", None),
        ("Today few people leave the town.", None),
        ("Al joined in 1990. Al left in May.", None),
        ("Al joined in 1990. Bo came the following year. Al left the following year.", None),
        ("On 4 May 1990 Al reached Rome. On Tuesday Al left.", None),
        ('"I will leave tomorrow," Al said on Monday.', None),
        ('"I will leave tomorrow," Al said on Thursday.', "2021-03-05"),
        ("Al agreed to leave the firm on Monday.", None),
        ("Ann sold the farm in 2003-04.", None),
        ("Ann sold the farm in 2010/11.", None),
        ("Ann sold the farm in 1400 AH.", None),
        ("Ann sold the farm on Sunday, May 2020.", "2020-05"),
        ("Ann sold the farm on the 21st day of April, 2022.", "2022-04-21"),
        ('Ann sold the farm on March 1, 2015 (the "Start Date").', "2015-03-01"),
        ("Bo sold the farm on Jan. 1, 1959, when he fled.", "1959-01-01"),
    ],
)
def test_a_date_comes_from_the_words_the_tense_and_the_dates_near_them(english, text, wanted):
    facts = english.label(text, date=THURSDAY).sentences[-1].facts
    verbs = ("leave", "left", "leaving", "waited", "sold")
    assert {fact.date for fact in facts if any(verb in fact.relation for verb in verbs)} == {wanted}


def test_the_date_is_never_the_clocks_or_another_documents(english):
    texts = ["LEEDS, March 4, 2021 (Reuters) - Al sang. Al left yesterday.", "Al left yesterday."]
    assert [result.facts[-1].date for result in english.label(texts)] == ["2021-03-03", None]
    assert english.label(texts[0], date="2020-01-01").facts[-1].date == "2019-12-31"
    assert english.label({"sentence": texts[1]}, date=THURSDAY).facts[0].date == "2021-03-03"
    with pytest.raises(InputError, match="must name one day"):
        english.label(texts, date="Thursday")


@pytest.fixture
def srl(english, tmp_path, monkeypatch, capsys):
    def run(command, status=0):
        assert main(command.split()) == status
        return capsys.readouterr()[status]

    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text(
        "text,day\nAl left on Tuesday. Bo came in 1990. Cy left in May.,4 March 2021\n"
        "Di left yesterday. Did Ed leave?,\n"
    )
    return run


def test_a_column_dates_each_row_and_saved_lines_keep_it(srl, tmp_path):
    command = "label en a.csv --text-column text --date-column day --date 2020-01-01"
    (tmp_path / "a.jsonl").write_text(srl(command))
    written = srl(f"{command} --rows statements")
    assert srl("table a.jsonl --rows statements") == written
    rows = list(map(json.loads, written.splitlines()))
    assert [(row["row"], row["statement"], row["date"]) for row in rows] == [
        (1, "Al left on Tuesday.", "2021-03-02"),
        (1, "Bo came in 1990.", "1990"),
        (1, "Cy left in May.", None),
        (2, "Di left yesterday.", "2019-12-31"),
    ]
    lines = srl("table a.jsonl --rows statements --format text").splitlines()
    assert lines == [row["statement"] for row in rows]
    assert next(srl_plugins.read_results("a.jsonl")).source.document_date == THURSDAY


def test_a_bad_date_or_column_is_named(srl, tmp_path):
    (tmp_path / "a.txt").write_text("Al left.")
    (tmp_path / "b.jsonl").write_text('{"sentence": "Al left.", "day": "3/4/2021"}\n')
    assert "--date must name one day" in srl("label en a.txt --date 2021-03", 1)
    assert "no column of dates" in srl("label en a.txt --date-column day", 1)
    assert "'when'" in srl("label en a.csv --text-column text --date-column when", 1)
    assert "line 1: 'day' must name one day" in srl("label en b.jsonl --date-column day", 1)


def test_a_data_frame_has_a_column_of_dates(english):
    pandas = pytest.importorskip("pandas")
    days = pandas.to_datetime([THURSDAY, None])
    table = pandas.DataFrame({"text": ["Al left yesterday."] * 2, "day": days})
    found = english.label_table(table, "text", rows="statements", date_column="day")
    assert found["date"].fillna("").tolist() == ["2021-03-03", ""]
