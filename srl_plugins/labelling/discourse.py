"""The steps that look at a whole document: its genre, dates, entities and quotations.

They need no model, and see the sentences in order. Each looks back through a window, so memory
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
    from srl_plugins.meaning.entities.linker import Linker


class Discourse:
    """It takes the sentences of any number of documents. Nothing passes from one to the next."""

    def __init__(self) -> None:
        self._start()

    def _start(self) -> None:
        self._genre, self._quotations = Genre(), Quotations()
        self._linker: Linker | None = None
        self._dating = Dating()

    def add(self, annotations: Iterable[Annotation]) -> list[Annotation]:
        """Returns those that are finished, in order. One within a quotation may wait for later
        ones.
        """
        done = []
        for annotation in annotations:
            if annotation.source.opens_part:
                done += self.close()
            self._genre.add(annotation)
            self._dating.add(annotation)
            if (found := annotation.candidates) is not None:
                # It needs NumPy, which every command would otherwise wait for.
                from srl_plugins.meaning.entities.linker import Linker

                self._linker = self._linker or Linker(
                    annotation.language, _first_entity(annotation)
                )
                self._linker.add(annotation, found)
                annotation.candidates = None
            done += map(_finished, self._quotations.add(annotation))
        return done

    def flush(self) -> list[Annotation]:
        """Returns those that were waiting, as they are. The document may go on."""
        return list(map(_finished, self._quotations.close()))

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
