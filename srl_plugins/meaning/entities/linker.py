"""Links a document's candidates, a sentence at a time. When it is unsure, it gives no name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.entities import ORGANIZATION, PERSON, TYPES
from srl_plugins.languages import get_language
from srl_plugins.meaning.entities.candidates import DESCRIPTION, NAME, PRONOUN, Candidate
from srl_plugins.meaning.entities.floor import Floor
from srl_plugins.meaning.entities.names import Names
from srl_plugins.meaning.entities.network import Network
from srl_plugins.meaning.entities.referents import Referent
from srl_plugins.meaning.entities.trust import Cues, cues_of
from srl_plugins.meaning.entities.window import NEAR, Seen, Window
from srl_plugins.meaning.facts.wording import Wording

# The weight of the network's vote on a type, by the kind of mention. A description's is between.
_VOTES, _DESCRIPTION_VOTE = {NAME: 1.0, PRONOUN: 0.5}, 0.8
# The weights of surer votes: the names head's, a word's such as `Ltd` or `company`, and `she`'s.
_HEAD_VOTE, _WORD_VOTE, _PRONOUN_VOTE = 3.0, 5.0, 1.0
# A link that is less likely than this is not followed.
_UNLIKELY = 0.005
# That of the names head, when it takes a name of one word for a person's.
_LONE_WORD_VOTE = 0.3
# With such a probability, the network is sure of a description's type.
_SURE_TYPE = 0.9


class Found(NamedTuple):
    """What the network made of one sentence alone."""

    network: Network
    candidates: list[Candidate]
    states: np.ndarray


class Proposal(NamedTuple):
    """A candidate's likeliest entity, by a named rule or else by the network's guess."""

    referent: Referent
    rule: str | None
    cues: Cues
    confidence: float
    # Whether another person is likely too. Then no confidence is enough.
    is_contested: bool


@dataclass(slots=True)
class Link:
    candidate: Candidate
    state: np.ndarray
    # A first mention has none.
    proposal: Proposal | None = None
    # The proposed entity if that is sure enough. Otherwise a new one, or None for a pronoun.
    referent: Referent | None = None
    # The entities that it may be, each with its probability, for the links that lead through it.
    shares: Sequence[tuple[Referent, float]] = ()

    @property
    def is_taken(self) -> bool:
        return self.proposal is not None and self.proposal.referent is self.referent


class Linker:
    def __init__(self, language: str, first_number: int = 1) -> None:
        self._known = get_language(language).entity_words
        self._window, self._names, self._floor = Window(), Names(self._known), Floor()
        self._count, self._sentence = first_number - 1, 0

    def link(self, annotation: Annotation, found: Found) -> list[Link]:
        """Takes the next sentence, and returns a link for each of its candidates."""
        text, network = Wording(annotation.words, annotation.text), found.network
        links = list(map(Link, found.candidates, found.states))
        types = network.types(found.states) if links else np.empty(0)
        by_head: dict[int | None, Link] = {link.candidate.head: link for link in links}
        crowds = self._known.crowds
        self._sentence += 1
        self._floor.start_sentence(annotation.source.quoted_from)
        # The pairs of one call grow as the square of its candidates.
        for start in range(0, max(1, len(links)), NEAR):
            part = links[start : start + NEAR]
            if not (pairs := self._window.add([link.candidate for link in part], part)):
                continue
            earlier = [seen.payload for seen in pairs.seen]
            rows = network.links(np.array([link.state for link in earlier]), pairs)
            for at, (link, row) in enumerate(zip(part, rows, strict=True), start):
                candidate = link.candidate
                chances = self._chances(candidate, row, earlier)
                kind = candidate.type or TYPES[types[at].argmax()]
                ruled = (
                    _within_sentence(candidate, by_head, types[at])
                    or self._names.find(candidate, kind, annotation.words, self._sentence)
                    or self._body(candidate, pairs.seen)
                    or self._floor.holder(candidate, chances)
                )
                self._decide(link, ruled, chances, network)
                if link.referent is None and candidate.kind != PRONOUN:
                    self._count += 1
                    name = text(range(candidate.start, candidate.end + 1))
                    link.referent = Referent(self._count, name, self._sentence)
                    link.referent.is_plural = candidate.is_plural or candidate.key[0] in crowds
                    link.shares = [(link.referent, 1.0), *link.shares]
                if link.referent:
                    self._learn(link, link.referent, text, types[at])
                self._floor.see(candidate, link.referent)
        return links

    def _chances(
        self, candidate: Candidate, row: np.ndarray, earlier: list[Link]
    ) -> dict[Referent, float]:
        """Returns the entities that it may be, the likeliest first. Each has the probability of all
        the links that lead to it, through any other mentions. `He` and `she` are people.
        """
        totals: dict[Referent, float] = {}
        likely = (row > _UNLIKELY / (10 if candidate.is_personal else 1)).nonzero()[0].tolist()
        for at, chance in zip(likely, row[likely].tolist(), strict=True):
            for referent, share in earlier[at].shares:
                totals[referent] = totals.get(referent, 0.0) + chance * share
        left = 1.0
        if candidate.speaks and candidate.kind == PRONOUN:
            # Whoever a quotation names is not its speaker.
            for referent in [one for one in totals if one.quoted_sentence == self._sentence]:
                left = max(left - totals.pop(referent), _UNLIKELY)
        return {
            referent: min(totals[referent] / left, 1.0)
            for referent in sorted(totals, key=totals.__getitem__, reverse=True)
            if referent.admits(candidate) and (not candidate.is_personal or referent.may_be(PERSON))
        }

    def _decide(
        self,
        link: Link,
        ruled: tuple[str, Referent] | None,
        chances: dict[Referent, float],
        network: Network,
    ) -> None:
        if not (ruled or chances):
            return
        candidate, (rule, referent) = link.candidate, ruled or (None, next(iter(chances)))
        trust = network.pronouns if candidate.kind == PRONOUN else network.nouns
        cues = cues_of(candidate, referent, rule, chances, self._sentence, self._floor.subject)
        is_contested = not rule and self._floor.is_contested(candidate, referent, chances)
        link.proposal = Proposal(referent, rule, cues, trust.confidence(cues), is_contested)
        if rule or (link.proposal.confidence >= trust.threshold and not is_contested):
            link.referent = referent
        link.shares = [(referent, 1.0)] if rule else list(chances.items())[:3]

    def _body(self, candidate: Candidate, seen: list[Seen]) -> tuple[str, Referent] | None:
        """`The company` is the one organization that the two sentences before it name, and `the
        bank` the one that has that word in its name.
        """
        if not candidate.is_bare:
            return None
        word, known, fits = candidate.key[0], self._known, set()
        for other in seen:
            referent = other.payload.referent
            if not referent or not 0 < seen[-1].sentence - other.sentence <= 2:
                continue
            noun = referent.key and self._names.noun(referent.key)
            is_body = noun and word in known.bodies and noun not in known.authorities
            is_same = word == noun or other.candidate.key == (word,)
            if is_same or (is_body and not referent.gender and referent.may_be(ORGANIZATION)):
                fits.add(referent)
        found = fits.pop() if len(fits) == 1 else None
        is_fit = found and found.key and not found.gender and found.may_be(ORGANIZATION)
        return ("body", found) if found and is_fit else None

    def _learn(self, link: Link, referent: Referent, text: Wording, types: np.ndarray) -> None:
        candidate, known = link.candidate, self._known
        referent.mentions, referent.last_sentence = referent.mentions + 1, self._sentence
        if candidate.kind != PRONOUN:
            referent.named_sentence = self._sentence
            referent.quoted_sentence = self._sentence * candidate.is_quoted
        is_fuller = referent.key is None or len(candidate.key) > len(referent.key)
        if candidate.kind == NAME and is_fuller and not candidate.is_term:
            referent.name = text(range(candidate.start - candidate.is_region, candidate.end + 1))
            referent.key, referent.title = candidate.key, candidate.title
        # A defined term, such as `the Owner`, says nothing of the type of what was named before.
        if candidate.is_term or (link.proposal and link.proposal.rule == "term"):
            referent.votes += types * (not referent.votes.any())
        elif candidate.type == PERSON and len(candidate.key) == 1:
            # The names head takes most unknown words for surnames, so the rest must bear that out.
            referent.votes += types * _VOTES[NAME]
            referent.votes[TYPES.index(PERSON)] += _LONE_WORD_VOTE
        elif candidate.type:
            referent.votes[TYPES.index(candidate.type)] += _HEAD_VOTE
            referent.is_typed = True
        else:
            referent.votes += types * _VOTES.get(candidate.kind, _DESCRIPTION_VOTE)
        if candidate.key[-1] in (known.legal_forms if candidate.kind == NAME else known.bodies):
            referent.votes[TYPES.index(ORGANIZATION)] += _WORD_VOTE
        if candidate.gender in known.personal:
            referent.gender = candidate.gender
            weight = _PRONOUN_VOTE if candidate.kind == PRONOUN else _WORD_VOTE
            referent.votes[TYPES.index(PERSON)] += weight
        self._names.learn(candidate, referent)


def _within_sentence(
    candidate: Candidate, by_head: dict[int | None, Link], types: np.ndarray
) -> tuple[str, Referent] | None:
    if (same := by_head.get(candidate.same)) and same.referent:
        if candidate.kind == DESCRIPTION and _is_other_kind(same.referent, types):
            return None
        return "term" if candidate.is_term else "apposition", same.referent
    speaker = by_head.get(candidate.speaker)
    if speaker and speaker.referent and speaker.referent.type == ORGANIZATION:
        return "said it", speaker.referent
    return None


def _is_other_kind(referent: Referent, types: np.ndarray) -> bool:
    """Whether only one of an entity and a description is a person. In `Al Roe of Tarn, a firm`, the
    parser may hang the description from either name.
    """
    chance = types[TYPES.index(PERSON)]
    if referent.type == PERSON:
        return bool(chance < 1 - _SURE_TYPE) and not referent.may_be_no_one
    return bool(chance > _SURE_TYPE) and not referent.may_be(PERSON)
