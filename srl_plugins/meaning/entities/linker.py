"""Links a document's mentions, a sentence at a time. When it is unsure, it gives no name."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.entities import ORGANIZATION, PERSON, TYPES, Mention
from srl_plugins.languages import get_language
from srl_plugins.meaning.entities.candidates import NAME, PRONOUN, Candidate
from srl_plugins.meaning.entities.names import Names, Referent
from srl_plugins.meaning.entities.network import Network
from srl_plugins.meaning.entities.window import NEAR, Seen, Window
from srl_plugins.meaning.facts.wording import Wording

# So many mentions are remembered by their text, for the lead-in of a list.
_RECENT = 200
# A name says more of its entity's type than a description does.
_WEIGHTS = {NAME: 1.0, PRONOUN: 0.5}
# About so many of the rules' links agree with GUM's marks.
_RULE_CONFIDENCE = 0.9


class Found(NamedTuple):
    """What the network made of one sentence alone."""

    network: Network
    candidates: list[Candidate]
    states: np.ndarray


@dataclass(slots=True)
class Link:
    """A candidate's likeliest entity, be it sure enough to show or not."""

    candidate: Candidate
    state: np.ndarray
    referent: Referent | None = None
    probability: float = 1.0
    # Whether the network chose it, or a rule. A first mention has neither.
    is_guess: bool = False
    is_rule: bool = False
    # The network's choice, even if it was too unsure to be taken.
    guess: tuple[Referent, float] | None = None
    # The other entities that it may be, each with its probability.
    others: Sequence[tuple[Referent, float]] = ()


class Linker:
    def __init__(self, language: str, first_number: int = 1) -> None:
        rules = get_language(language)
        self._window, self._names = Window(), Names(rules.entity_words)
        self._personal, self._count = rules.entity_words.personal, first_number - 1
        self._bodies, self._forms = rules.entity_words.bodies, rules.entity_words.legal_forms
        self._authorities = rules.entity_words.authorities
        self._recent: OrderedDict[str, Mention] = OrderedDict()

    def add(self, annotation: Annotation, found: Found) -> list[Link]:
        """Sets the sentence's `mentions`, and returns a link for each candidate."""
        text, network = Wording(annotation.words, annotation.text), found.network
        links = list(map(Link, found.candidates, found.states))
        types = network.types(found.states) if links else np.empty(0)
        by_head: dict[int | None, Link] = {link.candidate.head: link for link in links}
        # The pairs of one call grow as the square of its candidates.
        for start in range(0, max(1, len(links)), NEAR):
            part = links[start : start + NEAR]
            if not (pairs := self._window.add([link.candidate for link in part], part)):
                continue
            earlier = [seen.payload for seen in pairs.seen]
            chances = network.links(np.stack([link.state for link in earlier]), pairs)
            for at, (link, row) in enumerate(zip(part, chances, strict=True), start):
                candidate = link.candidate
                same = by_head.get(candidate.same)
                link.referent = (same and same.referent) or self._names.find(
                    candidate, annotation.words
                )
                if link.referent is None and candidate.is_bare:
                    link.referent = self._body(candidate, pairs.seen)
                if (speaker := by_head.get(candidate.speaker)) and speaker.referent:
                    is_body = speaker.referent.type == ORGANIZATION
                    link.referent = speaker.referent if is_body else None
                link.is_rule = link.referent is not None
                if link.referent is None:
                    _guess(link, row, earlier)
                self._settle(
                    link, network, text(range(candidate.start, candidate.end + 1)), types[at]
                )
        annotation.mentions = tuple(_mentions(annotation, links, network, text))
        self._lend(annotation)
        return links

    def _body(self, candidate: Candidate, seen: list[Seen]) -> Referent | None:
        """`The company` is the one organization that the two sentences before it name, and `the
        bank` the one that has that word in its name.
        """
        word, now, fits = candidate.key[0], seen[-1].sentence, set()
        for other in seen:
            referent = other.payload.referent
            if not referent or not 0 < now - other.sentence <= 2:
                continue
            noun = referent.key and self._names.noun(referent.key)
            is_body = noun and word in self._bodies and noun not in self._authorities
            is_same = word == noun or other.candidate.key == (word,)
            if is_same or (is_body and referent.may_be_organization):
                fits.add(referent)
        found = fits.pop() if len(fits) == 1 else None
        return found if found and found.key and found.may_be_organization else None

    def _settle(self, link: Link, network: Network, text: str, types: np.ndarray) -> None:
        candidate = link.candidate
        if link.referent is None or not _is_sure(link, network):
            if candidate.kind == PRONOUN:
                return
            self._count += 1
            link.others = [link.guess, *link.others] if link.guess else ()
            link.referent, link.probability, link.is_guess = Referent(self._count, text), 1.0, False
        referent = link.referent
        is_fuller = referent.key is None or len(candidate.key) > len(referent.key)
        if candidate.kind == NAME and is_fuller and not candidate.is_term:
            referent.name, referent.key = text, candidate.key
        # A defined term, such as `the Owner`, says nothing of the type of what was named before.
        if not (link.is_rule and referent.key and referent.key[-1] != candidate.key[-1]):
            referent.votes += types * _WEIGHTS.get(candidate.kind, 0.8)
        if candidate.key[-1] in (self._forms if candidate.kind == NAME else self._bodies):
            referent.votes[TYPES.index(ORGANIZATION)] += 3
        if candidate.gender in self._personal:
            referent.gender = candidate.gender
            referent.votes[TYPES.index(PERSON)] += 1
        self._names.learn(candidate, referent)

    def _lend(self, annotation: Annotation) -> None:
        """A restatement has its sentence's mentions, and those of the lead-in that it borrowed."""
        own = {mention.head: mention for mention in annotation.mentions or ()}
        for restated, origins in annotation.restatements:
            lent = []
            for at, origin in enumerate(origins):
                word = restated.words[at]
                mention = self._recent.get(word) if origin is None else own.get(origin)
                if mention:
                    place = {"start_char": None, "end_char": None}
                    lent.append(replace(mention, text=word, start=at, end=at, head=at, **place))  # type: ignore[arg-type]
            restated.mentions = tuple(lent)
        if not annotation.source.lead_in:
            self._recent.clear()
        for head, mention in own.items():
            if len(self._recent) < _RECENT:
                self._recent.setdefault(annotation.words[head], mention)


