"""Label Studio's export, with the keys and the escapes that it writes."""

import json

import pytest

from srl_plugins.apps.commands.main import main
from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpus import read_corpus

TEXT = "Ann sold the\nold van and left."


def region(name, words, *labels, notes=None):
    start = TEXT.index(words)
    value = {"start": start, "end": start + len(words), "text": words.replace("\n", "\\n")}
    result = {"id": name, "from_name": "label", "to_name": "text", "type": "labels"}
    meta = {"meta": {"text": notes}} if notes else {}
    return result | {"origin": "manual", "value": value | {"labels": labels}} | meta


def relation(source, target, *labels, direction="right"):
    ends = {"from_id": source, "to_id": target}
    return ends | {"type": "relation", "direction": direction, "labels": labels}


def task(*results, **flags):
    annotation = {"result": results, "was_cancelled": False, "ground_truth": False} | flags
    return {"id": 1, "annotations": [annotation], "data": {"text": TEXT}, "predictions": []}


SOLD, ANN = region("v", "sold", "V"), region("a", "Ann", "ARG0")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "export.json"


@pytest.fixture
def read(file):
    def run(*tasks, skip=None):
        file.write_text(json.dumps(tasks, indent=2))
        reported = []
        frames = [
            (frame.roleset, {r: " ".join(sentence.words[a : b + 1]) for r, a, b in frame.spans})
            for sentence in read_corpus(file, skip=skip, report=reported.append)
            for frame in sentence.propositions
        ]
        return frames, reported

    return run


def test_a_region_may_go_over_a_line_break(read):
    frames, reported = read(task(SOLD, region("b", "the\nold van", "ARG1")))
    assert (frames, reported) == ([(None, {"V": "sold", "ARG1": "the old van"})], [])


def test_each_bad_task_is_reported_and_the_rest_are_read(read, file, capsys):
    tasks = [task(SOLD, ANN)] * 8
    tasks[2], tasks[6] = task(ANN), {"data": {"title": TEXT}}
    with pytest.raises(InputError, match="task 3"):
        read(*tasks)
    faults = []
    assert len(read(*tasks, skip=faults.append)[0]) == 6
    assert ["task 3" in str(faults[0]), "task 7" in str(faults[1])] == [True, True]
    assert main(["check", str(file)]) == 1
    assert "Cannot be read: 2" in capsys.readouterr().out


@pytest.mark.parametrize("note", ["not sure about this", "ask", "e.g.", "see notes.txt"])
def test_free_text_is_no_roleset(read, note):
    ((roleset, _),), (report,) = read(task(region("v", "sold", "V", notes=[note])))
    assert roleset is None and note in report
    assert read(task(region("v", "sold", "V", notes=[note, "sell.01"])))[0][0][0] == "sell.01"


def test_the_ground_truth_counts_wherever_it_stands(read):
    both = task(SOLD, ANN, ground_truth=True)
    both["annotations"] += task(SOLD)["annotations"]
    assert read(both) == ([(None, {"ARG0": "Ann", "V": "sold"})], [])
    both["annotations"][0]["ground_truth"] = False
    frames, (report,) = read(both)
    assert frames == [(None, {"V": "sold"})] and "only the last of its 2" in report


@pytest.mark.parametrize(
    ("results", "said"),
    [
        ([region("a", "Ann", "ARG0", "ARG2")], "labels ARG0, ARG2"),
        ([ANN, relation("v", "a", "ARG0", "ARG2")], "labels ARG0, ARG2"),
        ([ANN, {"type": "choices", "value": {"choices": ["Hard"]}}], "'choices'"),
    ],
)
def test_what_is_not_kept_is_reported_and_fails_a_strict_check(read, file, results, said):
    frames, (report,) = read(task(SOLD, *results))
    assert frames == [(None, {"ARG0": "Ann", "V": "sold"})]
    assert "task 1" in report and said in report
    assert main(["check", str(file), "--strict"]) == 1


def test_a_relations_label_is_the_role(read):
    regions = SOLD, region("w", "left", "V"), region("a", "Ann", "Argument")
    links = relation("v", "a", "Seller"), relation("a", "w", "Leaver"), relation("w", "v", "After")
    frames, reported = read(task(*regions, *links))
    assert [roles for _, roles in frames] == [
        {"Seller": "Ann", "V": "sold"},
        {"Leaver": "Ann", "After": "sold", "V": "left"},
    ]
    assert reported == []
