import json

import pytest
from allennlp_models.common.ontonotes import Ontonotes

from srl_plugins.apps.commands.main import main
from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpus import read_corpus
from tests import tiny

CONLL = tiny.CORPUS.with_name("conll2012.gold_conll")


def rows():
    """The data set's script copies these fields from AllenNLP's reader."""
    for found in Ontonotes().sentence_iterator(str(CONLL)):
        yield (
            found.document_id,
            {
                "part_id": found.sentence_id,
                "words": found.words,
                "pos_tags": [0] * len(found.words),
                "parse_tree": found.parse_tree and found.parse_tree.pformat(),
                "predicate_lemmas": found.predicate_lemmas,
                "predicate_framenet_ids": found.predicate_framenet_ids,
                "srl_frames": [{"verb": verb, "frames": tags} for verb, tags in found.srl_frames],
            },
        )


def read(tmp_path, records):
    (file := tmp_path / "rows.jsonl").write_text("".join(json.dumps(r) + "\n" for r in records))
    return list(read_corpus(file))


def essence(sentence):
    return sentence.words, sentence.propositions, sentence.labelled, sentence.parse_spans


def test_ontonotes_rows_read_as_the_conll_files_do(tmp_path):
    documents = {}
    for name, row in rows():
        documents.setdefault(name, []).append(row)
    wanted = list(map(essence, read_corpus(CONLL)))
    whole = [{"document_id": name, "sentences": own} for name, own in documents.items()]
    assert list(map(essence, read(tmp_path, whole))) == wanted
    assert main(["check", "--strict", str(tmp_path / "rows.jsonl")]) == 0
    alone = map(essence, read(tmp_path, [row for _, row in rows()]))
    assert [one for one in alone if one[1]] == [one for one in wanted if one[1]] != []


def test_a_row_with_a_verb_and_no_frame_is_a_tree_alone(tmp_path):
    bare = {"words": ["Go"], "parse_tree": "(TOP(VP (VB Go) ))", "srl_frames": []}
    verbless = {"words": ["Hi"], "parse_tree": "(TOP(INTJ (UH Hi) ))", "srl_frames": []}
    found = read(tmp_path, [bare, verbless, {"sentences": [bare, verbless]}])
    assert [sentence.labelled for sentence in found] == [False, True, False, False]
    assert all(sentence.parse_spans == {(0, 0)} for sentence in found)


def test_a_bad_row_is_named_by_its_line_and_sentence(tmp_path):
    row = {"words": ["Go"], "srl_frames": [{"verb": "Go", "frames": ["B-V", "O"]}]}
    with pytest.raises(InputError, match=r"line 1: sentences\[0\]: srl_frames\[0\].frames has 2"):
        read(tmp_path, [{"sentences": [row]}])


def test_srl_score_agrees_with_allennlp_evaluate(archive, tmp_path, capsys):
    from allennlp.commands.evaluate import evaluate_from_archive

    output = tmp_path / "predictions.jsonl"
    overrides = {"validation_data_loader.batch_size": 3}
    metrics = evaluate_from_archive(
        archive, str(tiny.CORPUS), predictions_output_file=str(output), cmd_overrides=overrides
    )
    capsys.readouterr()
    assert len(output.read_text().splitlines()) > 1
    assert main(["score", "--json", str(tiny.CORPUS), str(output)]) == 0
    assert json.loads(capsys.readouterr().out)["f1"] == pytest.approx(metrics["f1"]) != 0
    assert main(["score", str(tiny.SHORT), str(output)]) == 1
    assert "it lacks gold sentence 1" in capsys.readouterr().err
