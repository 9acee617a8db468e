"""Brings the JSON lines that earlier releases saved to today's form.

Those of the first have roles alone. Those of the second also have negation, modality and
factuality, a rough tree in `syntax`, and a list's item with its lead-in in `completed`.
"""

from typing import Any

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.languages import get_language
from srl_plugins.meaning.facts.reading import describe

# A rough tag may end in one of these, as `VERB.Fin` does.
_FEATURES = {
    "Fin": "VerbForm=Fin",
    "Imp": "Mood=Imp|VerbForm=Fin",
    "Inf": "VerbForm=Inf",
    "Ger": "VerbForm=Ger",
    "Part": "Tense=Past|VerbForm=Part",
    "Plur": "Number=Plur",
}


def with_todays_keys(record: dict[str, Any]) -> dict[str, Any]:
    added: dict[str, Any] = {}
    if "syntax" in record:
        rough = record["syntax"]
        tags, _, endings = zip(*(tag.partition(".") for tag in rough["tags"].split()), strict=True)
        features = tuple(_FEATURES.get(ending, "_") for ending in endings)
        relations = tuple(rough["relations"].split())
        tree = DependencyTree(tuple(rough["parents"]), relations, tags, features)
        # Each word chose its parent alone. If that made no single tree, the roles stand in for it.
        if len(tree.depths) == len(tags) and len(tree.children[-1]) == 1:
            added["tree"] = tree.to_json()
    if "completed" in record:
        whole = record["completed"]
        places = range(len(whole["words"]))
        origins = [at - whole["shift"] if at >= whole["lent"] else None for at in places]
        added["context"] = {"restatements": [whole | {"origins": origins}]}
    return record | added


def add_meanings(annotation: Annotation, has_some: bool) -> None:
    """Gives each frame a stance. If the line `has_some` of the meaning, the frames keep that."""
    saved = [predicate.meaning for predicate in annotation.predicates]
    for predicate in annotation.predicates:
        is_auxiliary = predicate.roleset in get_language(annotation.language).auxiliary_rolesets
        predicate.kind = predicate.kind or ("auxiliary" if is_auxiliary else None)
    factualities = [predicate.factuality for predicate in annotation.predicates]
    describe(annotation)
    for predicate, meaning, factuality in zip(
        annotation.predicates, saved, factualities, strict=True
    ):
        if has_some:
            found, predicate.factuality = predicate.meaning, factuality
            predicate.meaning = meaning._replace(stance=found.stance, stance_cue=found.stance_cue)
