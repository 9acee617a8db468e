import json

import pytest
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary

from srl_plugins.core.errors import InputError
from srl_plugins.core.evaluation.violations import Violations
from srl_plugins.dataset_readers import CorpusReader
from srl_plugins.formats.corpus import read_corpus
from tests import tiny
from tests.tiny import ROOT

SAMPLE = str(ROOT / "sample" / "train.jsonl")


def read(path=SAMPLE, **options):
    return [each["sentences"].metadata for each in CorpusReader(**options).read(path)]


def gold_disagreement(**options):
    violations = Violations()
    for sentence in read(**options):
        violations.add(sentence)
    return violations.rates()["disagreement_pooled"]


def test_the_span_rule_and_the_noise_set_how_much_gold_disagrees():
    assert gold_disagreement() < 1 < gold_disagreement(span_rule="phrases")
    assert gold_disagreement(parse_noise=0.2) == pytest.approx(20, abs=0.5)
    assert gold_disagreement(parse_noise=0.2, noise_free=True) == 0


def test_a_path_may_carry_its_own_fraction():
    assert len(read()) == 300
    assert read({"path": SAMPLE, "fraction": 0.1}) == read(labelled_fraction=0.1)


def test_unlabelled_sentences_add_no_role_or_sense_to_the_vocabulary():
    def vocabulary(multiple):
        reader = CorpusReader(labelled_fraction=0.02, unlabelled_multiple=multiple)
        return Vocabulary.from_instances(reader.read(SAMPLE))

    for namespace in ("role_labels", "sense_labels"):
        more, few = (vocabulary(n).get_token_to_index_vocabulary(namespace) for n in (40, 0))
        assert more == few != {}


@pytest.mark.parametrize(
    "option", [{"format": "csv"}, {"span_rule": "all"}, {"labelled_fraction": 10}]
)
def test_a_bad_option_is_named(option):
    with pytest.raises(ConfigurationError, match=f"{next(iter(option))} must be"):
        CorpusReader(**option)


def test_trees_from_another_file_replace_the_corpus_own(tmp_path):
    records = [each.to_json() for each in read_corpus(tiny.HEADS / "up1_english.conllu")]
    records[0]["words"][0] = "Such"
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, records)))
    reader = CorpusReader(trees=str(tiny.HEADS / "ud.conllu"))
    found = [each["sentences"].metadata for each in reader.read(tmp_path / "a.jsonl")]
    assert [each.parse_spans is not None for each in found] == [False, True, True]
    assert found[1].tree.relations[0] == "nsubj"
    reader = CorpusReader(trees=str(tiny.HEADS / "ud.conllu"), keep_phrases=True)
    kept = [each["sentences"].metadata for each in reader.read(tmp_path / "a.jsonl")]
    assert kept[0].parse_spans and kept[1].tree and kept[1].phrases is None
    with pytest.raises(InputError, match="no dependency tree"):
        list(reader.read(SAMPLE))


def test_roles_can_stay_on_their_heads():
    *_, last = CorpusReader(heads_to_spans=False).read(tiny.HEADS / "up1_english.conllu")
    assert last["sentences"].metadata.propositions[0].spans == (("ARG0", 1, 1), ("V", 3, 3))
