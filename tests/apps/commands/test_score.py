import json
from pathlib import Path

import pytest

from srl_plugins.apps.commands.main import main

CORPORA = Path(__file__).parents[3] / "fixtures" / "corpora"
HELLO = {"words": ["Hello"], "verbs": []}


def tagged(*tags):
    return {"words": ["Al", "ate", "(", "figs"], "verbs": [{"verb": "ate", "tags": tags}]}


GOLD = tagged("B-ARG0", "B-V", "B-ARG1", "I-ARG1")
PREDICTED = tagged("B-ARG0", "B-V", "B-ARG2", "B-ARG1")


@pytest.fixture
def score(tmp_path, monkeypatch, capsys):
    """Scores two lists of records, and returns the status and both streams."""
    monkeypatch.chdir(tmp_path)

    def run(gold, predicted, *options):
        for name, records in (("gold", gold), ("found", predicted)):
            Path(name).write_text("\n".join(map(json.dumps, records)))
        return main(["score", "gold", "found", *options]), *capsys.readouterr()

    return run


def test_the_table(score):
    status, output, errors = score([GOLD, HELLO], [PREDICTED, HELLO])
    assert (status, errors) == (0, "")
    assert [" ".join(line.split()) for line in output.splitlines()] == [
        "precision recall F1 correct predicted gold",
        "overall 33.33 50.00 40.00 1 3 2",
        "ARG0 100.00 100.00 100.00 1 1 1",
        "ARG1 0.00 0.00 0.00 0 1 1",
        "ARG2 0.00 0.00 0.00 0 1 0",
    ]


def test_json(score):
    report = json.loads(score([GOLD], [PREDICTED], "--json")[1])
    assert (report["precision"], report["recall"], report["f1"]) == (100 / 3, 50, 40)
    zeros = dict.fromkeys(["precision", "recall", "f1", "correct", "gold"], 0)
    assert report["labels"]["ARG2"] == zeros | {"predicted": 1}


def test_the_sides_may_differ_in_format(capsys):
    paths = [str(CORPORA / f"{name}.gold_conll") for name in ("propbank", "conll2012")]
    assert main(["score", *paths, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["f1"], report["gold"]) == (100, 28)


def test_escaped_brackets_are_the_same_words(score):
    escaped = GOLD | {"words": ["Al", "ate", "-LRB-", "figs"]}
    assert json.loads(score([escaped], [GOLD], "--json")[1])["f1"] == 100


def test_finding_no_predicate_scores_zero(score):
    report = json.loads(score([GOLD], [GOLD | {"verbs": []}], "--json")[1])
    assert (report["f1"], report["gold"]) == (0, 2)


def test_two_spellings_get_a_warning(score):
    assert "both as A0 and as ARG0" in score([GOLD], [tagged("B-A0", "B-V", "O", "O")])[2]


@pytest.mark.parametrize(
    ("gold", "predicted", "message"),
    [
        ([GOLD, HELLO], [GOLD], "found ends after sentence 1, but gold goes on"),
        ([GOLD], [GOLD, HELLO], "gold ends after sentence 1, but found goes on"),
        ([GOLD, GOLD], [GOLD, HELLO], "sentence 2 differs between gold and found: word 0 is 'Al'"),
        ([GOLD], [{"words": ["Al"], "verbs": []}], "4 words in one and 1 in the other"),
        ([GOLD], [{"words": GOLD["words"]}], "found: sentence 1 has no roles"),
        ([{"words": GOLD["words"]}], [GOLD], "gold: sentence 1 has no roles"),
        ([HELLO], [HELLO], "gold: there are no roles"),
        ([GOLD], [], "found: there are no sentences"),
    ],
)
def test_sides_that_cannot_be_compared(score, gold, predicted, message):
    status, output, errors = score(gold, predicted)
    assert (status, output) == (1, "")
    assert message in errors


def test_bare_props_and_named_formats(tmp_path, capsys):
    (tmp_path / "a.props").write_text("-\n\n- (ARG0*)\neat (V*)\n- (ARG1*\n- *)\n")
    (tmp_path / "b.mrg").write_text(f"{json.dumps(HELLO)}\n{json.dumps(PREDICTED)}")
    paths = [str(tmp_path / "a.props"), str(tmp_path / "b.mrg")]
    assert main(["score", *paths, "--json", "--predicted-format", "jsonl"]) == 0
    assert json.loads(capsys.readouterr().out)["f1"] == 40


def test_errors_by_kind(score):
    gold = [GOLD, GOLD, tagged("O", "B-V", "O", "O")]
    found = [PREDICTED, tagged("B-ARG2", "B-V", "O", "O"), tagged("B-ARG0", "B-V", "O", "O")]
    report = json.loads(score(gold, found, "--json", "--errors")[1])
    assert report["errors"] == {"missed": 1, "spurious": 2, "wrong_label": 1, "wrong_bounds": 1}
    assert {"gold": "ARG0", "predicted": "ARG2", "count": 1} in report["confusion"]
    assert "(other bounds)" in score(gold, found, "--errors")[1]


def test_the_difference_from_other_predictions_has_an_interval(score):
    Path("other").write_text("\n".join(map(json.dumps, [GOLD, PREDICTED] * 10)))
    report = json.loads(score([GOLD] * 20, [GOLD] * 20, "--json", "--against", "other")[1])
    own = report["against"]
    assert 0 < own["low"] < own["gain"] < own["high"]
    assert own["gain"] == pytest.approx(100 - own["f1"])


def test_what_partial_gold_is_silent_on_is_not_wrong(score):
    gold = tagged("O", "B-V", "B-ARG1", "I-ARG1") | {"partial": True}
    report = json.loads(score([gold], [PREDICTED], "--json")[1])
    assert (report["predicted"], report["gold"]) == (2, 1)


@pytest.mark.parametrize("bad", [[0], [1], [2, 3], [4]])
@pytest.mark.parametrize("twins", ["whole", "absent", "bad too"])
def test_skip_bad_scores_the_other_sentences(tmp_path, capsys, bad, twins):
    verbs = [{"index": 1, "tags": ["B-ARG0", "B-V"]}]
    lines = [json.dumps({"words": [name, "ran"], "verbs": verbs}) for name in "ABCDE"]
    broken = ["{oops" if at in bad else line for at, line in enumerate(lines)]
    predicted = {"whole": lines, "absent": sorted(set(lines) & set(broken)), "bad too": broken}
    files = [tmp_path / "gold.jsonl", tmp_path / "predicted.jsonl"]
    for file, content in zip(files, (broken, predicted[twins]), strict=True):
        file.write_text("\n".join(content))
    assert main(["score", *map(str, files)]) == 1
    assert "--skip-bad" in capsys.readouterr().err
    assert main(["score", *map(str, files), "--skip-bad", "--json"]) == 0
    output, messages = capsys.readouterr()
    assert json.loads(output)["correct"] == json.loads(output)["gold"] == 5 - len(bad)
    assert f"gold.jsonl, line {bad[0] + 1}" in messages
