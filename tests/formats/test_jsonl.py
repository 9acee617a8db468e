import json
from dataclasses import replace

import pytest
from hypothesis import given

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.formats.corpora.jsonl import from_record
from tests.core.strategies import quick, sentences

WORDS = {"words": ["Al", "ran"]}
RAN = Proposition(1, (("ARG0", 0, 0), ("V", 1, 1)))
AL = {"role": "ARG0", "start": 0, "end": 0}


@quick
@given(sentences())
def test_round_trip(read_text, sentence):
    sentence = replace(sentence, pos_tags=None)
    corpus = [sentence, sentence.without_labels(), Sentence(sentence.words)]
    lines = [json.dumps(each.to_json(), ensure_ascii=False) for each in corpus]
    assert read_text("\n".join(lines), "a.jsonl") == corpus


@pytest.mark.parametrize(
    "verb",
    [
        {"verb": "ran", "description": "[ARG0: Al] [V: ran]", "tags": ["B-ARG0", "B-V"]},
        {"index": 1, "roleset": None, "arguments": [AL | {"text": "Al", "confidence": 0.9}]},
        {"index": 1.0, "arguments": [AL | {"end": 0.0}]},
    ],
)
def test_ways_to_write_a_verb(verb):
    assert from_record(WORDS | {"verbs": [verb]}) == Sentence(("Al", "ran"), (RAN,), True)


def test_a_parse_gives_spans_and_tags_but_no_predicates():
    sentence = from_record({"words": [":)", "go"], "parse": "(S (NFP :-RRB-) (VP (VB go)))"})
    assert sentence == Sentence((":)", "go"), None, False, {(0, 1), (1, 1)}, ("NFP", "VB"))


@pytest.mark.parametrize("parse", [None, ""])
def test_an_empty_parse_is_no_parse(parse):
    assert from_record(WORDS | {"parse": parse}).parse_spans is None


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (["Al"], "the line must be an object"),
        ({"text": "Al ran"}, "expected 'sentence' or 'words'"),
        ({"words": "Al ran"}, "'words' must be a list"),
        ({"words": ["Al", 3]}, "each of 'words' must be a string"),
        ({"words": ["\ud83d"]}, "'words' holds half of a surrogate"),
        ({"sentence": ["Al"]}, "'sentence' must be a string"),
        (WORDS | {"predicates": [2]}, "'predicates' has index 2, but there are 2 words"),
        (WORDS | {"predicates": [-1]}, "'predicates' has index -1"),
        (WORDS | {"predicates": [True]}, "an index in 'predicates' must be a whole number"),
        (WORDS | {"predicates": [0.5]}, "an index in 'predicates' must be a whole number"),
        (WORDS | {"predicates": [0, 1, 1, 0]}, "'predicates' names a word twice"),
        (WORDS | {"parse": "(S (N Bo) (V ran))"}, "'parse' has the leaf 'Bo' where word 0 is 'Al'"),
        (WORDS | {"parse": "(S (N Al))"}, "'parse' has 1 leaves"),
        (WORDS | {"parse": "(S (N Al)"}, "'parse': a bracket is never closed"),
        (WORDS | {"parse": "(N Al)", "parse_spans": []}, "give 'parse' or 'parse_spans'"),
        (WORDS | {"parse_spans": [0, 1]}, "'parse_spans' must hold"),
        (WORDS | {"parse_spans": [[1, 0]]}, "'parse_spans' has a span that starts at 1"),
        (WORDS | {"verbs": [{"tags": ["B-V"]}]}, "verbs[0].tags has 1 tags"),
        (WORDS | {"verbs": [{"tags": ["S-A0", "B-V"]}]}, "verbs[0].tags has 'S-A0'"),
        (WORDS | {"verbs": [{"tags": ["O", "O"]}]}, "verbs[0] has neither an 'index' nor a V"),
        (WORDS | {"verbs": [{"index": 1}]}, "verbs[0].arguments must be a list"),
        (WORDS | {"verbs": [{"arguments": [AL, AL]}]}, "verbs[0].arguments has ARG0 and ARG0 over"),
    ],
)
def test_a_fault_names_its_field_and_line(read_text, record, message):
    with pytest.raises(InputError) as error:
        read_text(f"{json.dumps(WORDS)}\n\n{json.dumps(record)}", "a.jsonl")
    assert f"a.jsonl, line 3: {message}" in str(error.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Al ran.", "not a JSON object on one line"),
        (json.dumps([WORDS], indent=1), "on a line of its own"),
        ("[" * 200_000, "nested too deeply"),
    ],
    ids=["text", "indented list", "deep"],
)
def test_a_line_that_is_not_json(read_text, text, message):
    with pytest.raises(InputError, match=f"line 1: .*{message}"):
        read_text(text, "a.jsonl")
