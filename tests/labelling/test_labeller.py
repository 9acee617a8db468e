import itertools
import json
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import srl_plugins
from srl_plugins.core.errors import InputError
from srl_plugins.meaning.views.results import Result


def described(result):
    return [result.describe(frame) for frame in result.frames]


def test_a_text_gives_one_result_over_all_its_sentences(labeller):
    text = "Al ran.  Bo ate."
    result = labeller.label(text)
    assert described(result) == ["[ARG0: Al] [V: ran] . Bo ate .", "Al ran . [ARG0: Bo] [V: ate] ."]
    (argument,) = result.frames[1].arguments
    assert (result.frames[1].index, argument.start, argument.end) == (4, 3, 3)
    assert text[argument.start_char : argument.end_char] == argument.text == "Bo"


def test_a_list_gives_a_list(labeller):
    inputs = ["Al ran.", "", ["Bo", "ate", "."], {"sentence": "Bo left.", "predicates": []}]
    results = labeller.label(inputs)
    assert [[frame.verb for frame in each.frames] for each in results] == [["ran"], [], ["ate"], []]
    assert results[1] == Result((), ())
    assert labeller.label([]) == []


def test_an_endless_stream_is_labelled_lazily(labeller):
    results = labeller.label(itertools.repeat({"words": ["a"] * 1000, "predicates": []}))
    assert len(next(results).words) == 1000


@pytest.mark.parametrize(
    ("bad", "cause"),
    [(b"Al ran.", "not bytes"), (["Al", 3], "each of 'words'"), ("a " * 5001, "5,000 words")],
    ids=["bytes", "number", "long"],
)
def test_results_before_a_bad_input_are_not_lost(labeller, bad, cause):
    results = labeller.label(iter(["Al ran.", bad]))
    assert next(results).frames
    with pytest.raises(InputError, match=f"input 2: .*{cause}"):
        next(results)


def test_a_bad_option_is_named(archive):
    with pytest.raises(InputError, match="noun"):
        srl_plugins.load(archive, noun=False)


@pytest.mark.parametrize("bad", [None, float("nan"), Path("a.txt"), b"Al ran."], ids=repr)
def test_what_is_not_text_is_refused_at_once(labeller, bad):
    with pytest.raises(InputError, match=f"not {type(bad).__name__}"):
        labeller.label(bad)


def test_numpy_values_are_accepted(labeller):
    words = np.array(["Bo", "left", "."])
    inputs = [
        {"words": words, "predicates": [np.int64(1)]},
        {"words": words, "predicates": np.array([1])},
        words,
    ]
    for result in labeller.label(inputs):
        assert json.loads(json.dumps(result.to_json()))["verbs"][0]["index"] == 1


def test_a_frame_has_its_tags_and_its_place_in_the_whole_text(labeller):
    result = labeller.label("Al ran.\n\nBo ate.")
    frame, alone = result.frames[1], result.sentences[1].frames[0]
    assert (frame.tags, frame.start_char) == (["O"] * 3 + ["B-ARG0", "B-V", "O"], 12)
    assert (alone.description, alone.start_char) == ("[ARG0: Bo] [V: ate] .", 3)
    assert pickle.loads(pickle.dumps(result)).frames[1].tags == frame.tags


def test_records_grow_as_the_text_does(labeller):
    short, long = (labeller.label("Bo left. " * count) for count in (20, 200))
    for shape in (Result.to_records, lambda each: each.to_json(tags=False)):
        assert len(json.dumps(shape(long))) < 10.5 * len(json.dumps(shape(short)))
    assert len(long.to_json()["verbs"][0]["tags"]) == 600


def test_a_notebook_gets_text_as_text(labeller):
    html = labeller.label({"words": ["<b>Bo", "left"], "predicates": [1]})._repr_html_()
    assert "&lt;b&gt;Bo" in html and "<b>Bo" not in html and 'class="span verb' in html


def test_a_labeller_pickles_small_and_loads_once_a_process(exported):
    labeller = srl_plugins.load(exported, nouns=False)
    content = pickle.dumps(labeller)
    assert len(content) < 1000
    assert pickle.loads(content).pipeline is pickle.loads(content).pipeline
    texts = ["Rome's destruction of Carthage shocked us.", "Al ran."]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(labeller.label, texts)) == labeller.label(texts)
