"""The base of the decoders that need no torch."""

import math
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, ClassVar, Union

from srl_plugins.core.errors import InputError
from srl_plugins.decoders.scores import Rows

# Jsonnet has no infinity, so a config writes "inf".
Penalty = Union[float, str]


@dataclass
class Decoded:
    """One tag number a word, and any further fields for this proposition's output."""

    path: list[int]
    notes: dict[str, Any] = field(default_factory=dict)


class ArrayDecoder:
    # What a bad setting raises.
    setting_error: ClassVar[type[Exception]] = InputError

    def __call__(self, scores: Rows) -> list[Decoded]:
        """One result for each row. No row's result depends on another row."""
        raise NotImplementedError

    @classmethod
    def penalty(cls, name: str, value: Penalty) -> float:
        if value == "inf":
            return math.inf
        if not (isinstance(value, Real) and float(value) >= 0):
            raise cls.setting_error(f'{name} must be "inf" or a number from 0 up, not {value!r}')
        return float(value)

    @classmethod
    def bound(cls, name: str, value: int) -> int:
        if not isinstance(value, int) or value < 1:
            raise cls.setting_error(f"{name} must be an integer from 1 up, not {value!r}")
        return value
