"""What each route does, from a checked body to the bytes of its answer."""

import json
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from srl_plugins import __version__
from srl_plugins.apps.server import reading, view
from srl_plugins.apps.server.bodies import FILE_FIELDS, MOST_FILES, Options
from srl_plugins.apps.server.errors import FAULT, Refusal, too_large, too_much
from srl_plugins.apps.server.lanes import Failure, Lanes
from srl_plugins.apps.server.reading import Text
from srl_plugins.apps.server.settings import Settings
from srl_plugins.core.annotation import Annotation
from srl_plugins.core.errors import InputError
from srl_plugins.formats.requests import Request
from srl_plugins.labelling.labeller import Labeller
from srl_plugins.labelling.predicates import hidden_kinds
from srl_plugins.languages import Language
from srl_plugins.languages.finding import chosen_language, codes_of
from srl_plugins.meaning.views.results import Result

_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
# It makes the pieces of JSON that a sentence adds to an answer.
_Write = Callable[[Result], tuple[bytes, ...]]


def _encoded(value: Any) -> bytes:
    return _to_json(value).encode()


def _listed(items: Iterable[bytes]) -> Iterator[bytes]:
    """With commas between them. An empty item is no item."""
    for at, item in enumerate(filter(None, items)):
        yield from (b",", item) if at else (item,)


