"""Keeps text in another language from a model that would label it wrongly, and with no sign."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from srl_plugins.core.documents import Offsets
from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.raw_text import unbroken, words_at
from srl_plugins.formats.requests import Request
from srl_plugins.formats.skipping import Report
from srl_plugins.languages import ENGLISH, MANY, Language, get_language
from srl_plugins.languages.finding import language_of
from srl_plugins.languages.telling import (
    KNOWN,
    NAMES,
    is_foreign,
    language_name,
    telling_words,
    word_count,
)

# A document is mostly foreign if over half of its sentences are, and this share of its words.
_FOREIGN_SHARE = 0.6
# Its sentences wait until so many words have shown that it is not, or until the most are read.
_ENOUGH_WORDS, _MOST_WORDS = 1_000, 100_000
# Several sentences are judged together by so many of their words.
_POOLED_WORDS = 400
# So many of a document's foreign sentences are named, by so many characters. The rest are counted.
_MOST_NAMED, _EXCERPT = 20, 60


class _Judged(NamedTuple):
    request: Request
    # Those that tell its language.
    words: list[str]
    # None if they do not show.
    is_foreign: bool | None


def in_language(
    document: Iterable[Request],
    language: Language,
    report: Report,
    place: str | None = None,
    refuses: bool = True,
    keeps_words: bool = False,
) -> Iterator[Request]:
    """Yields a document's sentences. A foreign one is marked as having no predicates, and `report`
    is told of it. A document that is mostly foreign raises an error, if it `refuses`.

    For a model of many languages, a sentence that is in another than its paragraph is split again
    by its own language's rules, unless the caller `keeps_words`.
    """
    judged, opening = (_judged(request, language, keeps_words) for request in document), []
    read = own = 0
    try:
        for sentence in judged:
            opening.append(sentence)
            read += len(sentence.request.sentence.words)
            own += len(sentence.request.sentence.words) * (sentence.is_foreign is False)
            if read >= _MOST_WORDS or own >= max(_ENOUGH_WORDS, (1 - _FOREIGN_SHARE) * read):
                break
    except InputError:
        yield from _marked(opening, report)
        raise
    foreign = _foreign_majority(opening, language)
    if foreign and refuses:
        advice = "To label it anyway, give {any_language}"
        raise InputError(_refusal(_name(foreign), language), place, advice=advice)
    if foreign:
        report(f"it is in {_name(foreign)}, which got no frames: {_excerpt(foreign[0].request)}")
        for sentence in opening:
            is_own = sentence.is_foreign is False
            yield sentence.request if is_own else _without_frames(sentence.request)
        opening = []
    yield from _marked(chain(opening, judged), report)


def _judged(request: Request, language: Language, keeps_words: bool) -> _Judged:
    words = telling_words(request.text or " ".join(request.sentence.words))
    if language is not MANY:
        return _Judged(request, words, is_foreign(words, language))
    # A paragraph's language was found before it was split. A sentence of it may be in another.
    around = get_language(request.source.language or MANY.code)
    if around is not MANY and not is_foreign(words, around):
        return _Judged(request, words, False)
    found = language_of(words, around)
    if found is MANY:
        return _Judged(request, words, True if words else None)
    # A language's rules need its own words: they find no negation in an unsplit `didn't`.
    text = request.text or ""
    if (offsets := _split(text, found)) != request.offsets:
        if keeps_words or request.offsets != _split(text, around):
            return _Judged(request, words, True)
        request = replace(request, sentence=Sentence(words_at(text, offsets)), offsets=offsets)
    return _Judged(request.in_language(found), words, False)


def _split(text: str, language: Language) -> Offsets:
    return list(unbroken(text, language.word_offsets(text)))


def _foreign_majority(sentences: Sequence[_Judged], language: Language) -> list[_Judged]:
    """Returns the foreign sentences, if they are most. Those that are too short to judge are
    judged together, and those that have nothing but names count for neither side.
    """
    foreign = [sentence for sentence in sentences if sentence.is_foreign]
    own = [sentence for sentence in sentences if sentence.is_foreign is False]
    unsure = [one for one in sentences if one.is_foreign is None and len(one.words) > 1]
    if len(foreign) + len(unsure) <= len(own):
        return []
    (foreign if is_foreign(_pooled(unsure), language) else own).extend(unsure)
    words, own_words = (sum(word_count(one.words) for one in part) for part in (foreign, own))
    is_most = len(foreign) > len(own) and words > _FOREIGN_SHARE * (words + own_words)
    return foreign if is_most else []


def _pooled(sentences: Iterable[_Judged]) -> list[str]:
    return list(islice(chain.from_iterable(one.words for one in sentences), _POOLED_WORDS))


def _name(sentences: Iterable[_Judged]) -> str:
    return language_name(_pooled(sentences)) or "another language"


def _refusal(name: str, language: Language) -> str:
    if language is MANY:
        known = ", ".join(sorted(NAMES[code] for code in KNOWN))
        name = "another language" if name in map(NAMES.get, KNOWN) else name
        return f"it is in {name}, and the model knows only {known}"
    own = NAMES.get(language.code, f"`{language.code}`")
    cause = f"the model knows only {own}" if language is ENGLISH else f"not in {own}"
    advice = f". The ready model `xx` knows {name}" if name in map(NAMES.get, KNOWN) else ""
    return f"it is in {name}, and {cause}{advice}"


def _marked(sentences: Iterable[_Judged], report: Report) -> Iterator[Request]:
    count = 0
    for sentence in sentences:
        request = sentence.request
        if not sentence.is_foreign:
            yield request
            continue
        count += 1
        if count <= _MOST_NAMED:
            which = f"a sentence in {_name([sentence])}{_place(request)}"
            report(f"{which} got no frames: {_excerpt(request)}")
        yield _without_frames(request)
    if count > _MOST_NAMED:
        report(f"in all, {count:,} sentences in another language got no frames")


def _without_frames(request: Request) -> Request:
    return replace(request, sentence=replace(request.sentence, propositions=()))


def _place(request: Request) -> str:
    source = request.source
    if source.page:
        return f" on page {source.page}"
    # A row's line is where the row starts.
    return f" on line {source.line}" if source.line and not source.row else ""


def _excerpt(request: Request) -> str:
    text = " ".join((request.text or " ".join(request.sentence.words)).split())
    return repr(text if len(text) <= _EXCERPT else f"{text[:_EXCERPT]}…")
