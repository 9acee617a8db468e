"""Corpora with roles on head words train, label and score."""

import json

import pytest
import spacy
from allennlp.predictors import Predictor

import srl_plugins
from srl_plugins.apps.commands.main import main
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.workshop.export.export import export
from tests import tiny
from tests.formats.test_conllu import LAYOUTS

GOLD = tiny.HEADS / "finnish_propbank.conllu"


@pytest.fixture(scope="module")
def model(bert, train, tmp_path_factory):
    own = f"{{ train:: '{GOLD}', language:: 'fi', frames:: null, model+: {{ head_weight: 1 }} }}"
    return train(f"{tiny.by_heart(bert)} + {own}", tmp_path_factory.mktemp("heads"))


@pytest.fixture(scope="module")
def light(model, tmp_path_factory):
    export(model, folder := tmp_path_factory.mktemp("heads_exported") / "model", "float32")
    return folder


@pytest.fixture
def srl(tmp_path, capsys):
    """Runs a command, and gives a file that holds its output."""

    def run(*arguments):
        capsys.readouterr()
        assert main(list(map(str, arguments))) == 0
        file = tmp_path / f"output{len(list(tmp_path.iterdir()))}"
        file.write_text(capsys.readouterr().out, encoding="utf-8")
        return file

    return run


def score(srl, *arguments):
    return json.loads(srl("score", "--json", *arguments).read_text())


@pytest.mark.parametrize("name", [*LAYOUTS, "ud.conllu"])
def test_each_layout_is_labelled_on_its_own_rows_and_reads_back(srl, light, name):
    output = srl("label", light, tiny.HEADS / name, "--format", "conllu")
    figures = score(srl, GOLD, output, "--heads")
    assert (figures["f1"], figures["gold"], figures["conll2009"]["correct"]) == (100, 8, 11)
    assert score(srl, GOLD, output)["f1"] == 100
    assert "PB" not in output.read_text()
    own = [line.split("\t")[:8] for line in output.read_text().splitlines()]
    if name != "conll2009.txt":
        assert own == [line.split("\t")[:8] for line in GOLD.read_text().splitlines()]


@pytest.mark.parametrize("format", ["jsonl", "conllu"])
@pytest.mark.parametrize("kind", ["model", "light"])
def test_it_gives_heads_with_no_tree(srl, request, tmp_path, kind, format):
    lines = (json.dumps({"words": each.words}) for each in read_corpus(GOLD))
    (tmp_path / "words.jsonl").write_text("\n".join(lines))
    output = srl(
        "label", request.getfixturevalue(kind), tmp_path / "words.jsonl", "--format", format
    )
    assert list(read_corpus(output))[2].propositions[1].heads[0] == ("ARG0", 1, 1)
    assert score(srl, GOLD, output, "--heads")["f1"] == score(srl, GOLD, output)["f1"] == 100


def test_validation_scores_heads(model):
    metrics = json.loads((model.parent / "metrics.json").read_text())
    assert metrics["best_validation_head_f1"] == 100


def test_the_model_keeps_its_language_wherever_it_is_opened(srl, model, light, tmp_path):
    text = "Hän ei sano esim. can't tänään."
    words = ["Hän", "ei", "sano", "esim.", "can't", "tänään", "."]
    (tmp_path / "a.txt").write_text(text)
    srl("archive", light, tmp_path / "again.tar.gz")
    for each in (model, model.parent, light, tmp_path / "again.tar.gz"):
        assert json.loads(srl("label", each, tmp_path / "a.txt").read_text())["words"] == words
        assert list(srl_plugins.load(each).label(text).words) == words
    assert Predictor.from_path(model).predict(text)["words"] == words
    nlp = spacy.blank("fi")
    nlp.add_pipe("srl", config={"archive": str(light), "options": {"any_language": True}})
    assert len(nlp("Ann sold the old van yesterday.")._.frames) == 1


def test_heads_count_over_a_whole_text(light):
    (frame,) = (
        srl_plugins.load(light, any_language=True)
        .label("What a day! Ann sold the old van yesterday.")
        .frames
    )
    assert [each.head for each in frame.arguments] == [4, 8, 9]


def test_a_model_of_spans_takes_heads_from_the_tree_or_says_that_it_guessed(
    srl, exported, tmp_path
):
    text = "1 Ann _ PROPN _ _ 2 nsubj _ _\n2 bought _ VERB _ _ 0 root _ _\n"
    text += "3 a _ X _ _ 2 obj _ _\n4 kite _ X _ _ 3 flat _ _\n"
    text += "5 yesterday _ X _ _ 2 obl _ _\n6 . _ PUNCT _ _ 2 punct _ _"
    (tmp_path / "a.conllu").write_text(text)
    (tmp_path / "a.txt").write_text("Ann bought a kite yesterday.")
    for name, head, guessed in (("a.conllu", 2, False), ("a.txt", 3, True)):
        output = srl("label", exported, tmp_path / name, "--format", "conllu")
        assert ("ARG1", head, head) in next(read_corpus(output)).propositions[0].heads
        assert ("# heads = last words" in output.read_text()) == guessed


def test_senses_count_by_number_and_bounds_do_not_count(srl, tmp_path):
    text = GOLD.read_text().replace("sell.01", "sale.1").replace("leave.11", "leave.02")
    (tmp_path / "a").write_text(
        text.replace("PBArgM_tmp", "PBArgM_loc").replace("5\tdet", "2\tdet")
    )
    figures = score(srl, GOLD, tmp_path / "a", "--heads")
    assert (figures["correct"], figures["conll2009"]["correct"], figures["conll2009"]["gold"]) == (
        7,
        9,
        11,
    )
    assert score(srl, GOLD, tmp_path / "a")["correct"] == 6


def test_spans_with_no_tree_have_no_heads_to_score(capsys):
    assert main(["score", str(tiny.SHORT), str(tiny.SHORT), "--heads"]) == 1
    assert "neither side has a dependency tree" in capsys.readouterr().err


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_layout_trains_every_use_of_syntax(bert, tmp_path, name):
    own = f"""{{
      train:: '{tiny.HEADS / name}', labelled_fraction:: 0.67, warm_up:: 0,
      losses+:: [{{ type: kind, stream: 'both' }} for kind in ['si', 'marginal']],
      data_loader+: {{
        unlabelled_path: '{tiny.HEADS / "ud.conllu"}', unlabelled_reader: {{ type: 'srl_corpus' }},
      }},
    }}"""
    metrics = tiny.prepare(
        tiny.source(bert, tiny.imported("recipe.libsonnet"), own), tmp_path
    ).run()
    for loss in ("sisters", "constituents", "head_words", "si", "marginal"):
        assert metrics[f"training_{loss}_loss"] != 0
