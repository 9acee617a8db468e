"""The recipe of `xx`, on tiny stand-ins."""

import json
from pathlib import Path

import numpy as np
import pytest

import srl_plugins
from srl_plugins.apps.commands.main import main
from srl_plugins.core.bio import TagSet
from srl_plugins.labelling.store import ready, teacher_scores
from srl_plugins.training.trees.combining import advised
from srl_plugins.training.trees.labeller import Guess
from srl_plugins.workshop.recipes import multilingual, recipe
from tests import tiny

TREE = """\
1 {0} {0} PROPN _ _ 2 nsubj _ _
2 {1} {1} VERB _ VerbForm=Fin 0 root _ _
3 {2} {2} NOUN _ _ 2 obj _ _

"""


def test_the_tree_bounds_an_argument_and_the_network_may_rename_it():
    tags = TagSet(["ARG0", "ARG1", "V"])
    opens, goes_on = np.array([[1, 0, 0]], np.float32), np.array([[0, 1, 0]], np.float32)
    guess = Guess(2, np.array([[0.6, 0.3, 0]], np.float32), opens, goes_on, [1])
    network = np.eye(len(tags), dtype=np.float32)[[0, tags.index["B-ARG1"], tags.index["B-V"]]]
    joined = advised(guess, network, tags).tag_probabilities(tags)
    assert tags.decode(joined.argmax(1)) == (("ARG1", 0, 1), ("V", 2, 2))


def test_the_rebuild_gives_foreign_trees_english_roles(english, train, tmp_path, monkeypatch):
    pytest.importorskip("peft")
    monkeypatch.chdir(tmp_path)
    assert main(["init", "."]) == 0
    rows = [(who, "sold", what) for who in ("Al", "Bo", "Cy") for what in ("vans", "kites")]
    roles = [("ARG0", 0), ("V", 1), ("ARG1", 2)]
    verbs = [{"index": 1, "arguments": [{"role": r, "start": at, "end": at} for r, at in roles]}]

    def labelled(rows):
        return "".join(json.dumps({"words": words, "verbs": verbs}) + "\n" for words in rows)

    other = [("Ed", "sold", "hats")]
    files = {
        "ewt/train.gold_conll": labelled(rows),
        "ewt/dev.gold_conll": labelled(other),
        "ewt/test.gold_conll": labelled(other),
        "trees/ewt/train.conllu": "".join(TREE.format(*words) for words in rows),
        "languages/train/en.conllu": TREE.format("Di", "bought", "vans"),
        "languages/train/de.conllu": TREE.format("Di", "kauft", "Brot"),
    }
    for name in ("ewt/dev", "ewt/test", "gum/dev", "gum/test"):
        files[f"trees/{name}.conllu"] = TREE.format(*other[0])
    for name, content in files.items():
        Path("data", name).parent.mkdir(parents=True, exist_ok=True)
        Path("data", name).write_text(content)
    bert = tiny.save_transformer(tmp_path / "bert", layers=2)

    def train_small(config, folder, recover, overrides):
        small = f"""{{
          transformer:: '{bert}', epochs:: 25, encoder_rate:: 5e-3, head_rate:: 2e-2,
          model+: {{
            encoder+: {{ overrides: {{}}, low_rank+: {{ first_layer: 1, rank: 4 }} }},
            tagger+: {{ hidden_size: 16 }}, parser_head+: {{ hidden_size: 8, arc_size: 8 }},
            predicate_weight: 1, precision: 'float32',
          }},
          trainer+: {{ checkpointer: {{ save_completed_epochs: false }} }},
        }}"""
        train(f"(import '{config.absolute()}') + {small}", folder)

    monkeypatch.setattr(recipe, "train", train_small)
    monkeypatch.setattr(multilingual, "FOLDERS", ["de"])
    monkeypatch.setattr(ready, "LARGE", ready.ENGLISH)
    assert main(["build", "xx"]) == 0
    names, (scored, _) = teacher_scores.read(multilingual.WORK / "scores" / "de.scores")
    assert [names[tag] for tag in scored.tags[0, :, 0]] == ["B-ARG0", "B-V", "B-ARG1"]
    metrics = json.loads((multilingual.WORK / "taught" / "metrics.json").read_text())
    assert metrics["training_distillation_loss"] > 0
    labeller = srl_plugins.load(multilingual.RECIPE.steps[-1].result, language="de")
    assert labeller.label("Di kauft Brot").to_records()[0]["language"] == "de"
