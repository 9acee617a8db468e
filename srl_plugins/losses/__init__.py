"""Training losses. Each takes `TagScores` and gives a number."""

from srl_plugins.losses import (
    anchor,
    crf,
    cross_entropy,
    exclusive_overlap,
    frame_roles,
    syntactic_inconsistency,
    unique_roles,
)

__all__ = [
    "anchor",
    "crf",
    "cross_entropy",
    "exclusive_overlap",
    "frame_roles",
    "syntactic_inconsistency",
    "unique_roles",
]
