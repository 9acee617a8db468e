"""Scores a linking head on marked documents, and sets how far it is trusted."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from srl_plugins.core.annotation import Annotation
from srl_plugins.formats.corpora.coreference import Marked
from srl_plugins.labelling.marked import Matched
from srl_plugins.labelling.store.calibration import fit_scaling
from srl_plugins.meaning.entities.candidates import NAME, PRONOUN
from srl_plugins.meaning.entities.linker import Found, Link, Linker
from srl_plugins.meaning.entities.names import Referent
from srl_plugins.meaning.entities.network import Network, Trust

# By default a name is given where nine in ten are right. This leaves a margin for other text.
PRECISION = 0.91


class Outcome(NamedTuple):
    """One link that was made, or could have been. It is right if the mention that named its entity
    is of the same gold entity.
    """

    is_pronoun: bool
    is_guess: bool
    probability: float
    is_right: bool


def links_of(
    network: Network, document: Sequence[Matched], language: str
) -> Iterator[tuple[Link, Marked | None]]:
    linker = Linker(language)
    for words, candidates, inputs, marks in document:
        states = network.states(inputs.astype(np.float32), candidates) if candidates else inputs
        links = linker.add(Annotation(words, language=language), Found(network, candidates, states))
        yield from zip(links, marks, strict=True)


def outcomes_of(network: Network, document: Sequence[Matched], language: str) -> Iterator[Outcome]:
    # The gold entity of the mention that named each entity, and whether that was a proper name.
    named: dict[Referent, tuple[int | None, bool]] = {}
    for link, mark in links_of(network, document, language):
        entity, kind = mark and mark.entity, link.candidate.kind
        referent, probability = link.guess or (link.referent, 1.0)
        if referent in named:
            is_right = entity is not None and named[referent][0] == entity
            yield Outcome(kind == PRONOUN, link.guess is not None, probability, is_right)
        if (
            link.referent
            and kind != PRONOUN
            and (link.referent not in named or (kind == NAME and not named[link.referent][1]))
        ):
            named[link.referent] = entity, kind == NAME


def trust_from(outcomes: Sequence[Outcome]) -> Trust:
    """The threshold is the lowest at which the network's own links are precise enough."""
    guesses = sorted((one for one in outcomes if one.is_guess), key=lambda one: -one.probability)
    right = [guess.is_right for guess in guesses]
    precise = (np.cumsum(right) >= PRECISION * np.arange(1, len(right) + 1)).nonzero()[0]
    threshold = guesses[precise[-1]].probability if len(precise) else 2.0
    return Trust(
        fit_scaling([guess.probability for guess in guesses] or [0.5], right or [False]), threshold
    )
