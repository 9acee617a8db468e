import itertools

import pytest

import srl_plugins
from srl_plugins.core.errors import InputError
from srl_plugins.core.results import Result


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
