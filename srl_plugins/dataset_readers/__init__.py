"""Corpora as AllenNLP instances, one instance a sentence."""

from srl_plugins.dataset_readers.corpus_reader import CorpusReader
from srl_plugins.dataset_readers.factuality_reader import FactualityReader
from srl_plugins.dataset_readers.linking_reader import LinkingReader
from srl_plugins.dataset_readers.scores_reader import ScoresReader

__all__ = ["CorpusReader", "FactualityReader", "LinkingReader", "ScoresReader"]
