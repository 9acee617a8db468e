"""The one path from sentences to results: predicates, rolesets, tag scores, decoder, meaning."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.results import Frame, Result, changed
from srl_plugins.core.sentence import Sentence
from srl_plugins.core.syntax import apply_span_rule
from srl_plugins.decoders.decoder import Decoded
from srl_plugins.formats.requests import Request
from srl_plugins.labelling.backend import Backend, Encoded
from srl_plugins.labelling.excerpts import excerpt_groups
from srl_plugins.labelling.frames_from_paths import to_frames
from srl_plugins.labelling.head_words import with_heads
from srl_plugins.labelling.meaning import completed_words, with_completion, with_meanings
from srl_plugins.labelling.own_word import rule_out_other_roles
from srl_plugins.labelling.predicates import (
    kind_names,
    with_context,
    with_predicates,
    with_rolesets,
)
from srl_plugins.languages import get_language
from srl_plugins.store.assets import Assets

# It takes what the backend's `score` gives.
Decode = Callable[[Any], list[Decoded]]


@dataclass
class Pipeline:
    backend: Backend
    decoder: Decode
    # These kinds are left out of the predicates that it finds.
    hidden: Collection[PredicateKind] = ()

    def label_requests(self, requests: Sequence[Request]) -> list[Result]:
        """With the model's parse-span rule, and with each result placed in any raw text."""
        rule = self.backend.span_rule
        results = self.label([apply_span_rule(request.sentence, rule) for request in requests])
        for at, request in enumerate(requests):
            results[at] = changed(results[at], text=request.text, source=request.source)
            if request.text and request.offsets:
                results[at] = results[at].placed_in(request.text, request.offsets)
        return self._with_lead_ins(results)

    def _with_lead_ins(self, results: list[Result]) -> list[Result]:
        """A list's item is labelled again, as one sentence with the words that lead into it."""
        language = get_language(self.backend.assets.language)
        found = {at: completed_words(result, language) for at, result in enumerate(results)}
        items = {at: completion for at, completion in found.items() if completion}
        wholes = self.label([Sentence(completion.result.words) for completion in items.values()])
        for (at, completion), whole in zip(items.items(), wholes, strict=True):
            whole = changed(whole, text=completion.result.text)
            results[at] = with_completion(results[at], completion._replace(result=whole))
        return results

    def label(self, sentences: Sequence[Sentence]) -> list[Result]:
        """One result a sentence, in order."""
        results = [Result(sentence.words, ()) for sentence in sentences]
        wanted = [
            at
            for at, sentence in enumerate(sentences)
            if sentence.words and sentence.propositions != ()
        ]
        for batch in self.backend.batches([sentences[at] for at in wanted]):
            bare = [sentences[wanted[index]].without_labels() for index in batch]
            for index, result in zip(batch, self._label_batch(bare), strict=True):
                results[wanted[index]] = result
        return results

    def _label_batch(self, sentences: Sequence[Sentence]) -> list[Result]:
        encoded, assets = self.backend.encode(sentences), self.backend.assets
        language, judge = get_language(assets.language), getattr(encoded, "judge", None)
        if judge is None:
            results = label_batch(encoded, sentences, self.decoder, assets, self.hidden)
            return with_meanings(results, language, None)
        # Whether an event happened rests on the predicates around it, be they shown or not.
        whole = with_context(sentences, encoded.predicate_probabilities())
        unneeded = {PredicateKind.AUXILIARY}.intersection(self.hidden)
        results = label_batch(encoded, whole, self.decoder, assets, unneeded)
        results = with_meanings(results, language, judge)
        hidden = {kind.name.lower() for kind in self.hidden}
        for at, (sentence, result) in enumerate(zip(sentences, results, strict=True)):
            if sentence.propositions is not None:
                results[at] = result.only(given.predicate for given in sentence.propositions)
            elif hidden:
                results[at] = result.only(
                    frame.index for frame in result.frames if frame.kind not in hidden
                )
        return results


def label_batch(
    encoded: Encoded,
    sentences: Sequence[Sentence],
    decoder: Decode,
    assets: Assets,
    hidden: Collection[PredicateKind] = (),
) -> list[Result]:
    # For each sentence that names no predicates, each word's probability of being one.
    chances: list[list[float] | None] = [None] * len(sentences)
    probabilities = None
    unnamed = [at for at, sentence in enumerate(sentences) if sentence.propositions is None]
    if unnamed or getattr(encoded, "finds_predicates", True):
        probabilities = encoded.predicate_probabilities()
        for at in unnamed:
            chances[at] = (1 - probabilities[at][:, PredicateKind.NONE]).tolist()
        sentences = with_predicates(sentences, probabilities, hidden)
    if (logits := encoded.roleset_logits(sentences)) is not None:
        sentences = with_rolesets(sentences, logits)
    kinds = kind_names(sentences, probabilities, get_language(assets.language))

    frames: list[dict[int, Frame]] = [{} for _ in sentences]
    heights = encoded.head_scores()
    for group in excerpt_groups(sentences, encoded.cells_a_call):
        scores = encoded.score(group)
        rule_out_other_roles(scores)
        offsets = [excerpt.offset for excerpt in group]
        likely = [chances[excerpt.source] for excerpt in group]
        found = to_frames(scores, decoder(scores), offsets, assets, likely)
        for owner, frame in zip(scores.owners, found, strict=True):
            at = group[owner].source
            frame = with_heads(frame, sentences[at].tree, None if heights is None else heights[at])
            frames[at][frame.index] = changed(frame, kind=kinds[at][frame.index])
    return [
        Result(
            sentence.words, tuple(found[given.predicate] for given in sentence.propositions or ())
        )
        for sentence, found in zip(sentences, frames, strict=True)
    ]
