"""Scores a linking head on marked documents, and sets how far it is trusted."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from srl_plugins.core.annotation import Annotation
from srl_plugins.formats.corpora.coreference import Marked
from srl_plugins.labelling.marked import Matched
from srl_plugins.meaning.entities.candidates import NAME, PRONOUN
from srl_plugins.meaning.entities.linker import Found, Link, Linker, Proposal
from srl_plugins.meaning.entities.network import Network
from srl_plugins.meaning.entities.referents import Referent
from srl_plugins.meaning.entities.trust import UNCALIBRATED, Trust

# The links that are made must be so precise in nine of ten samples of the documents. One document's
# mistakes come together, so it is documents that are drawn.
PRECISION, _SAMPLES, _WORST_SHARE = 0.92, 200, 0.1
# No guess is taken that is less sure than this, however precise the others are.
_LEAST_CONFIDENCE = 0.75
_NEWTON_STEPS, _SHRINKING = 20, 1.0


class Outcome(NamedTuple):
    """One link that was made, or could have been. It is right if the mention that named its entity
    is of the same gold entity.
    """

    is_pronoun: bool
    proposal: Proposal
    is_taken: bool
    is_right: bool
    # Whether it gives a name or a description a proper name that is not its own words.
    is_renamed: bool = False


def links_of(
    network: Network, document: Sequence[Matched], language: str
) -> Iterator[tuple[Link, Marked | None]]:
    linker = Linker(language)
    for words, candidates, inputs, marks in document:
        states = network.states(inputs.astype(np.float32), candidates) if candidates else inputs
        found = Found(network, candidates, states)
        yield from zip(linker.link(Annotation(words, language=language), found), marks, strict=True)


def outcomes_of(network: Network, document: Sequence[Matched], language: str) -> Iterator[Outcome]:
    # The gold entity of the mention that named each entity, and whether that was a proper name.
    named: dict[Referent, tuple[int | None, bool]] = {}
    for link, mark in links_of(network, document, language):
        entity, kind = mark and mark.entity, link.candidate.kind
        if (proposal := link.proposal) and proposal.referent in named:
            is_right = entity is not None and named[proposal.referent][0] == entity
            is_renamed = kind != PRONOUN and proposal.referent.key not in (None, link.candidate.key)
            yield Outcome(kind == PRONOUN, proposal, link.is_taken, is_right, is_renamed)
        if (
            link.referent
            and kind != PRONOUN
            and (link.referent not in named or (kind == NAME and not named[link.referent][1]))
        ):
            named[link.referent] = entity, kind == NAME


def calibrated(network: Network, documents: Sequence[Sequence[Matched]], language: str) -> Network:
    """Returns it with its trust fitted. What is proposed depends on which links were made before,
    so the documents are linked twice.
    """
    for _ in range(2):
        found = [list(outcomes_of(network, document, language)) for document in documents]
        nouns, pronouns = (
            trust_from([[one for one in own if one.is_pronoun == kind] for own in found])
            for kind in (False, True)
        )
        network = replace(network, pronouns=pronouns, nouns=nouns)
    return network


def trust_from(documents: Sequence[Sequence[Outcome]]) -> Trust:
    """The threshold is the lowest at which the network's own links are precise enough."""
    trust = Trust(_weights([outcome for own in documents for outcome in own]), 2.0)
    guesses = sorted(
        (-trust.confidence(outcome.proposal.cues), number, outcome.is_right)
        for number, own in enumerate(documents)
        for outcome in own
        if not (outcome.proposal.rule or outcome.proposal.is_contested)
    )
    if not guesses:
        return trust
    doubts, numbers, right = map(np.array, zip(*guesses, strict=True))
    count = len(documents)
    drawn = np.random.default_rng(0).multinomial(count, [1 / count] * count, _SAMPLES)[:, numbers]
    margins = np.quantile((drawn * (right - PRECISION)).cumsum(1), _WORST_SHARE, axis=0)
    precise = (margins > 0).nonzero()[0]
    if not len(precise):
        return trust
    return trust._replace(threshold=max(float(-doubts[precise[-1]]), _LEAST_CONFIDENCE))


def _weights(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """By logistic regression. A cue that is seldom seen stays near its uncalibrated weight."""
    names = sorted({*UNCALIBRATED.weights, *(cue for one in outcomes for cue in one.proposal.cues)})
    rows = [[one.proposal.cues.get(name, 0.0) for name in names] for one in outcomes]
    inputs = np.array(rows).reshape(-1, len(names))
    right = np.array([one.is_right for one in outcomes])
    prior = np.array([UNCALIBRATED.weights.get(name, 0.0) for name in names])
    weights = np.zeros(len(names))
    for _ in range(_NEWTON_STEPS):
        fitted = (1 + np.tanh(inputs @ weights / 2)) / 2
        slope = inputs.T @ (fitted - right) + _SHRINKING * (weights - prior)
        curvature = (inputs.T * fitted * (1 - fitted)) @ inputs + _SHRINKING * np.eye(len(names))
        weights -= np.linalg.solve(curvature, slope)
    return dict(zip(names, weights.round(4).tolist(), strict=True))
