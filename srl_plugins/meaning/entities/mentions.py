"""Gives each sentence its mentions, once the next few sentences have been linked too."""

from collections import OrderedDict, deque
from collections.abc import Iterator
from dataclasses import replace

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.entities import Mention
from srl_plugins.meaning.entities.linker import Link, Linker
from srl_plugins.meaning.entities.names import AHEAD
from srl_plugins.meaning.facts.wording import Wording

# So many mentions are remembered by their text, for the lead-in of a list.
_RECENT = 200


class Mentions:
    """It is given a document's sentences in order, and gives each back `AHEAD` sentences later. So
    a surname in a headline has the full name that follows, and the type that later mentions show.
    """

    def __init__(self, language: str, first_number: int = 1) -> None:
        self._linker = Linker(language, first_number)
        self._waiting: deque[tuple[Annotation, list[Link] | None]] = deque()
        self._recent: OrderedDict[str, Mention] = OrderedDict()

    def add(self, annotation: Annotation) -> list[Annotation]:
        """Returns those that have their `mentions` now."""
        found, annotation.candidates = annotation.candidates, None
        self._waiting.append((annotation, found and self._linker.link(annotation, found)))
        return self._release(len(self._waiting) - AHEAD)

    def flush(self) -> list[Annotation]:
        return self._release(len(self._waiting))

    def _release(self, count: int) -> list[Annotation]:
        done = [self._waiting.popleft() for _ in range(count)]
        for annotation, links in done:
            if links is not None:
                annotation.mentions = tuple(_mentions(annotation, links))
                self._lend(annotation)
        return [annotation for annotation, _ in done]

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


def _mentions(annotation: Annotation, links: list[Link]) -> Iterator[Mention]:
    offsets, text = annotation.offsets, Wording(annotation.words, annotation.text)
    for link in sorted(links, key=lambda link: link.candidate.head):
        if referent := link.referent:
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
                round(link.proposal.confidence, 3) if link.proposal and link.is_taken else 1.0,
                offsets[start][0] if offsets else None,
                offsets[end][1] if offsets else None,
            )
