"""What the roleset head reads of each candidate, for both backends."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from srl_plugins.core.rolesets import IRREGULAR, PARTICLE_REACH, Candidate, Particle
from srl_plugins.core.sentence import Sentence
from srl_plugins.languages import Language
from srl_plugins.languages.lexicon import Lexicon

# Senses from this number up share a vector with those that have no number, such as `take.LV`.
_SENSES = 8
TRAITS = _SENSES + len(Particle) + IRREGULAR + 1


class Candidates(NamedTuple):
    """`names` has a list for each proposition. The arrays have a row for each name in them."""

    names: list[list[str]]
    # The candidate's sentence, its predicate, and its particle or −1.
    owners: np.ndarray
    predicates: np.ndarray
    particles: np.ndarray
    # Its roleset's number, which is 0 if training never had it.
    rolesets: np.ndarray
    # (candidates, 3): its sense, whether its particle follows, and the word's ending
    traits: np.ndarray


class RolesetFeatures:
    def __init__(
        self,
        aliases: Mapping[str, Sequence[str]],
        seen: Sequence[tuple[str, str]],
        read_particles: bool,
        language: Language,
    ) -> None:
        """`seen` pairs lower-case training words with their rolesets."""
        self.seen = seen
        reach = PARTICLE_REACH * (2 if read_particles else 1)
        self._lexicon = Lexicon(aliases, seen, language.irregular_forms(), reach, language)
        names = dict.fromkeys(roleset for _, roleset in seen)
        self.numbers = {roleset: number for number, roleset in enumerate(names, 1)}
        self._cached_features = lru_cache(maxsize=20_000)(self._features)

    def _features(self, found: tuple[Candidate, ...]) -> np.ndarray:
        """(candidates, 4): each one's number, and its traits."""
        rows = []
        for roleset, ending, particle, _ in found:
            sense = roleset.rpartition(".")[2]
            shared = int(sense) if sense.isdecimal() and int(sense) < _SENSES else 0
            traits = shared, _SENSES + particle, _SENSES + len(Particle) + ending
            rows.append((self.numbers.get(roleset, 0), *traits))
        return np.array(rows, np.int64).reshape(-1, 4)

    def candidates(self, sentences: Sequence[Sentence]) -> Candidates:
        names, places, particles, features = [], [], [], [self._features(())]
        for owner, sentence in enumerate(sentences):
            words = sentence.words
            for proposition in sentence.propositions or ():
                at = proposition.predicate
                lemma = sentence.lemmas[at] if sentence.lemmas else None
                found = self._lexicon.candidates(words, at, lemma)
                names.append([each.roleset for each in found])
                places.append((owner, at))
                particles += [_particle(words, at, each) if each.particle else -1 for each in found]
                features.append(self._cached_features(found))
        table, counts = np.concatenate(features), np.array(list(map(len, names)), np.int64)
        owners, predicates = np.array(places, np.int64).reshape(-1, 2).repeat(counts, 0).T
        return Candidates(
            names, owners, predicates, np.array(particles, np.int64), table[:, 0], table[:, 1:]
        )


def _particle(words: Sequence[str], predicate: int, candidate: Candidate) -> int:
    later = range(predicate + 1, len(words))
    return next(at for at in later if words[at].lower() == candidate.particle_word)
