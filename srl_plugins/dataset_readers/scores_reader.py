"""Reads the sentences that a teacher scored, as an unlabelled stream."""

from collections.abc import Iterator
from typing import Any

from allennlp.data import DatasetReader

from srl_plugins.core.sentence import Sentence
from srl_plugins.dataset_readers.corpus_reader import CorpusReader
from srl_plugins.labelling.store.teacher_scores import read_sentences


@DatasetReader.register("srl_teacher_scores")
class ScoresReader(CorpusReader):
    """Its path is a folder from `srl teach`. The predicates and parse spans are the teacher's."""

    def _sentences(self, path: Any) -> Iterator[Sentence]:
        return read_sentences(path)
