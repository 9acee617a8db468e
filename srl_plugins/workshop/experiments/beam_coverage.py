"""Table 8 of Li et al. 2020: the crossing spans that the overlap loss's beam misses."""

from collections.abc import Sequence
from dataclasses import replace

from srl_plugins.core.evaluation.violations import crossing_pairs
from srl_plugins.decoders.decoder import Decoded
from srl_plugins.losses.exclusive_overlap import Beam, beam_losses, span_losses
from srl_plugins.modules.decoding.decoder import ViterbiDecoder
from srl_plugins.modules.tag_scores import TagScores

_NEGLIGIBLE = 0.001


class BeamCoverage(ViterbiDecoder):
    """Decodes as Viterbi does, and counts. Of two crossing spans, the loss falls on the first.

    A span that is `missed_at_any_beam` has no loss even in the beam: the local probabilities are
    too unsure of it or its rival. At each size, the other misses are `outside_beam`.
    """

    def __init__(self, beam_sizes: Sequence[int]) -> None:
        self._sizes = beam_sizes
        self.counts = {"crossing_spans": 0, "missed_at_any_beam": 0}
        for cause in ("missed_at", "outside"):
            self.counts |= {f"{cause}_beam_{size}": 0 for size in beam_sizes}

    def __call__(self, scores: TagScores) -> list[Decoded]:  # type: ignore[override]
        decoded = super().__call__(scores)
        crossing = set()
        for owner in set(scores.owners):
            rows = [row for row, each in enumerate(scores.owners) if each == owner]
            propositions = tuple(
                replace(scores.propositions[row], spans=scores.tag_set.decode(decoded[row].path))
                for row in rows
            )
            sentence = replace(scores.sentences[owner], propositions=propositions)
            for (index, (role, start, end)), _ in crossing_pairs(sentence):
                crossing.add((rows[index], scores.tag_set.roles.index(role), start, end))
        self.counts["crossing_spans"] += len(crossing)
        with_loss = _caught(span_losses(scores, sorted(crossing)))
        self.counts["missed_at_any_beam"] += len(crossing - with_loss)
        for size in self._sizes:
            caught = _caught(beam_losses(scores, size))
            self.counts[f"missed_at_beam_{size}"] += len(crossing - caught)
            self.counts[f"outside_beam_{size}"] += len(with_loss - caught)
        return decoded


def _caught(beam: Beam) -> set[tuple[int, ...]]:
    entries = zip(*(column.tolist() for column in beam), strict=True)
    return {entry[:4] for entry in entries if entry[4] > _NEGLIGIBLE}
