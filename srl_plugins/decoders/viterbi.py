"""The best tagging in which `I-X` follows only `B-X` or `I-X`."""

import numpy as np

from srl_plugins.decoders.compiling import compiled
from srl_plugins.decoders.decoder import ArrayDecoder, Decoded
from srl_plugins.decoders.layout import begin_tag, is_inside, role_of
from srl_plugins.decoders.scores import Rows


@compiled
def _best_paths(scores: np.ndarray, lengths: np.ndarray, transitions: np.ndarray) -> np.ndarray:
    count, width, tags = scores.shape
    paths = np.zeros((count, width), np.int64)
    came_from = np.zeros((width, tags), np.int64)
    for row in range(count):
        best = scores[row, 0].astype(np.float64)
        for tag in range(tags):
            if is_inside(tag):
                best[tag] = -np.inf
        for word in range(1, lengths[row]):
            before, leader = best.copy(), best.argmax()
            for tag in range(tags):
                first, last = leader, leader
                if is_inside(tag):
                    first, last = begin_tag(role_of(tag)), tag
                elif transitions.size:
                    first, last = 0, tags - 1
                best[tag] = -np.inf
                came_from[word, tag] = first
                for earlier in range(first, last + 1):
                    score = before[earlier] + (transitions[earlier, tag] if transitions.size else 0)
                    if score > best[tag]:
                        best[tag], came_from[word, tag] = score, earlier
                best[tag] += scores[row, word, tag]
        tag = best.argmax()
        for word in range(lengths[row] - 1, -1, -1):
            paths[row, word] = tag
            tag = came_from[word, tag]
    return paths


def to_arrays(scores: Rows) -> tuple[np.ndarray, np.ndarray]:
    """Log-probabilities and transitions on the host. With no CRF, the second array is empty."""
    arrays = scores.arrays()
    return arrays.log_probs, arrays.transitions


def viterbi(scores: Rows) -> np.ndarray:
    """(propositions, words): tag numbers, with `O` in padding."""
    log_probs, transitions = to_arrays(scores)
    return _best_paths(log_probs, np.array(scores.lengths), transitions)


class Viterbi(ArrayDecoder):
    """The best well-formed tagging. It ignores the parse, and may repeat a core role."""

    def __call__(self, scores: Rows) -> list[Decoded]:
        paths = viterbi(scores).tolist()
        return [Decoded(path[:length]) for path, length in zip(paths, scores.lengths, strict=True)]
