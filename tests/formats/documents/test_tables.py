"""A table is read as it was meant, or not at all."""

import json
import subprocess
import sys

import pytest

import srl_plugins
from srl_plugins.apps.commands.main import main
from tests import tiny

FILES = tiny.ROOT / "fixtures" / "documents"


def rows(path, column="review text", **options):
    return [
        (document.text, document.sources[0].kept)
        for document in srl_plugins.read_documents(path, column, keep=["stars"], **options)
        if document.sentences
    ]


@pytest.mark.parametrize("ending", ["csv", "xlsx", "ods"])
def test_the_header_is_a_parsed_row_under_a_title(ending):
    if ending != "csv":
        pytest.importorskip("python_calamine")
    found = [(text, str(kept["stars"])) for text, kept in rows(FILES / f"reviews.{ending}")]
    assert found == [("I sold it, and left.", "5"), ("The van broke. We walked.", "1")]


def test_a_missing_sheet_is_named_with_those_that_are_there():
    pytest.importorskip("python_calamine")
    with pytest.raises(srl_plugins.InputError, match="reviews"):
        rows(FILES / "reviews.xlsx", sheet="Other")


def test_parquet(tmp_path):
    pyarrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    table = pyarrow.table({"text": ["Al ran.", None, "Bo ate."], "stars": [1, 2, 3]})
    parquet.write_table(table, tmp_path / "a.parquet")
    assert rows(tmp_path / "a.parquet", "text") == [
        ("Al ran.", {"stars": 1}),
        ("Bo ate.", {"stars": 3}),
    ]


def test_a_title_that_is_the_columns_name_is_no_header(text):
    content = "Feedback,,\nname,feedback,stars\nAnn,I sold it.,5\n"
    assert text("a.csv", "--text-column", "feedback", content=content)[1] == ["I sold it ."]


@pytest.mark.parametrize(
    ("name", "content", "column", "said"),
    [
        ("a.csv", "id,type,body\n1,text,Ann left.\n", "text", "id, type, body"),
        ("a.csv", "id,review,\n1,Ann sold it, and left.\n", "review", "line 2"),
        ("a.csv", "id,review\n1,Ann sold it, and left.\n", "review", "line 2"),
        ("a.csv", "text,text\nAl ran.,Bo ate.\n", "text", "text"),
    ],
)
def test_what_could_be_misread_is_refused(text, name, content, column, said):
    status, sentences, messages = text(name, "--text-column", column, content=content)
    assert (status, sentences) == (1, []) and said in messages


def test_stray_quotes_never_make_three_rows_one(text):
    content = 'id\ttext\n1\t"Great van\n2\tBo left.\n3\tCy got the 15"\n'
    status, sentences, messages = text("a.tsv", "--text-column", "text", content=content)
    assert (status, sentences) == (1, []) and "quote" in messages


def test_a_row_with_a_bad_byte_is_skipped_whole(text):
    content = b'id,text\n1,"Al ran.\n9,Bo \xff hid.\n8,Cy sat."\n2,Di left.\n'
    status, sentences, messages = text(
        "a.csv", "--text-column", "text", "--skip-bad", content=content
    )
    assert (status, sentences) == (0, ["Di left ."]) and "--encoding" in messages


@pytest.mark.parametrize("indent", [None, 2])
def test_wrapped_records_read_alike_on_one_line(text, indent):
    content = json.dumps({"data": [{"review": "Al ran."}, {"review": "Bo ate."}]}, indent=indent)
    assert text("a.json", "--text-column", "review", content=content)[1] == ["Al ran .", "Bo ate ."]
    status, _, messages = text("a.json", "--text-column", "review", "--keep", "stars")
    assert status == 1 and "no record has the key 'stars'" in messages


def test_an_id_that_is_not_a_number_gives_valid_json(exported, tmp_path, capsys):
    (tmp_path / "a.jsonl").write_text('{"id": NaN, "text": "Al ran."}\n')
    assert main(["label", str(exported), str(tmp_path / "a.jsonl"), "--text-column", "text"]) == 0
    assert json.loads(capsys.readouterr().out, parse_constant=pytest.fail)["words"][0] == "Al"


@pytest.mark.parametrize("name", ["out.txt", "out.conllu"])
def test_the_output_is_not_read_and_hides_no_input(exported, tmp_path, name):
    for stem in ("a", "notes"):
        (tmp_path / f"{stem}.txt").write_text("Al ran.\n")
    command = [sys.executable, "-m", "srl_plugins.apps.commands.main", "label", exported, tmp_path]
    with (tmp_path / name).open("w") as output:
        subprocess.run([*command, "--format", "text"], stdout=output, check=True)
    assert (tmp_path / name).read_text().count("ran") == 2


def test_two_columns_of_one_name_in_a_data_frame_are_refused(exported):
    table = pytest.importorskip("pandas").DataFrame([["Al ran.", "Bo ate."]], columns=["t", "t"])
    with pytest.raises(srl_plugins.InputError, match="2 columns are named 't'"):
        srl_plugins.load(exported).label_table(table, "t")
