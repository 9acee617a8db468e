"""The recipe of the ready models, on tiny stand-ins."""

import json
from collections import Counter
from pathlib import Path

import huggingface_hub
import pytest
import transformers

import srl_plugins
from srl_plugins.apps.commands.main import main
from srl_plugins.core.dependencies import ROOT, DependencyTree
from srl_plugins.core.errors import InputError
from srl_plugins.core.evaluation.held_out import sentence_key
from srl_plugins.core.sentence import Sentence, Span
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.labelling.store import ready
from srl_plugins.labelling.store.exported import read_exported
from srl_plugins.labelling.store.heads import Head
from srl_plugins.labelling.store.teacher_scores import read_sentences
from srl_plugins.languages.english.styles import headline
from srl_plugins.workshop.recipes import english as steps
from srl_plugins.workshop.recipes import naming, recipe
from srl_plugins.workshop.recipes.naming import as_edited, trimmed
from srl_plugins.workshop.recipes.rare_trees import rare_trees
from srl_plugins.workshop.recipes.raw_text import choose_text
from tests import tiny

JUDGED = """\
1 Bo _ PROPN _ _ 2 nsubj _ _
2 left _ VERB _ _ 0 root _ Factuality=3

1 Al _ PROPN _ _ 2 nsubj _ _
2 tried _ VERB _ _ 0 root _ Factuality=2.5
3 to _ PART _ _ 4 mark _ _
4 leave _ VERB _ _ 2 xcomp _ Factuality=-3
"""
TREE = "1 {} _ PROPN _ _ 2 nsubj _ _\n2 left _ VERB _ _ 0 root _ _\n3 . _ PUNCT _ _ 2 punct _ _\n"
CLAUSES = """
1 Al _ PROPN _ _ 2 nsubj _ _
2 said _ VERB _ _ 0 root _ _
3 it _ PRON _ _ 4 nsubj _ _
4 fell _ VERB _ _ 2 ccomp _ _
5 . _ PUNCT _ _ 2 punct _ _
""" + "".join(
    f"""
1 Cy _ PROPN _ _ 3 nsubj _ _
2 will _ AUX _ _ 3 aux _ _
3 {verb} _ VERB _ VerbForm=Inf 0 root _ _
4 the _ DET _ Definite=Def|PronType=Art 5 det _ _
5 kite _ NOUN _ _ 3 obj _ _
6 . _ PUNCT _ _ 3 punct _ _
"""
    for verb in "buy sell lend hide fly mend paint".split()
)
MARKED = (tiny.ROOT / "fixtures" / "corpora" / "coreference.jsonl").read_text()


def test_each_source_gives_as_many_words_until_it_runs_out(tmp_path):
    lines = {
        "long": [f"Long one {number} goes on and on and on and on?" for number in range(90)],
        "short": [f"Short {number}?" for number in range(200)] * 2,
        "small": ["Small and soon over?"],
    }
    for name, text in lines.items():
        (tmp_path / f"{name}.txt").write_text("\n\n".join(text))
    chosen = choose_text(sorted(tmp_path.iterdir()), [], [], 605, lambda _: None)
    words = Counter(sentence.words[0] for sentence in chosen for _ in sentence.words)
    assert words == {"Long": 300, "Short": 300, "Small": 5}
    assert len({sentence.words for sentence in chosen}) == len(chosen)


def test_no_headline_is_made_of_a_held_out_sentence(tmp_path):
    kept, held = (Sentence((*f"The {who} built a long road .".split(),)) for who in ("ant", "bee"))
    (tmp_path / "a.txt").write_text("The bee built a long road.")
    chosen = choose_text([tmp_path / "a.txt"], [kept, held], [held], 100, headline)
    assert [" ".join(sentence.words) for sentence in chosen] == ["Ant built long road"]


