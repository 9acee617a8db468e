"""Keeps text in another language from a model that would label it wrongly, and with no sign."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from srl_plugins.core.errors import InputError
from srl_plugins.formats.requests import Request
from srl_plugins.languages import ENGLISH, MANY, Language
from srl_plugins.languages.finding import KNOWN, unknown_name
from srl_plugins.languages.telling import NAMES, foreign_language

# A document is judged by so many words at its start, and refused if this share of them is foreign.
_OPENING_WORDS, _FOREIGN_SHARE = 3_000, 0.6
# A longer paragraph is judged in pieces.
_PARAGRAPH_WORDS = 400
_Paragraph = tuple[list[Request], str | None]


def in_language(
    document: Iterable[Request],
    language: Language,
    report: Callable[[str], None],
    place: str | None = None,
    refuses: bool = True,
) -> Iterator[Request]:
    """Yields a document's sentences. Those of a foreign paragraph are marked as having no
    predicates, and `report` is told how many such paragraphs there were. A foreign document raises
    an error, if it `refuses`.
    """
    paragraphs, opening = _paragraphs(document, language), []
    words: Counter[str | None] = Counter()
    try:
        for paragraph in paragraphs:
            opening.append(paragraph)
            words[paragraph[1]] += sum(len(request.sentence.words) for request in paragraph[0])
            # Most documents show at once that they are not foreign.
            if (
                words.total() >= _OPENING_WORDS
                or words[None] > (1 - _FOREIGN_SHARE) * _OPENING_WORDS
            ):
                break
    except InputError:
        yield from _marked(opening, report)
        raise
    if refuses and words.total() - words[None] > _FOREIGN_SHARE * words.total():
        name = max(filter(None, words), key=words.__getitem__)
        raise InputError(
            _refusal(name, language), place, advice="To label it anyway, give {any_language}"
        )
    yield from _marked((paragraph for part in (opening, paragraphs) for paragraph in part), report)


def _refusal(name: str, language: Language) -> str:
    if language is MANY:
        known = ", ".join(sorted(NAMES[code] for code in KNOWN))
        return f"it is in {name}, and the model knows only {known}"
    own = NAMES[language.code]
    cause = f"the model knows only {own}" if language is ENGLISH else f"not in {own}"
    is_known = name in map(NAMES.__getitem__, KNOWN)
    return f"it is in {name}, and {cause}" + f". The ready model `xx` knows {name}" * is_known


def _foreign(held: list[Request], words: list[str], language: Language) -> str | None:
    if language is not MANY:
        return foreign_language(words, language)
    is_unknown = held and held[0].source.language == MANY.code
    return unknown_name(" ".join(words)) if is_unknown else None


def _paragraphs(document: Iterable[Request], language: Language) -> Iterator[_Paragraph]:
    held: list[Request] = []
    words: list[str] = []
    try:
        for request in document:
            is_new = held and request.source.paragraph != held[-1].source.paragraph
            if is_new or len(words) > _PARAGRAPH_WORDS:
                yield held, _foreign(held, words, language)
                held, words = [], []
            held.append(request)
            words += request.sentence.words
    except InputError:
        yield held, _foreign(held, words, language)
        raise
    yield held, _foreign(held, words, language)


def _marked(paragraphs: Iterable[_Paragraph], report: Callable[[str], None]) -> Iterator[Request]:
    counts: Counter[str] = Counter()
    for requests, name in paragraphs:
        if name:
            counts[name] += 1
            requests = [
                replace(one, sentence=replace(one.sentence, propositions=())) for one in requests
            ]
        yield from requests
    if counts:
        listed = ", ".join(f"{count:,} in {name}" for name, count in counts.most_common())
        report(f"paragraphs in another language got no frames: {listed}")
