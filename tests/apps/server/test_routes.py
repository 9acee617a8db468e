"""What each route answers."""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from srl_plugins.apps.commands.main import main
from srl_plugins.apps.server.reading import file_name
from tests.apps.server.servers import ROOT
from tests.apps.server.texts import TEXTS

JSON = {"Content-Type": "application/json"}


def labelled(capsys, *arguments):
    """As the server would give it, from `srl label`."""
    result = {}
    for key, rows in [("sentences", []), ("facts", ["--rows", "facts"])]:
        assert main(["label", "en", *map(str, arguments), *rows]) == 0
        result[key] = list(map(json.loads, capsys.readouterr().out.splitlines()))
    return result


def without(keys, records):
    return [{key: value for key, value in record.items() if key not in keys} for record in records]


@pytest.mark.parametrize(
    "options",
    [{}, {"min_confidence": 0.9}, {"auxiliaries": False, "nouns": False}, {"lines": "keep"}],
    ids=str,
)
def test_the_results_are_those_of_the_command(server, tmp_path, capsys, options):
    path = tmp_path / "texts.jsonl"
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in TEXTS))
    flags = ["--lines", "keep"] if "lines" in options else ["--options", json.dumps(options)]
    expected = labelled(capsys, path, "--text-column", "text", *flags)
    results = server.results(*TEXTS, **options)
    for key, records in expected.items():
        served = [record for result in results for record in result[key]]
        assert served and served == without({"file", "line"}, records)


def test_a_result_is_the_same_whatever_shares_its_batch(server):
    asked = [(text, {"nouns": nouns}) for text in TEXTS for nouns in (True, False)]
    alone = [server.results(text, **options) for text, options in asked]
    with ThreadPoolExecutor(10) as clients:
        together = clients.map(lambda pair: server.results(pair[0], **pair[1]), asked * 3)
    assert list(together) == alone * 3


@pytest.mark.parametrize("padding", [0, 5_000, 100_000], ids=["inline", "thread", "process"])
def test_a_bad_text_has_an_error_in_its_place(server, padding):
    nested = json.loads("[" * 600 + "]" * 600)
    bad = [None, 7, ["Al", "ran"], {"sentence": "Al ran."}, nested, "Al \ud800 ran.", "a " * 5001]
    texts = ["Al ran." + " " * padding, "", "  ", *bad, "Bo ate."]
    answer = server.post("/label", content=json.dumps({"texts": texts}), headers=JSON)
    first, empty, blank, *errors, last = answer.json()["results"]
    assert [result["facts"][0]["subject"] for result in (first, last)] == ["Al", "Bo"]
    assert empty == blank == {"sentences": [], "facts": []}
    assert [list(error) for error in errors] == [["error"]] * len(bad)
    assert "5,000 words" in errors[-1]["error"]


def test_offsets_lead_into_the_text(server):
    text = "🙂 Al   saw\tAl.\r\n\r\nBo left."
    (result,) = server.results(text, tags=False)
    frames = [(sentence, frame) for sentence in result["sentences"] for frame in sentence["verbs"]]
    assert [frame["verb"] for _, frame in frames] == ["saw", "left"]
    for sentence, frame in frames:
        assert "tags" not in frame and frame["arguments"]
        rest = text[sentence["sentence_start"] :]
        for argument in frame["arguments"]:
            assert rest[argument["start_char"] : argument["end_char"]] == argument["text"]


def test_an_answer_that_comes_in_pieces_is_whole(server):
    (result,) = server.results("Ann sold her van to Bo. " * 1000)
    assert len(json.dumps(result)) > 2**20
    assert [fact["sentence_start"] for fact in result["facts"]] == list(range(0, 24_000, 24))


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ('{"texts": "Al ran."}', "`texts`: Input should be a valid list"),
        ('{"text": "Al ran."}', "`texts`: Field required"),
        ('["Al ran."]', "the body"),
        ("", "the body"),
        ('{"texts": ["Al ran."', "not JSON"),
        ('{"texts": [], "min_confidence": 2}', "`min_confidence`"),
        ('{"texts": [], "min_confidence": NaN}', "`min_confidence`"),
        ('{"texts": [], "nouns": "no"}', "`nouns`"),
        ('{"texts": [], "lines": "all"}', "'auto'"),
        ('{"texts": [], "date": "3/4/2021"}', "`date`: it must name one day"),
        ('{"texts": [], "\\ud800": 1}', ""),
        ('{"texts": [], "model": "other"}', "`model`: Extra"),
        ('{"texts": [], "include_package": "other"}', "`include_package`: Extra"),
    ],
)
def test_a_bad_body_is_refused_in_plain_words(server, body, complaint):
    answer = server.post("/label", content=body, headers=JSON)
    assert answer.status_code == 422
    assert complaint in answer.json()["error"]


