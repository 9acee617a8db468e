"""PropBank's frames: the numbered roles of each roleset."""

from srl_plugins.core.roles import number

# Roleset id, then role number, then the role's description: {"buy.01": {"0": "buyer"}}.
Frames = dict[str, dict[str, str]]


def is_forbidden(role: str, roleset: str | None, frames: Frames) -> bool:
    """Whether `role` is a numbered role that the roleset lacks.

    An unknown roleset, or one with no roles, forbids nothing.
    """
    allowed = frames.get(roleset or "")
    digit = number(role)
    return bool(allowed and digit is not None and digit not in allowed)
