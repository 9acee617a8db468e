"""The spaCy component `srl`. spaCy imports this module whenever it starts, so it imports little."""

import shutil
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.util import minibatch

import srl_plugins
from srl_plugins import ENGLISH_CODE
from srl_plugins.core import limits
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.documents.paragraphs import blocks
from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.lines import string_lines
from srl_plugins.integrations.spacy_frames import frames_of, set_frames

if TYPE_CHECKING:
    from srl_plugins.labelling.labeller import Labeller

_SAVED = "model"


def _sentences(doc: Doc, labeller: "Labeller") -> list[list[Token]]:
    """Without whitespace tokens. The pipeline's own bounds are used, and so are blank lines."""
    if doc.has_annotation("SENT_START"):
        paragraphs = [block.start for block in blocks(string_lines(doc.text), "join")]
        starts = sorted({*paragraphs, *(sentence.start_char for sentence in doc.sents)})
    else:
        document = split_document(doc.text, labeller.lines, None, labeller.language)
        starts = [words[0][0] for words in document.sentences]
    tokens = (token for token in doc if not token.is_space)
    return [list(own) for _, own in groupby(tokens, lambda token: bisect_right(starts, token.idx))]


class SrlComponent:
    def __init__(self, archive: str, options: dict[str, Any]) -> None:
        from srl_plugins.store.ready import is_ready

        self._model, self._options = archive, options
        self._labeller: Labeller | None = None
        # A saved pipeline names a model that may be gone. `from_disk` then gives its own copy.
        if is_ready(archive) or Path(archive).exists():
            self._open()
        Doc.set_extension("frames", getter=frames_of, force=True)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        Doc.set_extension("frames", getter=frames_of, force=True)

    def _open(self) -> "Labeller":
        self._labeller = self._labeller or srl_plugins.load(self._model, **self._options)
        return self._labeller

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 128) -> Iterator[Doc]:
        labeller = self._open()
        for batch in minibatch(docs, batch_size):
            found = [_sentences(doc, labeller) for doc in batch]
            sentences = [
                Sentence(tuple(token.text for token in each)) for own in found for each in own
            ]
            limits.check_words(max((len(each.words) for each in sentences), default=0))
            results = iter(labeller.label_sentences(sentences))
            for doc, own in zip(batch, found, strict=True):
                set_frames(
                    doc, [(tokens, frame) for tokens in own for frame in next(results).frames]
                )
            yield from batch

    def to_disk(self, path: str | Path, exclude: Iterable[str] = ()) -> None:
        """With a copy of the model, unless that is the ready one."""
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
