"""The one path from sentences to results, whichever backend runs the weights."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.sentence import Sentence
from srl_plugins.core.syntax import apply_span_rule
from srl_plugins.formats.requests import Request
from srl_plugins.labelling.backend import Backend
from srl_plugins.labelling.discourse import Discourse
from srl_plugins.labelling.roles import Decode
from srl_plugins.labelling.steps import Batch, steps_for
from srl_plugins.labelling.store.heads import Head
from srl_plugins.languages import MANY
from srl_plugins.languages.finding import find_language
from srl_plugins.meaning.facts.document.restating import restatements
from srl_plugins.meaning.views.results import Result


@dataclass
class Pipeline:
    backend: Backend
    decoder: Decode
    # These kinds are left out of the predicates that it shows.
    hidden: Collection[PredicateKind] = ()
    # The code of all the text's language, if the model knows many and the user named one.
    language: str | None = None

    def label(self, sentences: Sequence[Sentence]) -> list[Result]:
        """One result a sentence, in order. Each is a document of its own, with its parse as
        it is.
        """
        annotations = [Annotation(sentence.words) for sentence in sentences]
        return _results(self._fill(sentences, annotations), 0.0)

    def label_requests(self, requests: Sequence[Request], least: float = 0.0) -> list[Result]:
        """The requests hold whole documents. What is less sure than `least` is not shown."""
        return _results(self.annotate(requests), least)

    def annotate(self, requests: Sequence[Request]) -> list[Annotation]:
        """Runs the steps that see one sentence at a time. A `Discourse` does the rest."""
        rule = self.backend.span_rule
        sentences = [apply_span_rule(request.sentence, rule) for request in requests]
        annotations = [
            Annotation(request.sentence.words, request.text, request.offsets, request.source)
            for request in requests
        ]
        return self._fill(sentences, annotations)

    def _fill(
        self, sentences: Sequence[Sentence], annotations: list[Annotation]
    ) -> list[Annotation]:
        for annotation in annotations:
            annotation.language = self._language_of(annotation)
        self._run_steps(sentences, annotations, self.backend.heads)
        for annotation in annotations:
            annotation.restatements = (
                restatements(annotation) if annotation.predicates or annotation.tree else ()
            )
        restated = [one.annotation for found in annotations for one in found.restatements]
        again = [Sentence(annotation.words) for annotation in restated]
        self._run_steps(again, restated, self.backend.heads - {Head.LINKING})
        return annotations

    def _language_of(self, annotation: Annotation) -> str:
        """Words that came split already have had no language found for them."""
        if (own := self.backend.assets.language) != MANY.code:
            return own
        known = annotation.source.language or self.language
        return known or find_language(" ".join(annotation.words)).code

    def _run_steps(
        self, sentences: Sequence[Sentence], annotations: list[Annotation], heads: Collection[Head]
    ) -> None:
        wanted = [
            at
            for at, sentence in enumerate(sentences)
            if sentence.words and sentence.propositions != ()
        ]
        steps = steps_for(heads)
        for indices in self.backend.batches([sentences[at] for at in wanted]):
            bare = [sentences[wanted[index]].without_labels() for index in indices]
            filled = [annotations[wanted[index]] for index in indices]
            encoded = self.backend.encode(bare)
            batch = Batch(self.backend, self.decoder, self.hidden, bare, encoded, filled)
            for step in steps:
                step.run(batch)


def _results(annotations: Sequence[Annotation], least: float) -> list[Result]:
    discourse = Discourse()
    return [Result.of(done, least) for done in discourse.add(annotations) + discourse.close()]
