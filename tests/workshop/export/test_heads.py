"""Torch and ONNX Runtime have the same heads, and each gives the same in both."""

import json
import shutil

import numpy as np
import pytest
import torch

import srl_plugins
from srl_plugins.core.dependencies import ROOT
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.labelling.excerpts import Excerpt
from srl_plugins.labelling.opening import open_pipeline
from srl_plugins.labelling.parsing import LONGEST
from srl_plugins.labelling.store import factuality
from srl_plugins.labelling.store.calibration import Scaling
from srl_plugins.labelling.store.exported import FACTUALITY, LINKING, read_exported, write_checksums
from srl_plugins.labelling.store.heads import Head
from srl_plugins.labelling.store.linking import StoredLinking
from srl_plugins.meaning.facts.factuality import Query
from srl_plugins.modules.heads.factuality import FactualityHead
from srl_plugins.modules.heads.linking import LinkingHead
from srl_plugins.workshop.export.export import export
from srl_plugins.workshop.export.factuality import to_stored
from srl_plugins.workshop.export.to_archive import to_archive
from tests import tiny
from tests.workshop.export.test_export import random_archive

TEXTS = ["Al said that Bo failed to sell a kite .", "Bo left", "Ann bought the old van"]
SENTENCES = [Sentence(tuple(text.split()), (Proposition(1),)) for text in TEXTS]
QUERIES = [
    [Query(1, 1, ["a"]), Query(4, 1, ["b", "new"])],
    [],
    [Query(1, 0, [])],
]
NAMED = json.dumps(str(tiny.CORPUS.with_name("names.jsonl")))
WITH_NAMES = f"""{{
  data_loader+: {{ unlabelled_path: [super.unlabelled_path, {NAMED}] }},
  model+: {{ names_weight: 1 }},
}}"""
OUTPUTS = {
    Head.PREDICATES: lambda batch: np.concatenate(batch.predicate_probabilities()),
    Head.ROLESETS: lambda batch: [
        logit for logits in batch.roleset_logits(SENTENCES) for logit in logits.values()
    ],
    Head.CONSTITUENTS: lambda batch: np.triu(
        batch.score([Excerpt(0, 0, SENTENCES[0])]).arrays().span_logits[0]
    ),
    Head.HEAD_WORDS: lambda batch: batch.head_scores()[0],
    Head.PARSER: lambda batch: batch.trees(),
    Head.NAMES: lambda batch: [name for names in batch.names() for name in names],
    Head.FACTUALITY: lambda batch: batch.factuality(QUERIES),
    # One NumPy network serves both, over these.
    Head.LINKING: lambda batch: np.concatenate(batch.word_vectors()),
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    """A random model with every head: its export, the archive of that, and its export in int8."""
    folder = tmp_path_factory.mktemp("heads")
    archive = random_archive(folder, "bert", tiny.WITH_PARSER + WITH_NAMES)
    export(archive, folder / "export", "float32")
    torch.manual_seed(0)
    mark = factuality.fingerprint(read_exported(folder / "export"))
    head = to_stored(FactualityHead(24, 3, 8, 8, 4), ["", "a", "b"], mark)
    head.calibration = Scaling(3.0, 0.5)
    (folder / "export" / FACTUALITY).write_bytes(head.to_bytes())
    weights = {
        name: array.numpy() for name, array in LinkingHead(72, 2, 8, 4, 4).state_dict().items()
    }
    (folder / "export" / LINKING).write_bytes(StoredLinking(weights, ["", "a"], mark).to_bytes())
    write_checksums(folder / "export")
    to_archive(folder / "export", folder / "back.tar.gz")
    export(folder / "back.tar.gz", folder / "int8")
    return [folder / name for name in ("export", "back.tar.gz", "int8")]


@pytest.fixture(scope="module")
def backends(models):
    """Torch would choose bfloat16 on a processor that has it."""
    precisions = "float32", "float32", "int8"
    return [
        open_pipeline(model, precision=precision).backend
        for model, precision in zip(models, precisions, strict=True)
    ]


def test_no_head_is_lost_between_an_export_and_an_archive(backends):
    assert [backend.heads for backend in backends] == [set(Head)] * 3


@pytest.mark.parametrize("head", Head)
def test_each_head_gives_the_same_in_both_backends(backends, head):
    onnx, in_torch = (OUTPUTS[head](backend.encode(SENTENCES)) for backend in backends[:2])
    assert len(onnx) > 1
    is_exact = head in (Head.PARSER, Head.NAMES)
    assert onnx == (in_torch if is_exact else pytest.approx(in_torch, abs=1e-3))


def test_an_archive_gives_the_facts_of_its_export(models):
    onnx, in_torch = (
        srl_plugins.load(model, precision="float32").label(TEXTS) for model in models[:2]
    )
    frames = [frame for result in in_torch for frame in result.frames]
    assert frames and all(frame.factuality is not None for frame in frames)
    for first, second in zip(onnx, in_torch, strict=True):
        assert [fact.to_json() for fact in first.facts] == [
            tiny_difference(fact.to_json()) for fact in second.facts
        ]


def tiny_difference(record):
    return record | {
        key: pytest.approx(record[key], abs=0.003) for key in ("confidence", "factuality")
    }


def test_in_int8_a_sentences_vectors_and_tree_are_the_same_in_any_batch(backends):
    together = backends[2].encode(SENTENCES)
    for at, sentence in enumerate(SENTENCES):
        alone = backends[2].encode([sentence])
        assert np.array_equal(alone.word_vectors()[0], together.word_vectors()[at])
        assert alone.trees() == [together.trees()[at]]


@pytest.mark.parametrize("length", [1, 2, LONGEST, 2 * LONGEST + 1])
def test_a_sentence_of_any_length_gets_one_tree(backends, length):
    words = tuple(np.random.default_rng(0).choice(TEXTS[0].split(), length))
    for backend in backends:
        (tree,) = backend.encode([Sentence(words)]).trees()
        assert len(tree.depths) == len(tree.tags) == length
        roots = [at for at, relation in enumerate(tree.relations) if relation == "root"]
        assert roots == tree.children[ROOT] and len(roots) == 1


@pytest.mark.parametrize("version", range(1, factuality.FORMAT_VERSION + 1))
def test_a_factuality_head_of_each_format_judges_as_it_did(tmp_path, version):
    """Each was trained over the exported model of format 2."""
    stored = tiny.ROOT / "fixtures" / "factuality" / f"format_{version}"
    model = shutil.copytree(tiny.ROOT / "fixtures" / "exported" / "format_2", tmp_path / "model")
    shutil.copyfile(stored.with_suffix(".safetensors"), model / FACTUALITY)
    write_checksums(model)
    to_archive(model, tmp_path / "model.tar.gz")
    record = json.loads(stored.with_suffix(".json").read_text())
    queries = [[Query(*query) for query in record["queries"]]]
    for path in (model, tmp_path / "model.tar.gz"):
        labeller = srl_plugins.load(path)
        batch = labeller.pipeline.backend.encode([Sentence(tuple(record["words"]))])
        assert batch.factuality(queries) == pytest.approx(record["factuality"], abs=0.02)
        assert labeller.label("Bo left.").frames[0].factuality is not None


def test_the_cues_of_a_head_of_format_1_are_renamed():
    exported = read_exported(tiny.ROOT / "fixtures" / "exported" / "format_2")
    head = factuality.read_head(tiny.ROOT / "fixtures/factuality/format_1.safetensors", exported)
    rows = dict(zip(head.cues, head.weights["cue.weight"], strict=True))
    earlier = ["status +", "status + False None", "supposed False False", "end False True"]
    assert "status +" in rows
    wanted = sum(rows[cue] for cue in earlier if cue in rows)
    assert rows["meaning asserted False 0 None"] == pytest.approx(wanted, abs=0.01)
