"""The names head: its corpora, its tags, its training and its export."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.core.entities import TYPES
from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence, Span
from srl_plugins.dataset_readers.corpus_reader import CorpusReader
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.labelling.naming import TAG_COUNT, name_tags, read_names
from srl_plugins.labelling.opening import open_pipeline
from srl_plugins.labelling.store.teacher_scores import read_sentences
from srl_plugins.labelling.teaching import teach
from tests import tiny
from tests.strategies import quick

NAMED = tiny.ROOT / "fixtures" / "corpora" / "names.jsonl"


@quick
@given(st.lists(st.tuples(st.sampled_from([None, *TYPES]), st.integers(1, 3)), min_size=1))
def test_names_are_read_back_from_their_tags(stretches):
    names, length = [], 0
    for kind, words in stretches:
        names += [Span(kind, length, length + words - 1)] * bool(kind)
        length += words
    assert read_names(9 * np.eye(TAG_COUNT)[name_tags(names, length)]) == tuple(names)


def test_doubt_over_a_type_does_not_cut_a_name():
    as_organization, as_place = (
        np.eye(TAG_COUNT)[name_tags([Span(kind, 0, 2)], 3)] for kind in ("organization", "place")
    )
    sure = np.array([[9], [9], [4]])
    assert read_names(sure * as_organization + 5 * as_place) == (Span("organization", 0, 2),)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ([{"type": "PER", "start": 0, "end": 0}], "needs a 'type', one of person"),
        ([{"type": "person", "start": 0, "end": 2}], "has index 2"),
        ([{"type": "person", "start": 0, "end": end} for end in (0, 1)], "overlap"),
        (["Bo"], "must be an object"),
    ],
)
def test_bad_names_are_refused_with_their_line(tmp_path, names, cause):
    (tmp_path / "a.jsonl").write_text(json.dumps({"words": ["Bo", "left"], "names": names}))
    with pytest.raises(InputError, match=f"a.jsonl.*1.*{cause}"):
        list(read_corpus(tmp_path / "a.jsonl"))


def test_a_reader_joins_names_by_their_words(tmp_path):
    first = next(iter(read_corpus(tiny.SHORT)))
    (tmp_path / "a.jsonl").write_text(
        jsonl.write([Sentence(first.words, names=(Span("place", 0, 0),))])
    )
    reader = CorpusReader(names=str(tmp_path / "a.jsonl"))
    names = [instance["sentences"].metadata.names for instance in reader.read([tiny.SHORT] * 2)]
    assert list(filter(None, names)) == [(Span("place", 0, 0),)] * 2 and None in names
    with pytest.raises(InputError, match="no sentence"):
        list(reader.read(NAMED))


@pytest.mark.parametrize("model", ["archives/format_4.tar.gz", "exported/format_4"])
def test_a_stored_head_finds_its_names_and_teaches_them(tmp_path, model):
    backend, gold = open_pipeline(tiny.ROOT / "fixtures" / model).backend, list(read_corpus(NAMED))
    teach(backend, [Sentence(sentence.words) for sentence in gold], tmp_path)
    assert [sentence.names for sentence in read_sentences(tmp_path)] == [own.names for own in gold]


def test_sentences_with_no_roles_train_the_head(bert, train, tmp_path):
    names = f"""{{
      train:: '{tiny.SHORT}', epochs:: 40, batch_size:: 11, encoder_rate:: 1e-2, head_rate:: 3e-2,
      data_loader+: {{ unlabelled_path: ['{NAMED}'], unlabelled_reader: 'srl_corpus' }},
      model+: {{ names_weight: 5, encoder+: {{ tune_embeddings: true }} }},
      trainer+: {{ checkpointer: {{ save_completed_epochs: false }} }},
    }}"""
    backend, gold = (
        open_pipeline(train(tiny.source(bert, names), tmp_path)).backend,
        list(read_corpus(NAMED)),
    )
    assert backend.encode(gold).names() == [sentence.names for sentence in gold]
