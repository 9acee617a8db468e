"""The rules that are surer than the network: a name said again, in full or in part, and a term that
the document defined.
"""

from collections import OrderedDict

from srl_plugins.core.entities import ORGANIZATION, PERSON, PLACE
from srl_plugins.languages.entity_words import EntityWords
from srl_plugins.meaning.entities.candidates import NAME, Candidate
from srl_plugins.meaning.entities.referents import Key, Referent

# So many ways to name an entity are remembered. The one that was used longest ago is dropped first.
_REMEMBERED = 5_000
# A sentence waits for so many more, in which a name that it gave in part may come in full.
AHEAD = 10
# A longer name is no person's, and has no short form that a rule would know.
_LONGEST = 4
# For so many sentences after a full name, its surname may well mean the same person.
_JUST_NOW = 2


class Names:
    def __init__(self, known: EntityWords) -> None:
        self._endings, self._links = known.legal_forms, known.name_links
        self._regions, self._authorities = known.regions, known.authorities
        self._known: OrderedDict[tuple[str, Key], list[Referent]] = OrderedDict()

    def find(
        self, candidate: Candidate, kind: str, words: tuple[str, ...], sentence: int
    ) -> tuple[str, Referent] | None:
        """Returns a rule's name, and the one entity that it says the candidate names. `kind` is the
        type that the candidate seems to have by itself.
        """
        text, key = words[candidate.start : candidate.end + 1], candidate.key
        if text[-1][:1].isupper() or words[candidate.head][:1].isupper():
            # A term may be tagged as a common noun, and its span then has its article.
            capitals = [word.lower() for word in words[candidate.start : candidate.head + 1]]
            for term in (key, tuple(capitals), tuple(capitals[1:])):
                if found := self._get("term", term):
                    return "term", found[-1]
        if candidate.kind != NAME:
            return None
        # A place in a person's or a company's name is seldom that person or company.
        is_place = kind == PLACE and not candidate.speaks
        fits = dict.fromkeys(self._get("name", self._bare(key)), "same name")
        for owner in (PERSON, ORGANIZATION) if not is_place else ():
            for referent in self._get(owner, key):
                is_other = owner == ORGANIZATION and (candidate.gender or candidate.type == PERSON)
                if referent.type == owner and not (is_other and fits):
                    fits.setdefault(referent, f"short for {owner}")
        if not fits and text[0].isupper() and len(found := self._get("initials", key)) == 1:
            return "initials", found[0]
        if not fits:
            fits = dict.fromkeys(self._named_in_part(candidate, kind, sentence), "in full")
        admitted = [
            (rule, referent) for referent, rule in fits.items() if referent.admits(candidate)
        ]
        return admitted[0] if len(admitted) == 1 else _by_habit(admitted, sentence)

    def _named_in_part(self, candidate: Candidate, kind: str, sentence: int) -> list[Referent]:
        """Returns those that were named just now by a part of this name: `Greene` in a headline,
        for `Maurice Greene`. But `President Reed` is not `Ida Reed`, nor is `Reed` `his wife, Ida
        Reed`.
        """
        parts = [] if candidate.is_kin else self._short_forms(candidate.key, kind)
        return [
            referent
            for part in parts
            if len(part) == 1 or kind == PERSON
            if all(other.key == part for other in self._get(kind, part))
            for referent in self._get("name", part)
            if referent.key == part
            and sentence - referent.first_sentence <= AHEAD
            and referent.may_be(kind)
            and (len(part) > 1 or referent.title in (None, candidate.title))
        ]

    def learn(self, candidate: Candidate, referent: Referent) -> None:
        key = candidate.key
        if candidate.is_term:
            self._put("term", key, referent)
        elif candidate.kind == NAME:
            self._put("name", self._bare(key), referent)
            for owner in (PERSON, ORGANIZATION):
                for part in self._short_forms(key, owner):
                    self._put(owner, part, referent)
            if len(initials := "".join(word[:1] for word in key if len(word) > 3)) > 2:
                self._put("initials", (initials,), referent)

    def _short_forms(self, key: Key, kind: str) -> list[Key]:
        """A person is known by a first or a last name, and an organization by its first words."""
        key = self._bare(key)
        if key[0] in self._regions:
            return []
        if not (1 < len(key) <= _LONGEST and (kind == PERSON or self._links.isdisjoint(key))):
            return []
        if kind == PERSON:
            return list(dict.fromkeys((key[-1:], key[:1], key[1:], (key[0], key[-1]))))
        # `House` is not short for `House Budget Committee`, nor `Kent` for `Kent Police`.
        is_body = kind == ORGANIZATION and self._authorities.isdisjoint(key)
        return [key[:end] for end in range(1, len(key))] if is_body else []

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


def _by_habit(fits: list[tuple[str, Referent]], sentence: int) -> tuple[str, Referent] | None:
    """Of those who share a surname, it goes on meaning the one who has been called by it alone,
    unless another was named just now.
    """
    called = [referent for rule, referent in fits if rule == "same name"]
    others = (referent for rule, referent in fits if rule != "same name")
    is_clear = all(sentence - other.named_sentence > _JUST_NOW for other in others)
    return ("habit", called[0]) if len(called) == 1 and is_clear else None
