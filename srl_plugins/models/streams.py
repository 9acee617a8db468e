"""Checks that the training data gives each loss something to learn from."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from allennlp.common.checks import ConfigurationError
from allennlp.data import DataLoader
from allennlp.nn.util import dist_reduce_sum

from srl_plugins.losses.loss import Loss

_STREAMS = ("labelled", "unlabelled")
_MORE_DATA = (
    "Set `labelled_fraction` under 1 and `unlabelled_multiple` over 0, or give the data loader an "
    "`unlabelled_path`, with an `unlabelled_ratio` over 0"
)


def stream_counts(loader: DataLoader) -> dict[tuple[str, str], int]:
    """Returns how many `sentences`, `trees` and `names` each stream has, over all workers."""
    counts: Counter[tuple[str, str]] = Counter()
    for instance in loader.iter_instances():
        sentence = instance["sentences"].metadata
        if sentence.labelled or getattr(loader, "draws_unlabelled", True):
            stream = "labelled" if sentence.labelled else "unlabelled"
            counts[stream, "sentences"] += 1
            counts[stream, "trees"] += sentence.parse_spans is not None
            counts[stream, "names"] += sentence.names is not None
    keys = [(stream, kind) for stream in _STREAMS for kind in ("sentences", "trees", "names")]
    return {key: dist_reduce_sum(counts[key]) for key in keys}


def turn_off_idle(
    losses: Iterable[Loss], counts: Mapping[tuple[str, str], int], epochs: int
) -> Iterator[str]:
    """Turns off and names each optional loss that would do nothing. Any other such is an error."""
    for loss in losses:
        if loss.weight and (idle := _why_idle(loss, counts, epochs)):
            reason, advice = idle
            if not loss.optional:
                raise ConfigurationError(
                    f"the {loss.name} loss would do nothing, as {reason}. {advice}. To train "
                    "without it, give it `optional: true`"
                )
            loss.weight = 0
            yield f"the {loss.name} loss, as {reason}"


def _why_idle(
    loss: Loss, counts: Mapping[tuple[str, str], int], epochs: int
) -> tuple[str, str] | None:
    streams = [stream for stream in _STREAMS if loss.stream in (stream, "both")]
    if not any(counts[stream, "sentences"] for stream in streams):
        return f"there are no {loss.stream} sentences", _MORE_DATA
    if loss.needs_trees and not any(counts[stream, "trees"] for stream in streams):
        return f"no {' or '.join(streams)} sentence has a tree", "Use a corpus with trees"
    if loss.start_epoch >= epochs:
        return f"the run ends before epoch {loss.start_epoch}", "Lower its `start_epoch`"
    return None
