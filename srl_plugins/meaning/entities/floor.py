"""Follows who acts and who speaks, so that no one is given another's deeds or words."""

from collections.abc import Mapping

from srl_plugins.core.entities import PERSON
from srl_plugins.meaning.entities.candidates import Candidate
from srl_plugins.meaning.entities.referents import Referent

# A speaker keeps the floor for so many sentences after last speaking.
_TURN = 5
# A person of this probability is likely. One who is expected needs only the second, which shows
# that the pronoun's gender can be theirs.
_LIKELY, _POSSIBLE = 0.2, 0.01


class Floor:
    def __init__(self) -> None:
        # The person who was last a subject outside a quotation, if it is known who that was.
        self.subject: Referent | None = None
        self._speaker: Referent | None = None
        self._silence = 0
        self._quoted_from: str | None = None

    def start_sentence(self, quoted_from: str | None) -> None:
        """The floor is not kept into or out of a message that a mail quotes."""
        self._silence += 1
        if self._silence > _TURN or quoted_from != self._quoted_from:
            self._speaker = None
        self._quoted_from = quoted_from

    def see(self, candidate: Candidate, referent: Referent | None) -> None:
        """Takes each candidate once it is linked."""
        is_person = candidate.is_personal or (referent is not None and referent.type == PERSON)
        if candidate.is_quoted or candidate.is_plural or not is_person:
            return
        if candidate.is_subject:
            self.subject = referent
        if candidate.speaks:
            self._speaker, self._silence = referent, 0
        elif candidate.is_subject and referent is not self._speaker and self._silence:
            self._speaker = None

    def holder(
        self, candidate: Candidate, chances: Mapping[Referent, float]
    ) -> tuple[str, Referent] | None:
        """`He said` is the last speaker, until the writer turns to someone else, unless the network
        thinks another likelier. In a story, people speak by turns.
        """
        speaker = self._speaker
        if not (speaker and candidate.is_personal and candidate.speaks and self._silence):
            return None
        is_likeliest = chances.get(speaker, 0.0) >= max([_LIKELY, *chances.values()])
        return ("floor", speaker) if is_likeliest else None

    def is_contested(
        self, candidate: Candidate, chosen: Referent, chances: Mapping[Referent, float]
    ) -> bool:
        """Whether another person than the chosen one is likely too."""
        if not candidate.is_personal:
            return False
        rivals = {other: chance for other, chance in chances.items() if other.is_rival_of(chosen)}
        if chosen.may_be_no_one and any(len(other.key or ()) > 1 for other in rivals):
            return True
        is_acting = candidate.is_subject and not candidate.is_quoted
        expected = (self.subject, self._speaker if candidate.speaks else None) if is_acting else ()
        return any(
            chance >= (_POSSIBLE if other in expected and other.key else _LIKELY)
            for other, chance in rivals.items()
        )
