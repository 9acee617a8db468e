"""The commands of docs/annotation.md run, in order."""

import re
import shlex
import subprocess
import textwrap
from pathlib import Path

import spacy

import srl_plugins
from srl_plugins.apps.commands.main import main
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.models import ready_start, warm_start
from tests.test_docs import blocks

GUIDE = "annotation.md"


def test_the_loop(bert, exported, train, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["init", "."]) == 0
    # A tiny model stands in for `en`.
    for module in (ready_start, warm_start):
        monkeypatch.setattr(module, "resolve", lambda name: exported)
    brief = f"""{{
      transformer:: '{bert}', min_steps:: 1, head_rate:: 0.04, encoder_rate:: 0.02,
      model+: {{
        encoder+: {{ overrides: {{}} }}, tagger+: {{ hidden_size: 32, num_layers: 1 }},
        roleset_head: {{}}, precision: 'float32',
      }},
      trainer+: {{ checkpointer: {{ save_completed_epochs: false }} }},
    }}"""
    Path("training_config/mine.jsonnet").write_text(f"{blocks(GUIDE, 'jsonnet')[0]} + {brief}")
    shown = ""
    # In this process, since each would take seconds to start.
    for line in "".join(blocks(GUIDE, "sh")).strip().splitlines():
        command, _, file = line.partition(" > ")
        program, *arguments = shlex.split(command)
        if program == "allennlp":
            train(f"import '{tmp_path / arguments[1]}'", Path(arguments[3]))
        elif program == "srl":
            capsys.readouterr()
            assert main(arguments) == 0
            shown += (output := capsys.readouterr().out)
            Path(file or "shown").write_text(output, encoding="utf-8")
        else:
            subprocess.run([program, *arguments], check=True)
    assert len(list(read_corpus("my/train"))) == 60
    assert float(re.search(r"overall +\S+ +\S+ +(\S+)", shown)[1]) > 0
    assert "Ingredient" in Path("wrong.html").read_text("utf-8")
    roles = srl_plugins.load("runs/second/model.tar.gz").pipeline.backend.tag_set.roles
    assert "Tool" in roles and "ARG0" not in roles


def test_a_parsers_trees_read_back(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my").mkdir()
    Path("my/plain.txt").write_text("Stir. Chop figs.\n")
    nlp = spacy.blank("en")
    parsed = spacy.tokens.Doc(
        nlp.vocab,
        ["Stir", ".", "Chop", "figs", "."],
        heads=[0, 0, 2, 2, 2],
        deps=["ROOT", "punct", "ROOT", "dobj", "punct"],
        tags=["VB", ".", "VB", "NNS", "."],
        pos=["VERB", "PUNCT", "VERB", "NOUN", "PUNCT"],
    )
    nlp.tokenizer = lambda text: parsed
    monkeypatch.setattr(spacy, "load", lambda name: nlp)
    exec(textwrap.dedent(*blocks(GUIDE, "python")), {})
    _, second = read_corpus("my/trees.conllu")
    assert second.tree.parents == (-1, 0, 0) and (0, 1) in second.parse_spans
    assert [each.predicate for each in second.propositions] == [0]