def test_rare_trees_are_trees_whose_heads_follow_the_treebanks_conventions(tmp_path):
    (tmp_path / "a.conllu").write_text(CLAUSES)
    (tmp_path / "b.conllu").write_text(rare_trees(list(read_corpus(tmp_path / "a.conllu")), 20))
    made = list(read_corpus(tmp_path / "b.conllu"))
    assert len(made) == 120
    for sentence in made:
        tree, words = sentence.tree, sentence.words
        (root,) = tree.children[ROOT]
        assert len(tree.depths) == len(words) and tree.relations[root] == "root"
        below = {tree.relations[child]: words[child] for child in tree.children[root]}
        if "cop" in below:
            assert "nsubj:outer" in below and below["mark"] == "that"
        elif "conj" in below:
            assert tree.relations.count("conj") == words.count("kite") - 1
        else:
            assert below.get("mark") == "to" or (below["nsubj"], "ccomp" in below) == ("What", True)


def test_the_teacher_of_names_reads_proper_nouns_as_edited_and_its_punctuation_is_dropped():
    words = ("ann", "SMITH", "left", "NATO", "!")
    tree = DependencyTree((2, 0, -1, 2, 2), ("dep",) * 5, ("PROPN", "PROPN", "VERB", "PROPN", "X"))
    assert as_edited(Sentence(words, tree=tree)) == ["Ann", "Smith", "left", "NATO", "!"]
    assert trimmed(words, [Span("place", 3, 4), Span("other", 4, 4)]) == (Span("place", 3, 3),)


def save_name_teacher(folder):
    labels = ["O", *(f"{place}-{kind}" for kind in ("MISC", "PER", "ORG", "LOC") for place in "BI")]
    numbers = {
        "id2label": dict(enumerate(labels)),
        "label2id": {name: at for at, name in enumerate(labels)},
    }
    encoder = tiny.save_transformer(folder)
    transformers.AutoModelForTokenClassification.from_pretrained(
        encoder, **numbers
    ).save_pretrained(folder)
    return encoder


