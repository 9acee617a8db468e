"""The one path from sentences to results: predicates, rolesets, tag scores, decoder, frames."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.results import Frame, Result
from srl_plugins.core.sentence import Sentence
from srl_plugins.core.syntax import apply_span_rule
from srl_plugins.decoders.decoder import Decoded
from srl_plugins.formats.requests import Request
from srl_plugins.labelling.backend import Backend, Encoded
from srl_plugins.labelling.excerpts import excerpt_groups
from srl_plugins.labelling.frames_from_paths import to_frames
from srl_plugins.labelling.head_words import with_heads
from srl_plugins.labelling.own_word import rule_out_other_roles
from srl_plugins.labelling.predicates import with_predicates, with_rolesets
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
        results = self.label([apply_span_rule(each.sentence, rule) for each in requests])
        for at, each in enumerate(requests):
            results[at] = Result(results[at].words, results[at].frames, each.text, each.source)
            if each.text and each.offsets:
                results[at] = results[at].placed_in(each.text, each.offsets)
        return results

    def label(self, sentences: Sequence[Sentence]) -> list[Result]:
        """One result a sentence, in order."""
        results = [Result(sentence.words, ()) for sentence in sentences]
        wanted = [at for at, each in enumerate(sentences) if each.words and each.propositions != ()]
        for batch in self.backend.batches([sentences[at] for at in wanted]):
            own = [sentences[wanted[index]].without_labels() for index in batch]
            encoded = self.backend.encode(own)
            labelled = label_batch(encoded, own, self.decoder, self.backend.assets, self.hidden)
            for index, result in zip(batch, labelled, strict=True):
                results[wanted[index]] = result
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
    if any(each.propositions is None for each in sentences):
        probabilities = encoded.predicate_probabilities()
        for at, each in enumerate(sentences):
            if each.propositions is None:
                chances[at] = (1 - probabilities[at][:, PredicateKind.NONE]).tolist()
        sentences = with_predicates(sentences, probabilities, hidden)
    if (logits := encoded.roleset_logits(sentences)) is not None:
        sentences = with_rolesets(sentences, logits)

    frames: list[dict[int, Frame]] = [{} for _ in sentences]
    heights = encoded.head_scores()
    for group in excerpt_groups(sentences, encoded.cells_a_call):
        scores = encoded.score(group)
        rule_out_other_roles(scores)
        offsets = [each.offset for each in group]
        own = [chances[each.source] for each in group]
        found = to_frames(scores, decoder(scores), offsets, assets, own)
        for owner, frame in zip(scores.owners, found, strict=True):
            at = group[owner].source
            own_heights = None if heights is None else heights[at]
            frames[at][frame.index] = with_heads(frame, sentences[at].tree, own_heights)
    return [
        Result(each.words, tuple(found[given.predicate] for given in each.propositions or ()))
        for each, found in zip(sentences, frames, strict=True)
    ]
