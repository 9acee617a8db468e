"""The best dependency tree: each word has one parent, one word is the root, and there is no cycle.

A tree's score is the sum of its arcs' scores. Each word's best parent is taken first. Only if that
is no tree does the algorithm of Chu and Liu (1965) and Edmonds (1967) repair it.
"""

import numpy as np

from srl_plugins.core.dependencies import ROOT

_LARGEST = 1e6


def best_tree(scores: np.ndarray) -> list[int]:
    """Returns each word's parent, or `ROOT`. `scores` is (children, parents), and its diagonal has
    each word's score as the root.
    """
    best = scores.argmax(1).tolist()
    parents = [ROOT if parent == word else parent for word, parent in enumerate(best)]
    if parents.count(ROOT) == 1 and not _cycle(parents):
        return parents
    arcs = np.nan_to_num(scores.astype(np.float64)).clip(-_LARGEST, _LARGEST)
    # A second root then costs more than any tree could gain by it.
    as_root = arcs.diagonal() - (np.ptp(arcs) * len(arcs) + 1)
    np.fill_diagonal(arcs, -np.inf)
    return _best_forest(np.column_stack([arcs, as_root])).tolist()


def _best_forest(arcs: np.ndarray) -> np.ndarray:
    """`arcs` is (children, parents), with a last column for `ROOT`."""
    parents = arcs.argmax(1)
    parents[parents == len(arcs)] = ROOT
    if not (members := _cycle(parents.tolist())):
        return parents
    # The cycle becomes one word, after all the others.
    cycle = np.array(members)
    others = np.delete(np.arange(len(arcs)), cycle)
    outside = np.append(others, ROOT)
    below = arcs[others][:, cycle]
    above = arcs[cycle][:, outside] - arcs[cycle, parents[cycle]][:, None]
    smaller = np.full((len(others) + 1, len(others) + 2), -np.inf)
    places = np.append(np.arange(len(others)), ROOT)
    smaller[:-1, places] = arcs[others][:, outside]
    smaller[:-1, -2], smaller[-1, places] = below.max(1), above.max(0)
    chosen = _best_forest(smaller)
    inner, way_out = chosen[:-1], chosen[-1]
    parents[others] = np.where(inner == len(others), cycle[below.argmax(1)], outside[inner])
    parents[cycle[above[:, way_out].argmax()]] = outside[way_out]
    return parents


def _cycle(parents: list[int]) -> list[int]:
    """Returns the words of one cycle, or none."""
    walk_of = [-1] * len(parents)
    for start in range(len(parents)):
        word, path = start, []
        while word != ROOT and walk_of[word] < 0:
            walk_of[word] = start
            path.append(word)
            word = parents[word]
        if word != ROOT and walk_of[word] == start:
            return path[path.index(word) :]
    return []
