"""The base of every registered decoder, and the registration of those in `decoders`."""

import inspect
from typing import Any

from allennlp.common import Registrable
from allennlp.common.checks import ConfigurationError

from srl_plugins.decoders.astar import AStar
from srl_plugins.decoders.decoder import ArrayDecoder, Decoded
from srl_plugins.decoders.exact import Exact
from srl_plugins.decoders.viterbi import Viterbi


class Decoder(Registrable):
    default_implementation = "exact"

    @property
    def registered_name(self) -> str:
        """Its name in a config, which is its class's path if it has no other."""
        kind = type(self)
        names = (name for name in Decoder.list_available() if Decoder.by_name(name) is kind)
        return next(names, f"{kind.__module__}.{kind.__name__}")

    @property
    def given_settings(self) -> dict[str, Any]:
        """The constructor's arguments that it keeps as attributes, by name."""
        names = inspect.signature(type(self).__init__).parameters
        return {name: getattr(self, name) for name in names if hasattr(self, name)}

    def __call__(self, scores: Any) -> list[Decoded]:
        """One result for each row of the `TagScores`. No row's result depends on another row."""
        raise NotImplementedError


class _Configured(ArrayDecoder):
    setting_error = ConfigurationError


@Decoder.register("viterbi")
class ViterbiDecoder(Viterbi, Decoder):
    pass


@Decoder.register("exact")
class ExactDecoder(Exact, _Configured, Decoder):
    pass


@Decoder.register("astar")
class AStarDecoder(AStar, _Configured, Decoder):
    pass
