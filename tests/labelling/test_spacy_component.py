from importlib.metadata import entry_points

import pytest
import spacy
from spacy.tokens import Doc


@pytest.fixture(scope="module")
def nlp(archive):
    pipeline = spacy.blank("en")
    pipeline.add_pipe("srl", config={"archive": str(archive)})
    return pipeline


def frames(doc):
    return [
        (doc[group.attrs["predicate"]].text, [(span.label_, span.text) for span in group])
        for group in doc._.frames
    ]


def test_the_factory_has_an_entry_point():
    assert "srl" in entry_points(group="spacy_factories").names


def test_frames_are_spans_over_the_docs_own_tokens(nlp):
    doc = nlp("Al  ran.\n\nAnn bought a  kite yesterday.")
    assert frames(doc) == [
        ("ran", [("ARG0", "Al")]),
        ("bought", [("ARG0", "Ann"), ("ARG1", "a  kite"), ("ARGM-TMP", "yesterday")]),
    ]
    assert doc._.frames[1].attrs["roleset"] == "buy.01"
    assert frames(Doc(nlp.vocab).from_bytes(doc.to_bytes())) == frames(doc)


def test_the_pipelines_sentence_bounds_are_used(nlp):
    words = ["Al", "ran", ".", "Bo", "ate", "."]
    doc = Doc(nlp.vocab, words, sent_starts=[True, False, False, True, False, False])
    assert frames(nlp.get_pipe("srl")(doc)) == [
        ("ran", [("ARG0", "Al")]),
        ("ate", [("ARG0", "Bo")]),
    ]


def test_a_stream_keeps_its_order_and_its_empty_texts(nlp):
    docs = nlp.pipe(["Al ran.", "", " ", "Bo ate."], batch_size=3)
    assert [[verb for verb, _ in frames(doc)] for doc in docs] == [["ran"], [], [], ["ate"]]
