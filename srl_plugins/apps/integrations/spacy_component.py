"""The spaCy component `srl`. spaCy imports this module whenever it starts, so it imports little."""

import shutil
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.util import minibatch, raise_error

import srl_plugins
from srl_plugins import ENGLISH_CODE
from srl_plugins.apps.integrations.spacy_frames import facts_of, frames_of, set_frames
from srl_plugins.core import limits
from srl_plugins.core.documents import Source
from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.documents.paragraphs import blocks
from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.lines import string_lines
from srl_plugins.formats.raw_text import words_at
from srl_plugins.formats.requests import Request

if TYPE_CHECKING:
    from srl_plugins.labelling.labeller import Labeller

_SAVED = "model"


def _requests(doc: Doc, labeller: "Labeller") -> list[tuple[list[Token], Request]]:
    """Without whitespace tokens. The pipeline's own bounds are used, and so are blank lines."""
    text = doc.text
    document = split_document(text, labeller.lines, None, labeller.language)
    placed = zip(document.sentences, document.sources, strict=True)
    sources = {words[0][0]: source for words, source in placed}
    own = starts = list(sources)
    if doc.has_annotation("SENT_START"):
        paragraphs = [block.start for block in blocks(string_lines(text), "join")]
        items = [start for start, source in sources.items() if source.lead_in]
        starts = sorted({*paragraphs, *items, *(sentence.start_char for sentence in doc.sents)})
    words = (token for token in doc if not token.is_space)
    found: list[tuple[list[Token], Request]] = []
    for _, run in groupby(words, lambda token: bisect_right(starts, token.idx)):
        limits.check_words(len(tokens := list(run)))
        offsets = [(token.idx, token.idx + len(token)) for token in tokens]
        # The pipeline may start a sentence where we do not.
        around = sources[own[max(0, bisect_right(own, tokens[0].idx) - 1)]] if own else Source()
        lead_in = around.lead_in if tokens[0].idx in sources else None
        source = replace(around, lead_in=lead_in, sentence_number=len(found) + 1)
        request = Request(Sentence(words_at(text, offsets)), text, offsets, None, source)
        found.append((tokens, request.trimmed()))
    checked = labeller.in_language([request for _, request in found], keeps_words=True)
    return [(tokens, request) for (tokens, _), request in zip(found, checked, strict=True)]


def _set_extensions() -> None:
    Doc.set_extension("frames", getter=frames_of, force=True)
    Doc.set_extension("facts", getter=facts_of, force=True)


class SrlComponent:
    _on_error: Callable[..., Any] = staticmethod(raise_error)

    def __init__(self, archive: str, options: dict[str, Any]) -> None:
        from srl_plugins.labelling.store.ready import is_ready

        self._model, self._options = archive, options
        self._labeller: Labeller | None = None
        # A saved pipeline names a model that may be gone. `from_disk` then gives its own copy.
        if is_ready(archive) or Path(archive).exists():
            self._open()
        _set_extensions()

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        _set_extensions()

    def _open(self) -> "Labeller":
        self._labeller = self._labeller or srl_plugins.load(self._model, **self._options)
        return self._labeller

    def set_error_handler(self, error_handler: Callable[..., Any]) -> None:
        self._on_error = error_handler

    def get_error_handler(self) -> Callable[..., Any]:
        return self._on_error

    def __call__(self, doc: Doc) -> Doc:
        return self._label([(doc, _requests(doc, self._open()))])[0]

    def pipe(self, docs: Iterable[Doc], batch_size: int = 128) -> Iterator[Doc]:
        """A text that cannot be labelled goes to the error handler, and spoils no other."""
        labeller = self._open()
        for batch in minibatch(docs, batch_size):
            found = []
            for doc in batch:
                try:
                    found.append((doc, _requests(doc, labeller)))
                except InputError as error:
                    self._on_error("srl", self, [doc], error)
            yield from self._label(found)

    def _label(self, found: list[tuple[Doc, list[tuple[list[Token], Request]]]]) -> list[Doc]:
        requests = [request for _, sentences in found for _, request in sentences]
        results = iter(self._open().label_requests(requests))
        for doc, sentences in found:
            labelled = [(tokens, next(results)) for tokens, _ in sentences]
            frames = [(tokens, frame) for tokens, result in labelled for frame in result.frames]
            set_frames(doc, frames, [fact for _, result in labelled for fact in result.facts])
        return [doc for doc, _ in found]

    def to_disk(self, path: str | Path, exclude: Iterable[str] = ()) -> None:
        """With a copy of the model, unless that is a ready one."""
        model, saved = self._open().model, Path(path, _SAVED)
        if isinstance(model, str) or model.resolve() == saved.resolve():
            return
        shutil.rmtree(saved, ignore_errors=True)
        archive = model if model.is_file() else model / "model.tar.gz"
        if archive.is_file():
            saved.mkdir(parents=True)
            shutil.copyfile(archive, saved / "model.tar.gz")
        else:
            shutil.copytree(model, saved)

    def from_disk(self, path: str | Path, exclude: Iterable[str] = ()) -> "SrlComponent":
        if Path(path, _SAVED).exists():
            self._model, self._labeller = str(Path(path, _SAVED)), None
        self._open()
        return self


@Language.factory(
    "srl", default_config={"archive": ENGLISH_CODE, "options": {}}, assigns=["doc.spans"]
)
def make_component(nlp: Language, name: str, archive: str, options: dict[str, Any]) -> SrlComponent:
    return SrlComponent(archive, options)
