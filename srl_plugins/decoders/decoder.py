"""The base of every decoder."""

import inspect
import math
from dataclasses import dataclass, field
from typing import Any, Union

from allennlp.common import Registrable
from allennlp.common.checks import ConfigurationError

from srl_plugins.modules.tag_scores import TagScores

# Jsonnet has no infinity, so a config writes "inf".
Penalty = Union[float, str]


def to_penalty(name: str, value: Penalty) -> float:
    if value == "inf":
        return math.inf
    if isinstance(value, str) or not value >= 0:
        raise ConfigurationError(f'{name} must be "inf" or a number from 0 up, not {value!r}')
    return float(value)


@dataclass
class Decoded:
    """One tag number a word, and any further fields for this proposition's output."""

    path: list[int]
    notes: dict[str, Any] = field(default_factory=dict)


class Decoder(Registrable):
    default_implementation = "exact"
    # The arguments that it was made with, by name.
    given_settings: dict[str, Any]

    def __new__(cls, *args: Any, **kwargs: Any) -> "Decoder":
        decoder = super().__new__(cls)
        names = list(inspect.signature(cls.__init__).parameters)[1:]
        decoder.given_settings = dict(zip(names, args, strict=False)) | kwargs
        return decoder

    def __call__(self, scores: TagScores) -> list[Decoded]:
        """One result for each row. No row's result depends on another row."""
        raise NotImplementedError
