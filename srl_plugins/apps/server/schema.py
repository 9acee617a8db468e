"""The answers, as models for the OpenAPI schema.

A key has the type of the field that it is written from. It is required if the barest record of its
kind has it. So only the words that describe a key are kept here.
"""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple, get_type_hints

from srl_plugins.core.documents import Source
from srl_plugins.core.entities import Mention
from srl_plugins.core.facts import Fact
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.meaning.views.frames import Argument, Frame
from srl_plugins.meaning.views.results import Result

_SOURCE = {
    "file": "The upload's name.",
    "row": "The text's place in `texts`, or the table's row, from 1.",
    "line": "The line on which the sentence or its row starts, from 1.",
    "id": "The `id` of an uploaded JSON record.",
    "kept": "The columns that `keep` names.",
    "sentence_start": "The sentence's offset in its text, in Unicode characters.",
    "page": "The page, from 1, in a document that has pages.",
    "section": "The nearest heading before the sentence.",
    "clause": "The clause's number, such as `5.5(b)`, in a document that numbers them.",
}
_NAMED = {
    f"{name}_name": f"The name of the entity that `{key}` refers to, if that is sure."
    for key, name in zip(
        ("subject", "object", "agent", "patient", "attributed_to"),
        ("subject", "object", "agent", "patient", "attributed"),
        strict=True,
    )
}
_PLACE = {
    "start_char": "Where it starts in `sentence`, in Unicode characters.",
    "end_char": "Where it ends: `sentence[start_char:end_char]` is its text.",
}
_MEANING = {
    "roleset": "The predicate's sense in PropBank, such as `sell.01`.",
    "stance": "To the writer, it is `asserted`, `reported`, `denied`, `supposed` or `asked`.",
    "stance_cue": "The word that keeps it from being asserted, such as `if` or `said`.",
    "negated": "The sentence negates it.",
    "modality": "`obligation`, `permission`, `possibility`, `ability` or `future`, if it has one.",
    "factuality": "From 0 to 1: that the writer presents it as having happened, or as holding.",
}
_ARGUMENT = {
    "role": "PropBank's name for the role, such as `ARG0` or `ARGM-TMP`.",
    "text": "Its words.",
    "start": "The index of its first word.",
    "end": "The index of its last word.",
    "head": "The index of its head word.",
    **_PLACE,
    "confidence": "From 0 to 1: that these words have this role.",
    "thematic_role": "The role in general terms, such as `agent`, `recipient` or `time`.",
    "description": "The role in this roleset's own words, such as `Seller`.",
}
_FRAME = {
    "verb": "The predicate's word, be it a verb, a noun or an adjective.",
    "description": "The sentence, with each role in brackets.",
    "tags": "For each word: `B-` and its role if it starts an argument, `I-` within one, or `O`.",
    "index": "The predicate's place in `words`, from 0.",
    "lemma": "The roleset's lemma, such as `sell`.",
    **_PLACE,
    "confidence": "From 0 to 1: that the word is a predicate.",
    "kind": "The predicate's part of speech.",
    "particle": "The verb's particle, such as `down` in `turned it down`.",
    **_MEANING,
    "parent": "The `index` of the nearest frame that holds this predicate in an argument.",
    "cues": "The indices of the words that negate it, or give it a modal or a condition.",
    "arguments": "Who or what takes part, and when, where and how.",
    "bound_hit": "From the `astar` decoder alone: its search was cut short.",
    "gradient_steps": "From the `gradient` decoder alone: how many steps it took.",
    "parse_broken": "From the `gradient` decoder alone: an argument is still no phrase.",
}
_MENTION = {
    "text": "Its words.",
    "start": "The index of its first word.",
    "end": "The index of its last word.",
    "head": "The index of its head word.",
    "entity": "A number that the mentions of one entity share, within a document.",
    "name": "The entity's fullest name so far, or else its first description.",
    "type": "`person`, `organization`, `place` or `other`.",
    "proper": "Whether `name` is a proper name.",
    "confidence": "From 0 to 1: that the words refer to that entity.",
    **_PLACE,
}
_TREE = {
    "parents": "The index of each word's parent, or -1 for the root.",
    "relations": "Each word's relation to its parent, with spaces between them.",
    "tags": "Each word's part of speech, with spaces between them.",
    "features": "Each word's features, such as `Number=Sing`, with spaces between the words'.",
}
_PREDICTION = {"words": "The sentence's words.", "verbs": "A frame for each predicate."}
_SENTENCE = {
    **_SOURCE,
    "lead_in": "For a list's item, the words that lead into the list.",
    "document_date": "The day on which its document was written, in ISO 8601.",
    "quoted_from": "In a message that a mail quotes: its sender, or an empty string if unknown.",
    "sentence": "The sentence as it stands in its text.",
    **_PREDICTION,
    "language": "The code of its language, if that is not English.",
    "paragraph": "Its paragraph's number in its document, from 1.",
    "sentence_number": "Its own number in its document, from 1.",
    "mentions": "The words that refer to an entity, if the model links them.",
    "tree": "The dependency tree that the facts were made with.",
    "context": "What else `read_results` needs to make the same facts. Its keys may change.",
}
_FACT = {
    **_SOURCE,
    "sentence": "The sentence that states it.",
    "subject": "As the sentence words it, such as `The van`.",
    "relation": "As the sentence words it, such as `was sold to`.",
    "object": "As the sentence words it, such as `Bo`.",
    "modifiers": "Every other argument, in order.",
    **_MEANING,
    "agent": "Who acts, in either voice.",
    "patient": "What is acted on, in either voice.",
    "time": "The modifiers that say when.",
    "location": "The modifiers that say where.",
    "condition": "What it depends on, from `if`, `unless` or the like.",
    "attributed_to": "Who says, claims or denies it, if not the writer.",
    "norm": "`duty`, `ban` or `right`, if it sets one.",
    "date": "The year, month or day that its words and the document's date fix, in ISO 8601.",
    **_NAMED,
    **{f"{key}_confidence": f"From 0 to 1: that `{key}` is right." for key in _NAMED},
    "party": "Whom its `norm` binds or entitles, by name where there is one.",
    "statement": "The fact as one sentence that can stand alone, if it can be worded as one.",
    "confidence": "From 0 to 1: that the fact is rightly extracted.",
    "predicate_index": "Its frame's `index`. A fact from an apposition has no frame.",
}
_LABELLED = {
    "sentences": "As `srl label` writes them.",
    "facts": "As `srl label --rows facts` writes them.",
    "warnings": "What was passed over in a document, such as a page with no text.",
}
_HEALTH = {
    "model": "The model's name.",
    "language": "The code of the model's language, or `mul` if it knows many.",
    "version": "The version of srl_plugins.",
}


