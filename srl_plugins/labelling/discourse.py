"""The steps that look at a whole document: its genre, dates, entities and quotations.

They need no model, and see the sentences in order. Each looks through a window, so memory
stays flat, and the result does not depend on how the sentences were batched or sliced.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.documents import PART_SENTENCES
from srl_plugins.meaning.dates.context import Dating
from srl_plugins.meaning.facts.document.genre import Genre
from srl_plugins.meaning.facts.document.quotations import Quotations
from srl_plugins.meaning.facts.reading import describe

if TYPE_CHECKING:
    from srl_plugins.meaning.entities.mentions import Mentions


class Discourse:
    """It takes the sentences of any number of documents. Nothing passes from one to the next."""

    def __init__(self) -> None:
        self._start()

    def _start(self) -> None:
        self._genre, self._quotations = Genre(), Quotations()
        self._dating = Dating()
        self._mentions: Mentions | None = None

    def add(self, annotations: Iterable[Annotation]) -> list[Annotation]:
        """Returns those that are finished, in order. Each may wait for later ones, which give its
        names and the speakers of its quotations.
        """
        done = []
        for annotation in annotations:
            if annotation.source.opens_part:
                done += self.close()
            self._genre.add(annotation)
            self._dating.add(annotation)
            if annotation.candidates is not None and self._mentions is None:
                # It needs NumPy, which every command would otherwise wait for.
                from srl_plugins.meaning.entities.mentions import Mentions

                self._mentions = Mentions(annotation.language, _first_entity(annotation))
            done += self._quoted(self._mentions.add(annotation) if self._mentions else [annotation])
        return done

    def _quoted(self, annotations: list[Annotation]) -> list[Annotation]:
        return [_finished(done) for linked in annotations for done in self._quotations.add(linked)]

    def flush(self) -> list[Annotation]:
        """Returns those that were waiting, as they are. The document may go on."""
        done = self._quoted(self._mentions.flush()) if self._mentions else []
        return done + list(map(_finished, self._quotations.close()))

    def close(self) -> list[Annotation]:
        """Ends the document, and returns those that were waiting."""
        done = self.flush()
        self._start()
        return done


def _first_entity(annotation: Annotation) -> int:
    """The parts of a document share no number."""
    return ((annotation.source.sentence_number or 1) - 1) // PART_SENTENCES * 10**6 + 1


def _finished(annotation: Annotation) -> Annotation:
    """The rules read a sentence again if the document changes what it means."""
    has_modal = any(predicate.meaning.modality for predicate in annotation.predicates)
    if annotation.quotes or annotation.restatements or (annotation.genre and has_modal):
        describe(annotation)
    return annotation
