"""Corpora as AllenNLP instances, one instance a sentence."""

from srl_plugins.dataset_readers.corpus_reader import CorpusReader

__all__ = ["CorpusReader"]
