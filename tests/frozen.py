"""Labels text with stored trees and frames, so that the tests of the rules need no model.

All else is the product's: the splitting, the restatements, the rules and the views. To store what
a new test needs, run it once with `SRL_FREEZE=1`. That asks the ready model, and changes no line
that is there already, so a line may be corrected.
"""

import json
import os
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import srl_plugins
from srl_plugins.core.annotation import Annotation, Predicate, Role
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.sentence import Sentence, Span
from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.requests import from_document
from srl_plugins.labelling.pipeline import Pipeline
from srl_plugins.labelling.store.heads import Head
from srl_plugins.languages import get_language
from srl_plugins.meaning.facts.reading import describe
from srl_plugins.meaning.views.results import join_results

FOLDER = Path(__file__).parents[1] / "fixtures" / "facts"
ANALYSES = FOLDER / "analyses.jsonl"


def to_line(annotation):
    frames = [
        {
            "index": frame.index,
            "roleset": frame.roleset,
            "kind": frame.kind,
            "confidence": round(frame.confidence, 2),
            "verb": [list(span) for span in frame.spans if span.role in ("V", "C-V")],
            "roles": [[*role[:3], round(role.confidence, 2)] for role in frame.arguments],
        }
        for frame in annotation.predicates
    ]
    return {"words": " ".join(annotation.words), **annotation.tree.to_json(), "frames": frames}


def fill(annotation, line):
    annotation.tree = DependencyTree.from_json(line, len(annotation.words))
    for frame in line["frames"]:
        roles = tuple(Role(*role) for role in frame["roles"])
        spans = {Span(*span[:3]) for span in (*frame["verb"], *roles)}
        spans = tuple(sorted(spans, key=lambda span: span.start))
        annotation.predicates.append(
            Predicate(
                frame["index"], frame["roleset"], roles, spans, frame["confidence"], frame["kind"]
            )
        )


@cache
def stored():
    lines = map(json.loads, ANALYSES.read_text("utf-8").splitlines())
    return {line["words"]: line for line in lines}


@cache
def _model(name):
    return srl_plugins.load(name).pipeline


def _freeze(words, language):
    assert os.environ.get("SRL_FREEZE"), f"run once with SRL_FREEZE=1 to store: {' '.join(words)}"
    annotation = Annotation(words, language=language)
    model = _model("en" if language == "en" else "xx")
    model._run_steps([Sentence(words)], [annotation], {Head.PARSER, Head.PREDICATES})
    line = stored()[" ".join(words)] = to_line(annotation)
    with ANALYSES.open("a", encoding="utf-8") as file:
        print(json.dumps(line, ensure_ascii=False, separators=(",", ":")), file=file)
    return line


class _Replay(Pipeline):
    def _run_steps(self, sentences, annotations, heads):
        for annotation in annotations:
            line = stored().get(" ".join(annotation.words))
            fill(annotation, line or _freeze(annotation.words, annotation.language))
            describe(annotation)


def label(text, language="en"):
    """Returns the result for a text, or for a document that is split already."""
    if isinstance(text, str):
        text = split_document(text, language=get_language(language))
    assets = SimpleNamespace(language=language)
    backend = SimpleNamespace(assets=assets, span_rule="phrases", heads=frozenset())
    requests = [request.trimmed() for request in from_document(text)]
    return join_results(_Replay(backend, None).label_requests(requests), text.text)
