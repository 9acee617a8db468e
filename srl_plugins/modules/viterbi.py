"""The best tagging in which `I-X` follows only `B-X` or `I-X`."""

import numba
import numpy as np
import torch

from srl_plugins.modules.tag_scores import TagScores


@numba.njit(cache=True)
def _best_paths(scores: np.ndarray, lengths: np.ndarray, transitions: np.ndarray) -> np.ndarray:
    count, width, tags = scores.shape
    paths = np.zeros((count, width), np.int64)
    came_from = np.zeros((width, tags), np.int64)
    for row in range(count):
        best = scores[row, 0].astype(np.float64)
        best[2::2] = -np.inf
        for word in range(1, lengths[row]):
            before, leader = best.copy(), best.argmax()
            for tag in range(tags):
                first, last = leader, leader
                if tag > 0 and tag % 2 == 0:
                    first, last = tag - 1, tag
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


def to_arrays(scores: TagScores) -> tuple[np.ndarray, np.ndarray]:
    """Log-probabilities and transitions on the host. With no CRF, the second array is empty."""
    transitions = torch.empty(0, 0) if scores.transitions is None else scores.transitions
    return scores.log_probs.detach().cpu().numpy(), transitions.detach().float().cpu().numpy()


def viterbi(scores: TagScores) -> np.ndarray:
    """(propositions, words): tag numbers, with `O` in padding."""
    log_probs, transitions = to_arrays(scores)
    return _best_paths(log_probs, np.array(scores.lengths), transitions)
