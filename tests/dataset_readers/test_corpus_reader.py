import pytest
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary

from srl_plugins.core.violations import Violations
from srl_plugins.dataset_readers import CorpusReader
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


def test_unlabelled_sentences_add_nothing_to_the_vocabulary():
    def vocabulary(multiple):
        reader = CorpusReader(labelled_fraction=0.02, unlabelled_multiple=multiple)
        return Vocabulary.from_instances(reader.read(SAMPLE))

    assert vocabulary(40) == vocabulary(0)


@pytest.mark.parametrize(
    "option", [{"format": "csv"}, {"span_rule": "all"}, {"labelled_fraction": 10}]
)
def test_a_bad_option_is_named(option):
    with pytest.raises(ConfigurationError, match=f"{next(iter(option))} must be"):
        CorpusReader(**option)
