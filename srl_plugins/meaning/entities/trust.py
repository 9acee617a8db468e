"""How sure a link is. The network sees two mentions at a time, so its probability is weighed with
cues from the whole entity and its rivals. Calibration sets each cue's weight.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from srl_plugins.core.entities import PERSON
from srl_plugins.meaning.entities.candidates import PRONOUN, Candidate
from srl_plugins.meaning.entities.referents import Referent

Cues = dict[str, float]
_MARGIN = 5e-4


class Trust(NamedTuple):
    weights: Mapping[str, float]
    # The least confidence at which the network's guess is taken.
    threshold: float

    def confidence(self, cues: Cues) -> float:
        """Returns the probability that a link with these cues is right."""
        odds = sum([self.weights.get(cue, 0.0) * value for cue, value in cues.items()])
        return (1 + math.tanh(odds / 2)) / 2


# Before it is calibrated, a head's own probability must be 0.9, and that is a rule's confidence.
UNCALIBRATED = Trust({"guess odds": 1.0, "rule": math.log(9)}, 0.9)


def cues_of(
    candidate: Candidate,
    referent: Referent,
    rule: str | None,
    chances: Mapping[Referent, float],
    sentence: int,
    subject: Referent | None,
) -> Cues:
    """`chances` has the network's probability of each entity that the candidate may refer to, and
    `subject` is the person who was last a subject.
    """
    chance = min(max(chances.get(referent, 0.0), _MARGIN), 1 - _MARGIN)
    odds, gender = math.log(chance / (1 - chance)), candidate.gender
    if rule:
        return {"rule": 1.0, f"rule {rule}": 1.0, "rule odds": odds}
    cues = {"guess": 1.0, "guess odds": odds, "guess log": math.log(chance)}
    cues["rival"] = max((one for other, one in chances.items() if other is not referent), default=0)
    cues["mentions"] = math.log(referent.mentions)
    cues["since named"] = math.log1p(sentence - referent.named_sentence)
    cues["since mentioned"] = math.log1p(sentence - referent.last_sentence)
    kind = gender if candidate.kind == PRONOUN else candidate.kind
    cues[f"{kind} to name {referent.key is not None}"] = 1.0
    cues[f"{kind} to person"] = referent.share(PERSON)
    cues[f"plural {candidate.is_plural} to {referent.is_plural}"] = 1.0
    cues[f"{kind} again"] = float(gender is not None and gender == referent.gender)
    if subject and candidate.is_subject and referent.type == PERSON:
        cues[f"same subject {subject is referent}"] = 1.0
    cues["quoted"] = float(candidate.is_quoted)
    cues["same sentence"] = float(sentence == referent.named_sentence)
    return cues