class Answers(NamedTuple):
    results: Any
    prediction: Any
    health: Any
    error: Any


def _model(
    name: str, keys: dict[str, str], types: dict[str, Any], required: Collection[str] | None = None
) -> Any:
    from pydantic import Field, create_model

    def described(key: str) -> Any:
        if required is None or key in required:
            return Field(description=keys.get(key))
        # A factory keeps a default out of the schema: the key is absent, and not null.
        return Field(default_factory=type(None), description=keys[key])

    fields: dict[str, Any] = {key: (types[key], described(key)) for key in keys}
    return create_model(name, **fields)


def _list(item: Any) -> Any:
    return list[item]


def answers() -> Answers:
    barest = Frame("", 0, None, (Argument("", "", 0, 0, 1.0),), ()).to_json()
    argument = _model("Argument", _ARGUMENT, get_type_hints(Argument), barest["arguments"][0])

    kinds: Any = Literal[tuple(kind.name.lower() for kind in PredicateKind if kind)]
    types = get_type_hints(Frame) | {"arguments": _list(argument), "kind": kinds | None}
    types |= {"description": str, "tags": list[str], "lemma": str | None}
    frame = _model(
        "Frame",
        _FRAME,
        types | {"bound_hit": bool, "gradient_steps": int, "parse_broken": bool},
        barest,
    )

    tree = _model("Tree", _TREE, dict.fromkeys(_TREE, str) | {"parents": list[int]}, ("parents",))
    mention = _model("Mention", _MENTION, get_type_hints(Mention), _MENTION.keys() - _PLACE)
    types = get_type_hints(Source) | {"words": list[str], "verbs": _list(frame), "tree": tree}
    types |= {"sentence": str, "language": str, "context": dict[str, Any]}
    types["mentions"] = _list(mention)
    sentence = _model("Sentence", _SENTENCE, types, Result((), ()).to_records()[0])
    prediction = _model("Prediction", _PREDICTION, types)
    fact = _model("Fact", _FACT, get_type_hints(Fact), Fact("", "").to_json())

    types = {"sentences": _list(sentence), "facts": _list(fact), "warnings": list[str]}
    labelled = _model("Labelled", _LABELLED, types, ("sentences", "facts"))
    error = _model("Error", {"error": "What is wrong, and what to do."}, {"error": str})
    listed = {"results": "One for each text, in order. A bad text has an error in its place."}
    results = _model("Results", listed, {"results": _list(labelled | error)})
    health = _model("Health", _HEALTH, dict.fromkeys(_HEALTH, str))
    return Answers(results, prediction, health, error)