def test_the_rebuild_runs_whole_and_then_repeats_nothing(train, tmp_path, monkeypatch):
    pytest.importorskip("peft")
    monkeypatch.chdir(tmp_path)
    assert main(["init", "."]) == 0
    sample = (tiny.ROOT / "sample" / "train.jsonl").read_text().splitlines(True)
    short = tiny.SHORT.read_text()
    files = {
        "ewt/train.gold_conll": short + sample[0],
        "ewt/dev.gold_conll": short.replace('"."', '"so"').replace("(. .)", "(. so)"),
        "ewt/test.gold_conll": sample[0],
        "trees/ewt/train.conllu": TREE.format("Bo") + CLAUSES,
        "trees/gum/train.conllu": TREE.format("Di"),
        **{
            f"trees/{name}/{split}.conllu": TREE.format("Ed")
            for name in ("ewt", "gum")
            for split in ("dev", "test")
        },
        **{
            f"coreference/{name}.jsonl": MARKED
            for name in "gum_train gum_dev calibration litbank_train gap_train".split()
        },
        "factuality/attitudes.conllu": JUDGED,
        "examples/examples.jsonl": "".join(sample[:20]),
        "examples/frames/buy.xml": (tiny.FRAMES / "buy.xml").read_text(),
        "names/a.jsonl": (tiny.ROOT / "fixtures" / "corpora" / "names.jsonl").read_text(),
        "speeches/a.txt": "The nation built a long road.",
        "text/b.txt": "Bo bought a kite. So Al ran. Cy left. "
        + " ".join(json.loads(sample[0])["words"]),
        "other_dev.txt": "Cy left.",
        "factuality/train.conllu": JUDGED,
        "factuality/dev.conllu": JUDGED,
    }
    for name, content in files.items():
        (tmp_path / "data" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "data" / name).write_text(content)
    start, trained = tiny.save_transformer(tmp_path / "start", "deberta-v2", layers=2), []
    teacher = naming.NameTeacher(save_name_teacher(tmp_path / "names"))
    monkeypatch.setattr(naming, "NameTeacher", lambda _: teacher)

    def train_small(config, folder, recover, overrides):
        if config.stem in ("factuality", "linking"):
            settings = {"over": overrides["model.model"], "epochs": 40}
            extra = json.dumps(overrides.get("dataset_reader.extra_path"))
            reader = f" + {{ dataset_reader+: {{ extra_path: {extra} }} }}" * (extra != "null")
            train(f"(import '{config.absolute()}') + {json.dumps(settings)}{reader}", folder)
            return
        shape = {
            "large": "{ model+: { encoder+: "
            "{ overrides: {}, low_rank+: { first_layer: 1, rank: 8 } } } }",
            "student": "{ model+: { encoder+: { overrides: {}, pieces: 30 } } }",
            "fast": "{ model+: { tagger+: { hidden_size: 12 }, encoder+: "
            "{ overrides: { num_hidden_layers: 1 }, pieces: 30 } } }",
        }[config.stem.partition("_")[0]]
        small = f"""{{
          transformer:: '{start}', epochs:: 40, encoder_rate:: 5e-3, head_rate:: 3e-2,
          validated_epochs:: 1, unlabelled_ratio:: 1,
          model+: {{ tagger+: {{ hidden_size: 16 }}, predicate_weight: 1, precision: 'float32' }},
          trainer+: {{ checkpointer: {{ save_completed_epochs: false }} }},
        }}"""
        trained.append(train(f"(import '{config.absolute()}') + {shape} + {small}", folder))

    monkeypatch.setattr(recipe, "train", train_small)
    for name in ("en_large", "en", "en_fast", "en"):
        options = ["--text", "data/text", "--held-out", "data/other_dev.txt"]
        assert main(["build", name, *options]) == 0
    names = [archive.parent.name for archive in trained]
    assert names == ["large", "large_2", "large_3", "large_4", "student", "fast"]
    models = {name: own.steps[-1].result for name, own in steps.RECIPES.items()}
    metrics = json.loads((trained[-1].parent / "metrics.json").read_text())
    assert metrics["training_distillation_loss"] > 0
    assert all(read_exported(folder).assets.calibration for folder in models.values())
    for folder in models.values():
        assert {Head.PARSER, Head.NAMES, Head.LINKING} <= read_exported(folder).heads
        left, tried = srl_plugins.load(folder).label(
            [
                {"sentence": "Bo left", "predicates": [1]},
                {"sentence": "Al tried to leave", "predicates": [1, 3]},
            ]
        )
        assert tried.frames[1].factuality < left.frames[0].factuality
    assert "Factuality=" in (steps.WORK / "judged.conllu").read_text()
    scored = {sentence_key(sentence.words) for sentence in read_sentences(steps.WORK / "scores")}
    assert {"thenationbuiltalongroad", "boboughtakite"} <= scored
    assert not {"cyleft", sentence_key(json.loads(sample[0])["words"])} & scored

    # The large model's bundle has only the changes, and the hub's weights make it whole again.
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda _, name, **__: Path(start, name))
    monkeypatch.setattr(ready, "BUNDLED", tmp_path / "ready" / "en")
    monkeypatch.setattr(ready, "NAMES", tuple(models))
    monkeypatch.setenv("SRL_CACHE", str(tmp_path / "cache"))
    words = [list(sentence.words) for sentence in read_corpus(tiny.SHORT)]

    def check_bundle(name):
        whole, exported = (
            [result.to_sentence() for result in srl_plugins.load(model).label(words)]
            for model in (name, models[name])
        )
        assert sum(map(Sentence.__eq__, whole, exported)) >= len(words) - 1
        assert any(sentence.propositions for sentence in whole)

    for name in models:
        assert main(["build", name, "--bundle", f"ready/{name}"]) == 0
    assert b"query_proj" not in (tmp_path / "ready/en_large/weights.safetensors").read_bytes()
    check_bundle("en_large")
    # The small ones share their pieces, and need no hub.
    monkeypatch.delattr(huggingface_hub, "hf_hub_download")
    check_bundle("en")
    check_bundle("en_fast")
    (tmp_path / "ready/pieces/embeddings.safetensors").write_bytes(b"")
    with pytest.raises(InputError, match=r"embeddings\.safetensors.*damaged"):
        ready.assemble(tmp_path / "again")
