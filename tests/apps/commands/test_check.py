import json

from srl_plugins.apps.commands.main import main
from tests.tiny import CORPUS

WORDS = ["Chop", "two", "onions", "now"]


def record(role, start=1, end=2, **more):
    verb = {"index": 0, "arguments": [{"role": role, "start": start, "end": end}], **more}
    return {"words": WORDS, "verbs": [verb]}


def test_a_clean_corpus_gives_counts_alone(capsys):
    assert main(["check", str(CORPUS), "--strict"]) == 0
    sentences, frames, arguments = capsys.readouterr().out.splitlines()
    assert sentences.startswith("Sentences: 8,") and frames.startswith("Frames: 11.")
    assert "ARG0" in arguments


def test_each_likely_mistake_is_flagged(tmp_path, capsys):
    records = [
        record("Ingredient"),
        record("Ingredient", tags=["B-V", "O", "B-Ingredient", "O"]),
        record("ingredient"),
        record("Ingredeint", 2, 3) | {"parse_spans": [[1, 2]]},
        {"words": ["Stir"], "frames": []},
    ]
    (tmp_path / "a").write_text("\n".join(map(json.dumps, records)))
    (tmp_path / "dev").write_text(json.dumps({"words": ["stir", "!"]}))
    command = ["check", str(tmp_path / "a"), "--dev", str(tmp_path / "dev")]
    assert (main(command), main([*command, "--strict"])) == (0, 1)
    output = capsys.readouterr().out
    for expected in (
        "line 2: verbs[0] has tags that disagree",
        "role ingredient, used 1 times, may be a slip for Ingredient",
        "role Ingredeint,",
        "sentence 4: Ingredeint “onions now”",
        "line 5: the key 'frames' is ignored; is it 'verbs'?",
        "sentence 5: Stir",
    ):
        assert expected in output


def test_every_unreadable_sentence_is_listed(tmp_path, capsys):
    lines = map(json.dumps, [record("a b"), record("Tool"), record("Tool", 1, 9)])
    (tmp_path / "a").write_text("\n".join(lines))
    assert main(["check", str(tmp_path / "a")]) == 1
    output = capsys.readouterr().out
    assert "Cannot be read: 2" in output and "A name has no space" in output
