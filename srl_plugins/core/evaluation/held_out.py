"""Keeps the sentences of dev and test sets out of training."""

from collections.abc import Iterable, Iterator

from srl_plugins.core.sentence import Sentence


def sentence_key(words: Iterable[str]) -> str:
    """The same for a sentence in any case, with any punctuation, and however it is split."""
    return "".join(filter(str.isalnum, "".join(words).casefold()))


def _runs(words: Iterable[str], length: int | None) -> set[tuple[str, ...]]:
    if length is None:
        return set()
    keys = [key for word in words if (key := sentence_key([word]))]
    return {tuple(keys[at : at + length]) for at in range(len(keys) - length + 1)}


def without(
    sentences: Iterable[Sentence], held_out: Iterable[Sentence], run: int | None = None
) -> Iterator[Sentence]:
    """With `run`, so many words in a row from a held-out sentence are enough to leave one out.
    That catches a sentence that was cut down or reworded.
    """
    held = [each.words for each in held_out]
    keys = set(map(sentence_key, held))
    runs = {each for words in held for each in _runs(words, run)}
    for sentence in sentences:
        if sentence_key(sentence.words) not in keys and runs.isdisjoint(_runs(sentence.words, run)):
            yield sentence
