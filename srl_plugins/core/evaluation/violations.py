"""How often decoded output breaks each constraint."""

from collections import Counter
from collections.abc import Collection
from itertools import combinations

from srl_plugins.core.frames import RoleInventory, is_forbidden
from srl_plugins.core.roles import arguments, repeated_core_roles
from srl_plugins.core.sentence import Sentence, Span
from srl_plugins.core.syntax import count_disagreeing


def crossing_pairs(sentence: Sentence) -> list[tuple[tuple[int, Span], tuple[int, Span]]]:
    """Pairs of arguments that overlap and do not nest, each with its proposition's number."""
    spans = [
        (index, span)
        for index, proposition in enumerate(sentence.propositions or ())
        for span in arguments(proposition.spans)
    ]
    spans.sort(key=lambda item: item[1].start)
    return [
        ((first, left), (second, right))
        for (first, left), (second, right) in combinations(spans, 2)
        if left.start < right.start <= left.end < right.end
    ]


class Violations:
    """Pools violations over predicted sentences that carry the gold parse and rolesets, if any."""

    def __init__(
        self, frames: RoleInventory | None = None, unique: Collection[str] | None = None
    ) -> None:
        self._frames, self._unique = frames, unique
        self._counts: Counter[str] = Counter()
        self._disagreement = 0.0

    def add(self, predicted: Sentence) -> None:
        counts = self._counts
        counts["crossing"] += len(crossing_pairs(predicted))
        for proposition in predicted.propositions or ():
            counts["propositions"] += 1
            counts["repeating"] += bool(repeated_core_roles(proposition.spans, self._unique))
            if self._frames and proposition.roleset:
                counts["with_roleset"] += 1
                counts["forbidden"] += any(
                    is_forbidden(span.role, proposition.roleset, self._frames)
                    for span in proposition.spans
                )
            if predicted.parse_spans is not None:
                disagreeing, total = count_disagreeing(proposition.spans, predicted.parse_spans)
                counts.update(disagreeing=disagreeing, spans=total, with_spans=bool(total))
                self._disagreement += disagreeing / max(total, 1)

    def rates(self) -> dict[str, float]:
        """Percentages, but for the count `rho_o`. A rate that nothing measures is left out."""
        counts = self._counts
        rates = {
            "rho_u": 100 * counts["repeating"] / max(counts["propositions"], 1),
            "rho_o": counts["crossing"],
        }
        if counts["with_roleset"]:
            rates["rho_f"] = 100 * counts["forbidden"] / counts["propositions"]
        if counts["spans"]:
            rates["disagreement"] = 100 * self._disagreement / counts["with_spans"]
            rates["disagreement_pooled"] = 100 * counts["disagreeing"] / counts["spans"]
        return rates
