"""The ready model, as it ships."""

import json

import pytest
import spacy
from allennlp.predictors import Predictor

import srl_plugins
from srl_plugins.apps.commands.main import main
from srl_plugins.core.evaluation.scoring import Scorer
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.labelling.store import assembly, ready
from srl_plugins.workshop.recipes import multilingual
from srl_plugins.workshop.recipes.english import RECIPES
from tests import tiny
from tests.faults import known_fault, wrong_on
from tests.hub import fetch


def roles(frame):
    return {each.role: each.text for each in frame.arguments}


def frame_of(english, text, verb):
    (frame,) = [each for each in english.label(text).frames if each.verb == verb]
    return frame


def sample_f1(labeller):
    gold, scorer = list(read_corpus(tiny.ROOT / "sample" / "dev.jsonl")), Scorer()
    given = [Sentence(each.words, each.propositions) for each in gold]
    for sentence, result in zip(gold, labeller.label_sentences(given), strict=True):
        scorer.add(sentence, result.to_sentence())
    return scorer.overall().scores()["f1"]


def test_it_scores_well_on_the_sample_which_it_never_saw(english):
    assert sample_f1(english) > 90


@pytest.mark.parametrize("name", ready.NAMES)
def test_the_package_holds_what_it_says_and_none_of_propbanks_words(name):
    folder = ready.bundle_folder(name)
    source = json.loads((folder / assembly.SOURCE).read_text())
    assert all(
        assembly.sha256(folder / file) == source["sha256"][file] for file in assembly.OWN_FILES
    )
    frames = json.loads((folder / "lexicon.json").read_text())["frames"]
    assert {each for own in frames.values() for each in own.values()} <= {""}
    assert bool(frames) == (name != ready.MULTILINGUAL)


@pytest.mark.parametrize("name", ready.NAMES)
def test_a_model_has_the_encoder_of_its_recipe(name):
    recipes = RECIPES | {ready.MULTILINGUAL: multilingual.RECIPE}
    assert assembly.read_source(ready.bundle_folder(name))["repository"] == recipes[name].encoder


def test_the_models_leave_the_wheel_under_100_megabytes():
    assert sum(file.stat().st_size for file in ready.BUNDLED.parent.glob("*/*")) <= 95_000_000


@pytest.mark.parametrize("name", [ready.FAST, ready.LARGE])
def test_the_other_models_label_and_judge(english, name):
    fetch(name)
    labeller = srl_plugins.load(name)
    assert sample_f1(labeller) > 88
    done, undone = labeller.label("Kim sold the van. Lee did not buy it.").facts
    assert (done.agent, undone.agent) == ("Kim", "Lee")
    assert done.factuality > 0.5 > undone.factuality


@pytest.mark.parametrize(
    ("text", "verb", "wanted"),
    [
        ("Al co-founded the firm.", "co-founded", {"ARG0": "Al", "ARG1": "the firm"}),
        ("Bo re-elected Al.", "re-elected", {"ARG0": "Bo", "ARG1": "Al"}),
        ("Al e-mailed Bo.", "e-mailed", {"ARG0": "Al"}),
        ("The window was broken.", "broken", {"ARG1": "The window"}),
        known_fault("Omar tried the boots on.", "tried", {"ARG1": "the boots"}),
        ("The parcel was opened after some hours by Lena.", "opened", {"ARG0": "by Lena"}),
        ("Kim sold her van.", "sold", {"ARG1": "her van"}),
        ("She showed her work.", "showed", {"ARG1": "her work"}),
        ("Tom gave her flowers.", "gave", {"ARG2": "her", "ARG1": "flowers"}),
        ("The thief was arrested.", "arrested", {"ARG1": "The thief"}),
        ("The letter was signed.", "signed", {"ARG1": "The letter"}),
        ("Mayor resigns after audit finds fraud", "resigns", {"ARG0": "Mayor"}),
        ("Mayor resigns after audit finds fraud", "finds", {"ARG1": "fraud"}),
        ("Al saved money to buy a boat.", "saved", {"ARGM-PRP": "to buy a boat"}),
    ],
)
def test_hard_sentences(english, text, verb, wanted):
    assert wanted.items() <= roles(frame_of(english, text, verb)).items()


