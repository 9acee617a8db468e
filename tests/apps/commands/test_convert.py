import gzip
import json
from dataclasses import replace

import pytest

from srl_plugins.apps.commands.main import main
from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpora.jsonl import from_record
from srl_plugins.formats.corpus import read_corpus
from tests.tiny import CORPUS, HEADS

TEXT = "Wash up. Chop the onions with a knife."
CHOP = (("V", 0, 0), ("Ingredient", 1, 2), ("Tool", 3, 5))


def roles(path):
    return [(each.words, each.propositions) for each in read_corpus(path)]


@pytest.mark.parametrize("format", ["jsonl", "conll", "brat", "label-studio"])
def test_words_and_roles_come_back(tmp_path, capsys, format):
    assert main(["convert", str(CORPUS), str(tmp_path / "out"), "--to", format]) == 0
    assert roles(tmp_path / "out") == roles(CORPUS)
    assert "trees" in capsys.readouterr().err


def test_heads_come_back_from_conllu(tmp_path):
    assert (
        main(["convert", str(HEADS / "conll2009.txt"), str(tmp_path / "a"), "--to", "conllu"]) == 0
    )
    assert list(read_corpus(tmp_path / "a")) == list(read_corpus(HEADS / "conll2009.txt"))


@pytest.mark.parametrize("format", ["jsonl", "brat", "label-studio"])
def test_partial_frames_repeated_roles_and_long_verbs_come_back(tmp_path, format):
    verb = {"index": 2, "tags": ["B-A0", "B-V", "I-V", "I-V", "B-A0"], "partial": True}
    (tmp_path / "a").write_text(json.dumps({"words": [*"abc🙂e"], "verbs": [verb]}))
    assert main(["convert", str(tmp_path / "a"), str(tmp_path / "out"), "--to", format]) == 0
    assert roles(tmp_path / "out") == roles(tmp_path / "a")


def read_brat(folder, annotations):
    (folder / "a.txt").write_text(TEXT)
    (folder / "a.ann").write_text(annotations)
    return list(read_corpus(folder))


SPANS = "T1\tAct 9 13\tChop\nT2\tFood 14 24\tthe onions\nT3\tThing 25 37\twith a knife\n"


@pytest.mark.parametrize(
    "links",
    [
        "E1\tAct:T1 Ingredient:T2 Tool:T3",
        "R1\tIngredient Arg1:T1 Arg2:T2\nR2\tTool Arg1:T1 Arg2:T3",
    ],
)
def test_brat_as_people_annotate_it(tmp_path, links):
    first, second = read_brat(tmp_path, SPANS + links)
    assert (first.propositions, second.propositions[0].spans) == ((), CHOP)


@pytest.mark.parametrize(
    ("annotations", "message"),
    [
        ("T1\tAct 9 12\tCho\nE1\tAct:T1", "line 2: the offset 12 falls inside the word at 9 to 13"),
        ("T1\tAct 9 13\tDice\nE1\tAct:T1", "line 1: the text has 'Chop' there"),
        (SPANS + "E1\tAct:T1 Tool:T9", "line 4: there is no T9"),
    ],
)
def test_a_fault_in_brat_names_its_line(tmp_path, annotations, message):
    with pytest.raises(InputError, match=rf"a\.ann, {message}"):
        read_brat(tmp_path, annotations)


def test_label_studio_needs_relations_only_beside_a_second_predicate(tmp_path):
    def read(*regions):
        result = [
            {
                "id": label + str(start),
                "type": "labels",
                "value": {"start": start, "end": end, "labels": [label]},
            }
            for label, start, end in regions
        ]
        annotations = [{"result": result}, {"result": [], "was_cancelled": True}]
        tasks = [
            {"id": 1, "annotations": annotations, "data": {"text": TEXT}},
            {"data": {"text": "Go."}},
        ]
        (tmp_path / "a.json").write_text(json.dumps(tasks))
        return list(read_corpus(tmp_path / "a.json"))

    regions = ("V", 9, 13), ("Ingredient", 13, 24), ("Tool", 25, 37)
    _, second, third = read(*regions)
    assert second.propositions[0].spans == CHOP and not third.labelled
    with pytest.raises(InputError, match=r"task 1: the Ingredient .* has no relation"):
        read(*regions, ("V", 0, 4))


def test_json_lines_may_count_characters():
    def read(end):
        listed = [{"role": "Ingredient", "start_char": 5, "end_char": end}]
        verb = {"start_char": 0, "end_char": 4, "arguments": listed}
        return from_record({"sentence": "Chop the onions.", "verbs": [verb], "partial": True})

    (own,) = read(15).propositions
    assert own == replace(own, predicate=0, spans=CHOP[:2], partial=True)
    assert not read(15).all_predicates
    with pytest.raises(InputError, match="the offset 14 falls inside the word"):
        read(14)


def test_files_read_the_same_when_indented_or_with_other_line_ends(tmp_path):
    for format in ("brat", "label-studio"):
        assert main(["convert", str(CORPUS), str(tmp_path / format), "--to", format]) == 0
    tasks = tmp_path / "label-studio"
    tasks.write_text(json.dumps(json.loads(tasks.read_text()), indent=2))
    for text in (tmp_path / "brat").glob("*.txt"):
        text.write_bytes(text.read_bytes().replace(b"\n", b"\r"))
    assert roles(tasks) == roles(tmp_path / "brat") == roles(CORPUS)


@pytest.mark.parametrize("format", ["jsonl", "conll"])
def test_a_name_that_ends_in_gz_is_compressed(tmp_path, format):
    plain, zipped = tmp_path / f"out.{format}", tmp_path / f"out.{format}.gz"
    for output in (plain, zipped):
        assert main(["convert", str(CORPUS), str(output), "--to", format]) == 0
    assert gzip.decompress(zipped.read_bytes()) == plain.read_bytes()
