"""The inputs that break other SRL tools, through the predictor."""

import random

import pytest
import torch
from allennlp.models import load_archive
from allennlp.predictors import Predictor

from srl_plugins.core import bio
from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.dataset_readers import CorpusReader
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.predictors import SrlPredictor
from tests import tiny

KITE = ["Ann", "bought", "a", "kite", "yesterday", "."]


@pytest.fixture(scope="module")
def make(archive):
    loaded = load_archive(archive)
    return lambda name=None, **options: Predictor.from_archive(loaded, name, extra_args=options)


@pytest.fixture(scope="module")
def predictor(make):
    return make()


def verbs(output):
    return [each["verb"] for each in output["verbs"]]


def test_the_output_extends_allennlps(predictor):
    output = predictor.predict("Ann bought a kite yesterday.")
    (verb,) = output["verbs"]
    assert output["words"] == KITE
    assert verb["description"] == "[ARG0: Ann] [V: bought] [ARG1: a kite] [ARGM-TMP: yesterday] ."
    assert verb["tags"] == ["B-ARG0", "B-V", "B-ARG1", "I-ARG1", "B-ARGM-TMP", "O"]
    assert (verb["index"], verb["lemma"], verb["roleset"]) == (1, "buy", "buy.01")
    assert verb["arguments"][2] == {
        "role": "ARGM-TMP",
        "text": "yesterday",
        "start": 4,
        "end": 4,
        "start_char": 18,
        "end_char": 27,
        "description": "time",
        "thematic_role": "time",
        "confidence": pytest.approx(0.9, abs=0.1),
    }
    assert verb["arguments"][0]["description"] == predictor._model.frames["buy.01"]["0"]


def test_a_late_predicate_in_long_input_is_labelled(predictor):
    output = predictor.predict("Ann bought " + "zxqvj " * 300 + "and Bo left.")
    late = output["verbs"][-1]
    assert len(output["words"]) == len(late["tags"]) == 306
    assert (late["index"], late["tags"][304]) == (304, "B-V")


def test_no_predicate_gives_the_words_and_no_frames(predictor):
    assert predictor.predict("What a day!") == {"words": ["What", "a", "day", "!"], "verbs": []}


def test_empty_inputs_keep_their_place(predictor):
    texts = ["Al ran.", "", "  ", "Bo ate."]
    outputs = predictor.predict_batch_json([{"sentence": text} for text in texts])
    assert list(map(verbs, outputs)) == [["ran"], [], [], ["ate"]]


@pytest.mark.parametrize(
    ("text", "option", "every", "shown"),
    [
        ("The soup is cold.", "auxiliaries", "is cold", "is cold"),
        ("The soup is cold.", "adjectives", "is cold", "is"),
        ("Did Al get paid?", "auxiliaries", "Did get paid", "paid"),
        ("Rome's destruction of Carthage shocked us.", "nouns", "destruction shocked", "shocked"),
    ],
)
def test_an_option_hides_a_kind_of_predicate(make, text, option, every, shown):
    assert verbs(make().predict(text)) == every.split()
    assert verbs(make(**{option: False}).predict(text)) == shown.split()


@pytest.mark.parametrize(
    ("words", "predicate"),
    [
        (["New York", "ca", "n't", "sleep"], 3),
        (["Al", "\u200b", "\u00ad", "ran", "🙂"], 3),
        (["猫", "吃", "鱼"], 1),
        (["", "x" * 5000, " "], 0),
    ],
)
@pytest.mark.parametrize("name", ["constrained_srl", "astar_srl", "gradient_srl"])
def test_given_words_come_back_unchanged_with_a_tag_each(make, name, words, predicate):
    output = make(name).predict_json({"words": words, "predicates": [predicate]})
    assert output["words"] == words
    assert [(each["index"], len(each["tags"])) for each in output["verbs"]] == [
        (predicate, len(words))
    ]


def test_offsets_slice_the_raw_text(predictor):
    text = "Al   saw\tAl."
    arguments = predictor.predict(text)["verbs"][0]["arguments"]
    assert [(each["start_char"], each["end_char"], each["text"]) for each in arguments] == [
        (0, 2, "Al"),
        (9, 11, "Al"),
    ]
    spaced = "Ann bought a \t kite yesterday."
    assert predictor.predict(spaced)["verbs"][0]["arguments"][1]["text"] == "a \t kite"


