"""Rolesets, and what tells one candidate for a word from another."""

from enum import IntEnum
from typing import NamedTuple

# A language may list so many endings.
IRREGULAR = 16
PARTICLE_REACH = 5


class Particle(IntEnum):
    NONE = 0
    NEXT = 1
    LATER = 2


class Candidate(NamedTuple):
    """`ending` indexes the language's endings, or is `IRREGULAR`."""

    roleset: str
    ending: int
    particle: Particle
    particle_word: str = ""


def lemma_of(roleset: str) -> str:
    return roleset.rpartition(".")[0] or roleset
