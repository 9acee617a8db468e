"""The step that labels roles: predicates, rolesets, tag scores, the decoder and confidences."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import Any

import numpy as np

from srl_plugins.core.annotation import Predicate, Role
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.frames import describe_role
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.roles import arguments
from srl_plugins.core.sentence import Sentence, Span
from srl_plugins.core.thematic import thematic_role
from srl_plugins.decoders.constraint import build_constraints
from srl_plugins.decoders.decoder import Decoded
from srl_plugins.labelling.backend import Encoded
from srl_plugins.labelling.excerpts import excerpt_groups
from srl_plugins.labelling.own_word import rule_out_other_roles, with_verb
from srl_plugins.labelling.possessives import keep_with_nouns
from srl_plugins.labelling.predicates import with_predicates, with_rolesets
from srl_plugins.labelling.store.assets import Assets

# It takes what the backend's `score` gives.
Decode = Callable[[Any], list[Decoded]]
_KINDS = [kind.name.lower() for kind in PredicateKind]


def label_batch(
    encoded: Encoded,
    sentences: Sequence[Sentence],
    decoder: Decode,
    assets: Assets,
    hidden: Collection[PredicateKind] = (),
    probabilities: Sequence[np.ndarray] = (),
    trees: Sequence[DependencyTree | None] = (),
) -> list[list[Predicate]]:
    """Returns each sentence's predicates: those that it names, or else those that are found.
    `trees` are those of the model's own parser.
    """
    probabilities = probabilities or encoded.predicate_probabilities()
    calibration, constraints = assets.calibration, build_constraints(assets.constraints)
    is_named = [sentence.propositions is not None for sentence in sentences]
    sentences = with_predicates(sentences, probabilities, hidden)
    if (logits := encoded.roleset_logits(sentences)) is not None:
        sentences = with_rolesets(sentences, logits)
    heights = encoded.head_scores()

    found: list[dict[int, Predicate]] = [{} for _ in sentences]
    for group in excerpt_groups(sentences, encoded.cells_a_call):
        scores = encoded.score(group)
        scores.constraints = constraints
        rule_out_other_roles(scores)
        if trees:
            own = [trees[excerpt.source] for excerpt in group]
            keep_with_nouns(scores, own, [excerpt.offset for excerpt in group])
        decoded, rows = decoder(scores), scores.arrays()
        index = rows.tag_set.index
        for row, (proposition, best) in enumerate(zip(rows.propositions, decoded, strict=True)):
            at, offset, excerpt = group[rows.owners[row]]
            word, roleset, tree = (
                proposition.predicate + offset,
                proposition.roleset,
                sentences[at].tree,
            )
            chances, sure = probabilities[at][word].tolist(), 1.0
            if not is_named[at]:
                sure = 1 - chances[PredicateKind.NONE]
                sure = calibration.predicates(sure) if calibration else sure
            log_probs = rows.log_probs[row, : len(excerpt.words)]
            spans, roles = with_verb(rows.tag_set.decode(best.path), proposition.predicate), []
            for role, start, end in arguments(spans):
                confidence = _probability(
                    log_probs, index[f"B-{role}"], index[f"I-{role}"], start, end
                )
                confidence = sure * calibration.arguments(confidence) if calibration else confidence
                start, end, head = start + offset, end + offset, None
                if tree is not None:
                    head = tree.head_of(start, end)
                elif heights is not None:
                    head = (
                        start + int(heights[at][start : end + 1].argmax()) if end > start else start
                    )
                described = describe_role(role, roleset, rows.frames)
                thematic = thematic_role(role, roleset, assets.thematic_roles)
                roles.append(
                    Role(role, start, end, round(confidence, 3), head, described, thematic)
                )
            if offset:
                spans = tuple(
                    Span(role, start + offset, end + offset) for role, start, end in spans
                )
            kind = _KINDS[chances.index(max(chances[1:]), 1)]
            found[at][word] = Predicate(
                word, roleset, tuple(roles), spans, round(sure, 3), kind, best.notes
            )
    return [
        [predicates[given.predicate] for given in sentence.propositions or ()]
        for sentence, predicates in zip(sentences, found, strict=True)
    ]


def _probability(log_probs: np.ndarray, begin: int, inside: int, start: int, end: int) -> float:
    """The tagger's probability that the span opens at `start`, goes on, and stops at `end`."""
    insides = log_probs[start + 1 : end + 2, inside].tolist()
    stops = 1 - math.exp(insides.pop()) if end + 1 < len(log_probs) else 1
    return math.exp(log_probs.item(start, begin) + sum(insides)) * stops