def _guess(link: Link, chances: np.ndarray, earlier: list[Link]) -> None:
    """An entity has the probability of all the links that lead to it, through any
    other mentions.
    """
    totals: dict[Referent, float] = {}
    likely = (chances > 0.005).nonzero()[0].tolist()
    for at, chance in zip(likely, chances[likely].tolist(), strict=True):
        if (other := earlier[at]).referent:
            for referent, share in ((other.referent, other.probability), *other.others):
                totals[referent] = totals.get(referent, 0.0) + chance * share
    admitted = [
        (one, min(total, 1.0)) for one, total in totals.items() if one.admits(link.candidate)
    ]
    if ranked := sorted(admitted, key=lambda entry: -entry[1]):
        link.guess, link.others, link.is_guess = ranked[0], ranked[1:3], True
        link.referent, link.probability = ranked[0]


def _confidence(link: Link, network: Network) -> float:
    trust = network.pronouns if link.candidate.kind == PRONOUN else network.nouns
    if link.is_guess:
        return trust.calibration(link.probability)
    return _RULE_CONFIDENCE if link.is_rule else 1.0


def _is_sure(link: Link, network: Network) -> bool:
    trust = network.pronouns if link.candidate.kind == PRONOUN else network.nouns
    return not link.is_guess or link.probability >= trust.threshold


def _mentions(
    annotation: Annotation, links: list[Link], network: Network, text: Wording
) -> Iterator[Mention]:
    offsets = annotation.offsets
    for link in links:
        if (referent := link.referent) and _is_sure(link, network):
            head, start, end = link.candidate[:3]
            yield Mention(
                text(range(start, end + 1)),
                start,
                end,
                head,
                referent.number,
                referent.name,
                referent.type,
                referent.key is not None,
                round(_confidence(link, network), 3),
                offsets[start][0] if offsets else None,
                offsets[end][1] if offsets else None,
            )
