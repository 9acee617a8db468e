"""What a model holds besides its weights and its config."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.thematic import ThematicRoles
from srl_plugins.labelling.store.calibration import Calibration, Scaling


class Judging(NamedTuple):
    """What an archive keeps of a factuality head besides its weights."""

    cues: list[str]
    calibration: Scaling


@dataclass
class Assets:
    frames: RoleInventory = field(default_factory=dict)
    aliases: dict[str, list[str]] = field(default_factory=dict)
    thematic_roles: ThematicRoles = field(default_factory=dict)
    # A transformer's `config`, its `tokenizer` as JSON text, and the number of its `unknown` piece.
    transformer: dict[str, Any] | None = None
    calibration: Calibration | None = None
    language: str = ENGLISH_CODE
    # The roles that a proposition has at most once, if they are not the core ones.
    unique_roles: list[str] | None = None
    judging: Judging | None = None
    # In an archive, the file of a linking head, in Base64.
    linking: str | None = None
    # The config's `constraints`, if it has them. Those of a pipeline's assets are built.
    constraints: Sequence[Any] | None = None

    @classmethod
    def from_json(cls, record: dict[str, Any]) -> "Assets":
        assets = cls(**record)
        if assets.calibration:
            assets.calibration = Calibration(*(Scaling(*each) for each in assets.calibration))
        if assets.judging:
            cues, calibration = assets.judging
            assets.judging = Judging(cues, Scaling(*calibration))
        return assets
