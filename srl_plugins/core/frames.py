"""PropBank's frames: the numbered roles of each roleset."""

from srl_plugins.core.roles import number

# Roleset id, then role number, then the role's description: {"buy.01": {"0": "buyer"}}.
RoleInventory = dict[str, dict[str, str]]

_MODIFIERS = {
    "ADJ": "attribute",
    "ADV": "circumstance",
    "CAU": "cause",
    "COM": "companion",
    "CXN": "construction",
    "DIR": "direction",
    "DIS": "discourse marker",
    "DSP": "direct speech",
    "EXT": "extent",
    "GOL": "goal",
    "LOC": "place",
    "LVB": "light verb",
    "MNR": "manner",
    "MOD": "modal",
    "NEG": "negation",
    "PNC": "purpose",
    "PRD": "secondary predicate",
    "PRP": "purpose",
    "PRR": "true predicate",
    "REC": "reciprocal",
    "TMP": "time",
}


def is_forbidden(role: str, roleset: str | None, frames: RoleInventory) -> bool:
    """Whether `role` is a numbered role that the roleset lacks.

    An unknown roleset, or one with no roles, forbids nothing.
    """
    allowed = frames.get(roleset or "")
    digit = number(role)
    return bool(allowed and digit is not None and digit not in allowed)


def describe_role(role: str, roleset: str | None, frames: RoleInventory) -> str | None:
    """In plain words, such as "buyer" or "time". A `C-` or `R-` form has those of its base."""
    if digit := number(role):
        return frames.get(roleset or "", {}).get(digit) or None
    return _MODIFIERS.get(role.rpartition("-")[2]) if frames else None
