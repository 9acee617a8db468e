"""Decides which entities of different documents are the same."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from srl_plugins.core.entities import ORGANIZATION, PERSON, PLACE, Entity
from srl_plugins.languages.entity_words import EntityWords
from srl_plugins.meaning.entities.aliases import Aliases, words_of

Words = tuple[str, ...]


@dataclass(eq=False)
class Merged:
    """One entity, over all the documents. `names` and `types` count mentions."""

    name: str
    proper: bool
    names: Counter[str] = field(default_factory=Counter)
    types: Counter[str] = field(default_factory=Counter)
    documents: set[int] = field(default_factory=set)

    @property
    def type(self) -> str:
        return max(self.types, key=self.types.__getitem__)


def merge(
    documents: Sequence[Sequence[Entity]], known: EntityWords, aliases: Aliases
) -> list[dict[int, Merged]]:
    """Returns, for each document, what each of its entities is, by its number.

    A name of several words is one entity, whatever type each document gave it. So is a name of one
    word, unless it is a person's. A description is its document's alone.
    """
    usage = _Usage([entity for own in documents for entity in own if entity.proper], known)
    found: dict[Hashable, Merged] = {}
    places = []
    for number, entities in enumerate(documents):
        own = {}
        for entity in entities:
            shared = usage.shared_name(entity) if entity.proper else None
            name = aliases.name(entity.name) or (shared and (aliases.name(shared) or shared))
            key = words_of(name) if name else (number, entity.number)
            blank = Merged(name or entity.name, bool(name) or entity.proper)
            merged = own[entity.number] = found.setdefault(key, blank)
            merged.names[entity.name] += len(entity.mentions)
            merged.types[(name and aliases.type(name)) or entity.type] += len(entity.mentions)
            merged.documents.add(number)
        places.append(own)
    return places


class _Usage:
    """What all the documents together say of each proper name."""

    def __init__(self, entities: Sequence[Entity], known: EntityWords) -> None:
        self._known = known
        self._spellings: dict[Words, Counter[str]] = defaultdict(Counter)
        self._types: dict[Words, Counter[str]] = defaultdict(Counter)
        # For each name, the fuller ones that some document uses for the same entity.
        self._fuller: dict[Words, set[Words]] = defaultdict(set)
        for entity in entities:
            key = words_of(entity.name)
            self._spellings[key][entity.name] += len(entity.mentions)
            self._types[key][entity.type] += len(entity.mentions)
            for short in self._short_forms(entity):
                self._fuller[short].add(key)

    def shared_name(self, entity: Entity) -> str | None:
        """Returns its name over all the documents, or None if it may be another's elsewhere."""
        key = full = words_of(entity.name)
        # Each step is to a name of more words, so this ends.
        while fuller := self._only_fuller(full):
            full = fuller
        if len(key) == 1:
            is_body = (
                self._type(full) == ORGANIZATION
                if full != key
                else ORGANIZATION in self._types[key]
            )
            if entity.type == PERSON and (not is_body or self._is_called_he_or_she(entity)):
                return None
            # `Leeds` may be short for a club in one article, and is the town in the next.
            if self._type(full) == PERSON or (entity.type == PLACE != self._type(full)):
                full = key
        return self._spellings[full].most_common(1)[0][0]

    def _only_fuller(self, key: Words) -> Words | None:
        """`Tarn Oil` and `Tarn Oil Ltd` are one fuller name, but `Tarn Gas` is another."""
        names = sorted(self._fuller.get(key, ()), key=lambda name: (len(name), name))
        is_one = all(name[: len(names[0])] == names[0] for name in names)
        return names[0] if names and is_one else None

    def _type(self, key: Words) -> str:
        return self._types[key].most_common(1)[0][0]

    def _is_called_he_or_she(self, entity: Entity) -> bool:
        known = self._known
        classes = (known.pronouns.get(mention.text.lower()) for mention in entity.mentions)
        return not known.personal.isdisjoint(classes)

    def _short_forms(self, entity: Entity) -> Iterator[Words]:
        """Yields its name less a legal form, and those mentions that are its initials or a part of
        it. A defined term, such as `the Owner`, means something else in the next document.
        """
        key, links = words_of(entity.name), self._known.name_links
        if len(key) > 1 and key[-1] in self._known.legal_forms:
            yield key[:-1]
        for text in {mention.text for mention in entity.mentions}:
            short = words_of(text)
            if len(short) >= len(key) or text.islower():
                continue
            # `the Bank` is short for `Bank of Ghana` only where that was named.
            is_start = short == key[: len(short)] and key[len(short)] not in links
            letters = iter(word[0] for word in key)
            is_initials = text.isupper() and len(short[0]) > 1 == len(short)
            is_initials = is_initials and all(letter in letters for letter in short[0])
            if is_start or is_initials or short == (key[0], key[-1]):
                yield short