class Service:
    """An answer is a list of pieces, since joining a long one would double it."""

    def __init__(self, settings: Settings, labeller: Labeller) -> None:
        self.defaults, self._limits = Options.among(settings.options), settings.limits
        self._language, self._frames = labeller.language, labeller.frames
        self._lanes, self._name = Lanes(labeller.pipeline), Path(settings.model).name
        self._own_language = labeller.pipeline.backend.assets.language
        self.languages = codes_of(self._own_language)
        # The first call is slow, and no client should wait for it.
        labeller.label("Ann sold her van.")

    async def health(self) -> dict[str, str]:
        """It answers once the model is ready, however busy the server is, and needs no key."""
        return {"model": self._name, "language": self._language.code, "version": __version__}

    async def label(self, body: Any) -> list[bytes]:
        """Label raw texts. The results are those of `srl label`."""
        return await self._results(await self._texts(body), Options.among(vars(body)))

    async def files(self, body: Any) -> list[bytes]:
        """Label uploaded documents. Each one's name and first bytes tell its format."""
        return await self._results(await self._file(body), Options.among(vars(body)))

    async def predict(self, body: Any) -> list[bytes]:
        """Label one sentence, for a program that was written for AllenNLP's server."""
        return await self._predictions([body.sentence])

    async def predict_batch(self, body: Any) -> list[bytes]:
        """Label a list of sentences, for a program that was written for AllenNLP's server."""
        predictions = await self._predictions([item.sentence for item in body])
        return [b"[", *_listed(predictions), b"]"]

    async def page_label(self, body: Any) -> AsyncIterator[bytes]:
        if len(body.texts) != 1:
            raise Refusal(422, "the page labels one text at a time")
        return self._page_lines(body, *await self._texts(body))

    async def page_files(self, body: Any) -> AsyncIterator[bytes]:
        if len(body.file) != 1:
            raise Refusal(422, "the page labels one file at a time")
        return self._page_lines(body, *await self._file(body))

    async def _texts(self, body: Any) -> list[Text]:
        options, language = Options.among(vars(body)), self._language_of(body)
        texts = await reading.read_texts(body.texts, options, language, self._limits)
        return self._marked(texts, language)

    def _language_of(self, body: Any) -> Language:
        try:
            return chosen_language(self._own_language, body.language or self._language.code)
        except InputError as error:
            raise Refusal(422, str(error)) from None

    def _marked(self, texts: list[Text], language: Language) -> list[Text]:
        """Returns them with the language that a request chose, among those that the model knows."""
        if language.code == self._own_language:
            return texts
        return [
            text._replace(sentences=[request.in_language(language) for request in text.sentences])
            for text in texts
        ]

    async def _file(self, body: Any) -> list[Text]:
        names = (*FILE_FIELDS, "lines", "date", "any_language")
        fields = {name: getattr(body, name) for name in names}
        if len(body.file) > MOST_FILES:
            raise too_much("the upload", MOST_FILES, "files")
        language = self._language_of(body)
        texts: list[Text] = []
        for file in body.file:
            name, content = file.filename or "", await file.read()
            texts += await reading.read_file(name, content, fields, language, self._limits)
            words = sum(len(request.sentence.words) for text in texts for request in text.sentences)
            if words > self._limits.words:
                raise too_much("the request", self._limits.words, "words")
        return self._marked(texts, language)

    async def _slices(
        self, requests: Sequence[Request], options: Options, write: _Write
    ) -> AsyncIterator[list[Any]]:
        """As `Lanes.label`, up to the limit on an answer."""

        def render(annotation: Annotation) -> tuple[bytes, ...]:
            return write(Result.of(annotation, options.min_confidence))

        hidden = frozenset(hidden_kinds(options.auxiliaries, options.nouns, options.adjectives))
        size = 0
        async for written in self._lanes.label(requests, hidden, render):
            size += sum(len(piece) for pieces in written for piece in pieces)
            if size > self._limits.answer_bytes:
                raise too_large("the answer", self._limits.answer_bytes)
            yield written

    async def _written(self, texts: list[Text], options: Options, write: _Write) -> Iterator[Any]:
        slices = self._slices([one for text in texts for one in text.sentences], options, write)
        return iter([pieces async for written in slices for pieces in written])

    async def _results(self, texts: list[Text], options: Options) -> list[bytes]:
        def write(result: Result) -> tuple[bytes, bytes]:
            facts = _encoded([fact.to_json() for fact in result.facts])[1:-1]
            return _encoded(result.to_records(options.tags)[0]), facts

        written, answer = await self._written(texts, options, write), [b'{"results":[']
        for at, text in enumerate(texts):
            answer += [b","] * bool(at)
            answer += _result(text, list(islice(written, len(text.sentences))))
        return [*answer, b"]}"]

    async def _predictions(self, sentences: list[str]) -> list[bytes]:
        texts = await reading.read_sentences(sentences, self._language, self._limits)
        if error := next((text.message for text in texts if text.error), None):
            raise Refusal(422, error)
        written = list(
            await self._written(texts, self.defaults, lambda done: (_encoded(done.to_json()),))
        )
        if error := _failure(written):
            raise Refusal(500 if error == FAULT else 422, error)
        return [prediction for (prediction,) in written]

    async def _page_lines(self, body: Any, text: Text) -> AsyncIterator[bytes]:
        """JSON lines, as they are labelled. The page itself hides what is less sure."""

        def write(result: Result) -> tuple[bytes]:
            return (_encoded(view.sentence(result, self._frames, text.sheet_rows)) + b"\n",)

        error, options = text.error, Options.among(vars(body))
        if not error:
            yield _encoded(view.opening(text, options.min_confidence)) + b"\n"
        try:
            unfiltered = replace(options, min_confidence=0.0)
            async for written in self._slices(text.sentences, unfiltered, write):
                if message := _failure(written):
                    error = InputError(message)
                    break
                yield b"".join(line for (line,) in written)
        except Refusal as refusal:
            error = InputError(refusal.message)
        if error:
            yield _encoded(view.failure(error, self._own_language)) + b"\n"


def _failure(written: list[Any]) -> str | None:
    return next((pieces.message for pieces in written if isinstance(pieces, Failure)), None)


def _result(text: Text, written: list[Any]) -> list[bytes]:
    if error := text.message or _failure(written):
        return [_encoded({"error": error})]
    return [
        b'{"sentences":[',
        *_listed(sentence for sentence, _ in written),
        b'],"facts":[',
        *_listed(facts for _, facts in written),
        b'],"warnings":%s}' % _encoded(text.warnings) if text.warnings else b"]}",
    ]
