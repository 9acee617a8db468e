"""Gives each argument its head word."""

import numpy as np

from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.results import Frame, changed


def with_heads(frame: Frame, tree: DependencyTree | None, scores: np.ndarray | None) -> Frame:
    """From the tree, or else from the head finder's score for each word."""
    extents = [(argument.start, argument.end) for argument in frame.arguments]
    if tree is not None:
        heads = [tree.head_of(start, end) for start, end in extents]
    elif scores is not None:
        heads = [start + int(scores[start : end + 1].argmax()) for start, end in extents]
    else:
        return frame
    pairs = zip(frame.arguments, heads, strict=True)
    return changed(frame, arguments=tuple(changed(argument, head=head) for argument, head in pairs))