@pytest.mark.parametrize(
    ("text", "verb", "lemma"),
    [
        ("Al turned the offer down.", "turned", "turn_down"),
        ("Bo picked the kids up.", "picked", "pick_up"),
        ("Kim forsook the city.", "forsook", "forsake"),
    ],
)
def test_particles_and_irregular_forms_get_their_rolesets(english, text, verb, lemma):
    (frame,) = english.label({"sentence": text, "predicates": [1]}).frames
    assert (frame.verb, frame.lemma) == (verb, lemma)


@pytest.mark.parametrize(
    ("text", "verb", "lemma"),
    [
        ("Lena organised the trip.", "organised", "organize"),
        ("Critics criticised it.", "criticised", "criticize"),
        ("Mia apologised.", "apologised", "apologize"),
        ("They analysed the soil.", "analysed", "analyze"),
        ("Omar kicked a box.", "kicked", "kick"),
        ("Omar picked B.", "picked", "pick"),
        ("Mia gave a talk.", "gave", "give"),
        ("Mia looked sad.", "looked", "look"),
    ],
)
def test_a_roleset_fits_the_words_that_are_there(english, text, verb, lemma):
    assert frame_of(english, text, verb).roleset.rpartition(".")[0] == lemma


def test_a_frame_shows_its_particle(english):
    assert frame_of(english, "Bo picked the kids up.", "picked").particle == "up"


@wrong_on("Omar tried the boots on.")
def test_a_frame_shows_a_rarer_particle(english):
    assert "[C-V: on]" in frame_of(english, "Omar tried the boots on.", "tried").description


@wrong_on("What'd Lena buy?")
def test_a_contracted_did_is_no_modal(english):
    frame = frame_of(english, "What'd Lena buy?", "buy")
    assert "ARGM-MOD" not in roles(frame) and frame.modality is None


@wrong_on("The decision was made in Lyon.")
def test_a_light_verb_or_its_noun_has_the_place(english):
    frames = english.label("The decision was made in Lyon.").frames
    assert "in Lyon" in [roles(frame).get("ARGM-LOC") for frame in frames]


@pytest.mark.parametrize(
    ("text", "verb", "words", "wanted"),
    [
        ("Ann wants a van.", "wants", "a van", "theme"),
        ("The box contains apples.", "contains", "apples", "theme"),
        ("Al came from Paris.", "came", "from Paris", "source"),
    ],
)
def test_a_thematic_role_is_that_of_one_class(english, text, verb, words, wanted):
    found = {each.text: each.thematic_role for each in frame_of(english, text, verb).arguments}
    assert found[words] == wanted


@pytest.mark.parametrize("text", ["I've left.", "Al didn't go."])
def test_curly_apostrophes_change_nothing(english, text):
    straight, curly = english.label([text, text.replace("'", "’")])
    assert straight.to_sentence().propositions == curly.to_sentence().propositions != ()


def test_thematic_roles_are_plain_words(english):
    frame = frame_of(english, "Kim gave the keys to Lee yesterday.", "gave")
    assert [each.thematic_role for each in frame.arguments] == [
        "agent",
        "theme",
        "recipient",
        "time",
    ]


def test_spacy_and_allennlp_use_it_too(english, tmp_path):
    text = "Kim gave the keys to Lee."
    nlp = spacy.blank("en")
    nlp.add_pipe("srl")
    assert main(["archive", "en", str(tmp_path / "en.tar.gz")]) == 0
    (verb,) = Predictor.from_path(tmp_path / "en.tar.gz").predict(text)["verbs"]
    wanted = roles(frame_of(english, text, "gave"))
    doc = nlp(text)
    assert {span.label_: span.text for span in doc._.frames[0]} == wanted
    assert {each["role"]: each["text"] for each in verb["arguments"]} == wanted


def test_training_goes_on_from_it(english, train, tmp_path):
    """A user's copy of the configs may name the transformer of an earlier release."""
    settings = f"""{{
      train:: '{tiny.SHORT}', dev:: self.train, start_from:: 'en', epochs:: 2,
      transformer:: 'an-earlier-one',
      model+: {{ encoder+: {{ overrides+: {{ num_hidden_layers: 2 }} }} }},
      trainer+: {{ checkpointer: {{ save_completed_epochs: false }} }},
    }}"""
    tuned = srl_plugins.load(train(tiny.imported("srl.libsonnet") + settings, tmp_path / "run"))
    assert sample_f1(tuned) > 85
    assert frame_of(tuned, "Kim painted the fence.", "painted").arguments[0].thematic_role
