"""Chooses the raw text that a teacher scores."""

import heapq
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from srl_plugins.core.errors import InputError
from srl_plugins.core.evaluation.held_out import sentence_key, without
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpus import read_corpus

# A longer sentence costs much and teaches no more.
_LONGEST = 50
# So many words in a row from a held-out sentence rule a sentence out.
_HELD_OUT_RUN = 6
# One in so many sentences of raw text is also made into a headline, if it can be.
_SENTENCES_A_HEADLINE = 8


def sources_in(folder: Path) -> list[Path]:
    if files := sorted(folder.glob("*.txt")):
        return files
    raise InputError("expected a folder with a .txt file for each source of text", folder)


def first_words(sentences: Iterable[Sentence], words: int) -> list[Sentence]:
    """Returns the first sentences, up to so many words."""
    first = []
    for sentence in sentences:
        if (words := words - len(sentence.words)) < 0:
            break
        first.append(sentence)
    return first


def choose_text(
    sources: Sequence[Path],
    gold: Sequence[Sentence],
    held_out: Sequence[Sentence],
    words: int,
    headline: Callable[[Sentence], Sentence | None],
) -> list[Sentence]:
    """Distinct sentences, up to so many words. Each source gives as many words as any other, until
    it runs out. Headlines that are made from `gold` and from the text count as one more source.
    """
    pools = [[Sentence(read.words) for read in read_corpus(source, "text")] for source in sources]
    for pool in pools:
        random.Random(0).shuffle(pool)

    def usable(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        short = (sentence for sentence in sentences if len(sentence.words) <= _LONGEST)
        return without(short, held_out, _HELD_OUT_RUN)

    # A headline of a held-out sentence would no longer look like it, so those are dropped first.
    plain = [*gold, *(sentence for pool in pools for sentence in pool[::_SENTENCES_A_HEADLINE])]
    random.Random(0).shuffle(plain)
    headlines = filter(None, map(headline, usable(plain)))
    known = {"", *(sentence_key(sentence.words) for sentence in gold)}
    return _evenly([*map(usable, pools), usable(headlines)], known, words)


def _evenly(pools: Sequence[Iterator[Sentence]], known: set[str], words: int) -> list[Sentence]:
    chosen = []
    # The words that each source has given, and its number.
    queue = [(0, number) for number in range(len(pools))]
    while queue and words > 0:
        given, number = heapq.heappop(queue)
        for sentence in pools[number]:
            if (key := sentence_key(sentence.words)) not in known:
                known.add(key)
                chosen.append(sentence)
                words -= len(sentence.words)
                heapq.heappush(queue, (given + len(sentence.words), number))
                break
    return chosen
