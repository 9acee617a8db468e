"""The rules that are surer than the network: a name said again, in full or in part, and a term that
the document defined.
"""

from collections import OrderedDict
from dataclasses import dataclass, field

import numpy as np

from srl_plugins.core.entities import ORGANIZATION, OTHER, PERSON, PLACE, TYPES
from srl_plugins.languages.entity_words import EntityWords
from srl_plugins.meaning.entities.candidates import NAME, Candidate

# So many ways to name an entity are remembered. The one that was used longest ago is dropped first.
_REMEMBERED = 5_000
_DOUBT = 0.1
Key = tuple[str, ...]


@dataclass(eq=False)
class Referent:
    """An entity, as far as the document has got."""

    number: int
    name: str
    # The words of its proper name, if it has one.
    key: Key | None = None
    gender: str | None = None
    votes: np.ndarray = field(default_factory=lambda: np.zeros(len(TYPES)))

    @property
    def type(self) -> str:
        return TYPES[int(self.votes.argmax())]

    @property
    def may_be_organization(self) -> bool:
        """An unknown name of one word is often taken for a person's or a place's."""
        if self.gender or self.type == ORGANIZATION:
            return not self.gender
        doubt = sum(self.votes[TYPES.index(kind)] for kind in (ORGANIZATION, OTHER))
        return bool(doubt > _DOUBT * (2 if self.type == PLACE else 1) * self.votes.sum())

    def admits(self, candidate: Candidate) -> bool:
        """Whether nothing rules out that the candidate refers to it. `Bo Lee` is not `Ann Lee`."""
        if self.gender and candidate.gender and self.gender != candidate.gender:
            return False
        if candidate.kind != NAME or self.key is None:
            return True
        words, own = set(candidate.key), set(self.key)
        return words <= own or own <= words


class Names:
    def __init__(self, known: EntityWords) -> None:
        self._endings, self._links = known.legal_forms, known.name_links
        self._known: OrderedDict[tuple[str, Key], list[Referent]] = OrderedDict()

    def find(self, candidate: Candidate, words: tuple[str, ...]) -> Referent | None:
        """Returns the one entity that a rule says it names."""
        text, key = words[candidate.start : candidate.end + 1], candidate.key
        if text[-1][:1].isupper() or words[candidate.head][:1].isupper():
            # A term may be tagged as a common noun, and its span then has its article.
            capitals = [word.lower() for word in words[candidate.start : candidate.head + 1]]
            for term in (key, tuple(capitals), tuple(capitals[1:])):
                if found := self._get("term", term):
                    return found[-1]
        if candidate.kind != NAME:
            return None
        whole = self._get("name", self._bare(key))
        parts = [found for found in self._get("part", key) if found.type == PERSON]
        initials = self._get("initials", key) if text[0].isupper() else []
        fits = [found for found in dict.fromkeys(whole + parts) if found.admits(candidate)]
        fits = fits or initials
        return fits[0] if len(fits) == 1 else None

    def learn(self, candidate: Candidate, referent: Referent) -> None:
        key = candidate.key
        if candidate.is_term:
            self._put("term", key, referent)
        elif candidate.kind == NAME:
            self._put("name", self._bare(key), referent)
            if 1 < len(key) <= 4 and self._links.isdisjoint(key):
                for part in dict.fromkeys((key[:1], key[-1:], key[1:], (key[0], key[-1]))):
                    self._put("part", part, referent)
            if len(initials := "".join(word[:1] for word in key if len(word) > 3)) > 2:
                self._put("initials", (initials,), referent)

    def noun(self, key: Key) -> str:
        """Returns the word that says what it is: `bank`, in `Tarn Bank Ltd` and in `Bank
        of Spain`.
        """
        links = [at for at, word in enumerate(key) if at and word in self._links]
        return key[links[0] - 1] if links else self._bare(key)[-1]

    def _bare(self, key: Key) -> Key:
        """`Tarn Ltd` is also `Tarn`."""
        return key[:-1] if len(key) > 1 and key[-1] in self._endings else key

    def _get(self, kind: str, key: Key) -> list[Referent]:
        if (kind, key) not in self._known:
            return []
        self._known.move_to_end((kind, key))
        return self._known[kind, key]

    def _put(self, kind: str, key: Key, referent: Referent) -> None:
        others = [other for other in self._get(kind, key) if other is not referent]
        # Two are enough to know that it is ambiguous.
        self._known[kind, key] = [*others[-2:], referent]
        if len(self._known) > _REMEMBERED:
            self._known.popitem(last=False)