def test_any_batch_in_any_order_equals_one_call_a_sentence(predictor):
    sentences = [*read_corpus(tiny.SHORT), *read_corpus(tiny.ROOT / "sample" / "dev.jsonl")]
    records = [{"words": list(each.words)} for each in sentences]
    records += [each.without_labels().to_json() for each in sentences]
    random.Random(0).shuffle(records)
    for record, together in zip(records, predictor.predict_batch_json(records), strict=True):
        alone = predictor.predict_json(record)
        for argument in (each for verb in alone["verbs"] for each in verb["arguments"]):
            argument["confidence"] = pytest.approx(argument["confidence"], abs=0.0011)
        assert together == alone


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"words": "Al ran"}', "'words' must be a list"),
        ('{"words": ["Al"], "predicates": [3]}', "'predicates' has index 3"),
        ('{"words": ["Al"], "parse": "(S (NN Bo))"}', "'parse' has the leaf 'Bo'"),
    ],
)
def test_an_error_names_the_field_and_the_line(make, line, cause):
    predictor = make()
    predictor.load_line('{"sentence": "Al ran."}')
    with pytest.raises(InputError, match=f"line 2.*{cause}"):
        predictor.load_line(line)


def test_an_unseen_verb_gets_no_other_lemmas_roleset(predictor):
    record = {"sentence": "Surgeons ablated the tissue and sells it.", "predicates": [1, 5]}
    rolesets = [each["roleset"] for each in predictor.predict_json(record)["verbs"]]
    assert rolesets == [None, "sell.01"]  # only the frame files know `sell`


@pytest.mark.parametrize("name", ["constrained_srl", "astar_srl"])
def test_a_parse_binds_every_decoder_but_viterbi(make, name):
    record = {"words": KITE, "parse_spans": [[2, 4]]}

    def extents(predictor):
        arguments = predictor.predict_json(record)["verbs"][0]["arguments"]
        return [(each["start"], each["end"]) for each in arguments]

    assert (2, 3) not in extents(make(name, syntax_penalty="inf"))
    assert (2, 3) in extents(make(name, decoder="viterbi"))
    assert (2, 3) in extents(make(name, syntax_penalty=0))


def test_a_decoder_option_keeps_the_models_other_settings(archive):
    loaded = load_archive(archive, overrides={"model.decoder.argument_penalty": 1000})

    def arguments(**options):
        predictor = Predictor.from_archive(loaded, extra_args=options)
        return predictor.predict_tokenized(KITE)["verbs"][0]["arguments"]

    assert arguments() == arguments(syntax_penalty=5) == []
    assert arguments(argument_penalty=0) == arguments(decoder="exact") != []


@pytest.mark.parametrize("name", ["viterbi", "astar", "gradient"])
def test_the_predictor_decodes_as_the_archive_says(archive, name):
    loaded = load_archive(archive, overrides={"model.decoder": {"type": name}})
    assert Predictor.from_archive(loaded).pipeline.decoder is loaded.model.decoder
    if name == "astar":
        changed = Predictor.from_archive(loaded, extra_args={"max_states": 7}).pipeline.decoder
        assert (changed.registered_name, changed.max_states) == ("astar", 7)


def test_random_weights_give_valid_bio(bert, tmp_path):
    training = tiny.prepare(tiny.source(bert), tmp_path)
    torch.nn.init.normal_(training.model.tagger.output.weight)
    record = {"sentence": "Zbigniew unfollowed O'Shaughnessy.", "predicates": [0, 1, 2, 3]}
    output = SrlPredictor(training.model, CorpusReader(), decoder="viterbi").predict_json(record)
    taggings = [each["tags"] for each in output["verbs"]]
    assert any(set(tags) != {"O"} for tags in taggings)
    assert all(bio.to_tags(bio.to_spans(tags), 4) == tags for tags in taggings)


def test_roberta_tells_predicates_apart_and_encodes_once(tmp_path):
    roberta = tiny.save_transformer(tmp_path / "roberta", "roberta")
    model = tiny.prepare(tiny.source(roberta), tmp_path / "run").model.eval()
    encoded, tagged = [], []
    model.encoder.transformer.embeddings.register_forward_hook(
        lambda *call: encoded.append(call[2])
    )
    model.tagger.register_forward_hook(lambda *call: tagged.append(call[2].logits))
    sentence = Sentence(("Al", "tried", "to", "leave", "."), (Proposition(1), Proposition(3)))
    SrlPredictor(model, CorpusReader()).predict_json(sentence.to_json())
    assert [len(each) for each in encoded] == [1]
    assert not torch.allclose(*tagged[0][:2], atol=1e-3)
