import multiprocessing
import shutil
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import entry_points

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from srl_plugins.apps.integrations.spacy_component import _requests
from srl_plugins.formats.stream import read_requests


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


def test_a_string_a_file_and_a_doc_split_alike(nlp, labeller, tmp_path):
    text = "Big news\n\nAl left. See Fig. 2 for\nmore."
    wanted = ["Big news", "Al left.", "See Fig. 2 for\nmore."]
    (tmp_path / "a.txt").write_text(text)
    assert [each.text for each in read_requests(tmp_path / "a.txt")] == wanted
    assert [each.text for each in labeller.label(text).sentences] == wanted

    def split(doc):
        return [request.text for _, request in _requests(doc, labeller)]

    assert split(nlp(text)) == wanted
    assert split(spacy.pipeline.Sentencizer()(nlp.make_doc(text)))[:2] == wanted[:2]


def test_frames_outlive_each_way_of_keeping_a_doc(nlp):
    def whole(doc):
        return [
            (frame, group.attrs["confidences"], group.attrs["roleset"])
            for frame, group in zip(frames(doc), doc._.frames, strict=True)
        ]

    first, second = nlp("Al ran."), nlp("Ann bought a kite yesterday.")
    assert whole(Doc.from_docs([first, second])) == whole(first) + whole(second)
    (unpacked,) = (
        DocBin().from_bytes(DocBin(docs=[second]).to_bytes()).get_docs(spacy.blank("en").vocab)
    )
    assert whole(unpacked) == whole(second) != []
    # The stock stack's spaCy writes JSON, and cannot read it.
    if hasattr(Doc, "from_json"):
        assert whole(Doc(spacy.blank("en").vocab).from_json(second.to_json())) == whole(second)


@pytest.mark.parametrize("kind", ["archive", "exported"])
def test_a_saved_pipeline_needs_no_other_file(request, tmp_path, kind):
    copy = shutil.copytree if kind == "exported" else shutil.copy
    (tmp_path / "gone").mkdir()
    model = copy(request.getfixturevalue(kind), tmp_path / "gone" / "model")
    pipeline = spacy.blank("en")
    pipeline.add_pipe("srl", config={"archive": str(model)})
    pipeline.to_disk(tmp_path / "saved")
    shutil.rmtree(tmp_path / "gone")
    spacy.load(tmp_path / "saved").to_disk(tmp_path / "saved")
    assert frames(spacy.load(tmp_path / "saved")("Bo left.")) == [("left", [("ARG0", "Bo")])]


def test_a_pipeline_works_in_a_process_pool(exported):
    pipeline = spacy.blank("en")
    pipeline.add_pipe("srl", config={"archive": str(exported)})
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert frames(pool.submit(pipeline, "Bo left.").result()) == [("left", [("ARG0", "Bo")])]
