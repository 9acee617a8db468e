"""A user's own corrections of names and types."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from srl_plugins.core.annotation import Annotation, Restatement
from srl_plugins.core.entities import Mention

_WORD = re.compile(r"[^\s.,]+")


def words_of(name: str) -> tuple[str, ...]:
    """Returns what is compared of a name. Case, commas and the stops of `U.S.` do not count."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return tuple(_WORD.findall(re.sub(r"(?<=\b\w)\.(?=\w\b)", "", plain))) or (name,)


@dataclass(frozen=True)
class Aliases:
    # The right name for each alias, and the type of some right names, by their `words_of`.
    names: Mapping[tuple[str, ...], str] = field(default_factory=dict)
    types: Mapping[tuple[str, ...], str] = field(default_factory=dict)

    def name(self, alias: str) -> str | None:
        return self.names.get(words_of(alias))

    def type(self, name: str) -> str | None:
        return self.types.get(words_of(name))

    def corrected(self, annotation: Annotation) -> Annotation:
        """Returns a copy whose mentions and speakers, and so its facts, have the right names."""
        return replace(
            annotation,
            mentions=annotation.mentions and tuple(map(self._mention, annotation.mentions)),
            quotes=tuple(
                quote._replace(name=quote.name and (self.name(quote.name) or quote.name))
                for quote in annotation.quotes
            ),
            restatements=tuple(
                Restatement(self.corrected(restated), origins)
                for restated, origins in annotation.restatements
            ),
        )

    def _mention(self, mention: Mention) -> Mention:
        if (name := self.name(mention.name)) is None:
            return mention
        return replace(mention, name=name, type=self.type(name) or mention.type, proper=True)