def test_a_body_with_no_content_type_is_told_of_it(server):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    answer = server.post("/label", content='{"texts": []}', headers=form)
    assert "Content-Type: application/json" in answer.json()["error"]


def test_json_as_windows_saves_it_is_read(server):
    for encoding in ("utf-8-sig", "utf-16"):
        body = '{"texts": ["Zoë left."]}\r\n'.encode(encoding)
        answer = server.post("/label", content=body, headers=JSON)
        assert answer.json()["results"] == server.results("Zoë left.")


def test_options_of_the_command_are_the_defaults(serve):
    client = serve(options={"auxiliaries": False})

    def verbs(**options):
        (result,) = client.results("Al has left.", **options)
        return [frame["verb"] for frame in result["sentences"][0]["verbs"]]

    assert (verbs(), verbs(auxiliaries=True)) == (["left"], ["has", "left"])


def test_predict_answers_as_allennlp_does(server):
    answer = server.post("/predict", json={"sentence": "Ann sold it. Bo left.", "other": 1}).json()
    assert list(answer) == ["words", "verbs"]
    assert answer["words"] == ["Ann", "sold", "it", ".", "Bo", "left", "."]
    frame = answer["verbs"][0]
    assert (frame["verb"], frame["tags"][:3]) == ("sold", ["B-ARG0", "B-V", "B-ARG1"])
    assert frame["description"].startswith("[ARG0: Ann] [V: sold] [ARG1: it]")
    batch = [{"sentence": ""}, {"sentence": "Ann sold it. Bo left."}]
    assert server.post("/predict_batch", json=batch).json() == [{"words": [], "verbs": []}, answer]
    assert server.post("/predict", json={"sentence": "a " * 5001}).status_code == 422


def test_health_names_the_model_and_not_its_folder(server, serve):
    assert server.get("/health").json()["model"] == "en"
    assert serve(model="/models/private/mine").get("/health").json()["model"] == "mine"


def test_other_routes_are_refused_as_json(server):
    assert server.get("/label").json() == {"error": "Method Not Allowed"}
    assert server.get("/docs").json() == {"error": "Not Found"}


@pytest.mark.parametrize("name", ["harbour.md", "harbour.html"])
def test_a_document_gives_what_the_command_does(server, monkeypatch, capsys, name):
    pytest.importorskip("selectolax")
    monkeypatch.chdir(folder := ROOT / "fixtures" / "documents")
    result = server.upload(name, (folder / name).read_bytes())
    assert result == labelled(capsys, name)
    assert any("section" in fact for fact in result["facts"])


def test_a_table_needs_its_column(server):
    table = b"stars,review\r\n5,Ann sold it.\r\n"
    error = server.upload("reviews.csv", table)["error"]
    assert error.startswith("reviews.csv") and "text_column" in error and "--" not in error
    (fact,) = server.upload("reviews.csv", table, text_column="review", keep="stars")["facts"]
    assert (fact["file"], fact["subject"], fact["kept"]) == ("reviews.csv", "Ann", {"stars": "5"})


def test_a_text_a_file_and_a_row_take_a_date(server):
    table = b"day,review\n2020-01-02,Ann left.\n,Bo left.\n"
    results = [
        *server.results("Ann left.", date="2021-03-04"),
        server.upload("a.csv", table, text_column="review", date_column="day", date="2021-03-04"),
    ]
    days = [sentence["document_date"] for result in results for sentence in result["sentences"]]
    assert days == ["2021-03-04", "2020-01-02", "2021-03-04"]


def test_a_text_in_another_encoding_needs_its_name(server):
    text = "Zoë left.".encode("cp1252")
    assert "encoding" in server.upload("note.txt", text)["error"]
    assert server.upload("note.txt", text, encoding="cp1252")["facts"][0]["subject"] == "Zoë"
    assert "nonsense" in server.upload("note.txt", text, encoding="nonsense")["error"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("scan.png", b"\x89PNG\r\n", "picture"), ("cut.pdf", b"%PDF-1.7\n1 0 obj", "")],
)
def test_a_file_that_cannot_be_read_is_named(server, name, content, cause):
    error = server.upload(name, content)["error"]
    assert error.startswith(name) and cause in error


def test_a_packed_file_is_held_to_the_limit_on_words(serve):
    packed = gzip.compress(b"Al ran.\n\n" * 1_000_000)
    answer = serve(limits={"words": 100}).post("/files", files={"file": ("a.txt.gz", packed)})
    assert answer.status_code == 413


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("../../notes.txt", "notes.txt"),
        ("C:\\Users\\Al\\résumé 2.docx", "résumé 2.docx"),
        ("a\0b.txt", "a_b.txt"),
        ("..", "upload"),
        ("-", "upload"),
        ("", "upload"),
        ("é" * 300 + ".md", "é" * 98 + ".md"),
    ],
    ids=range(7),
)
def test_an_uploads_name_is_no_path(given, name):
    assert file_name(given) == name
