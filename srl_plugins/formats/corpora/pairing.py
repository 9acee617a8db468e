"""Pairs the sentences of a gold corpus with those of a predicted one."""

import sys
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, tee
from pathlib import Path
from typing import cast

from srl_plugins.core.errors import InputError
from srl_plugins.core.heads import respanned
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora import json_layouts, jsonl
from srl_plugins.formats.corpora.conll.conll2005 import NO_WORD
from srl_plugins.formats.corpora.conll.propbank import as_cell
from srl_plugins.formats.corpora.treebank import unescape
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.formats.lines import scan_lines
from srl_plugins.formats.skipping import Skip

_Read = Sentence | InputError


def _with_faults(path: Path, format: str | None, skip: Skip | None) -> Iterator[_Read]:
    """With `skip`, each fault stands where its sentence would."""
    faults: list[InputError] = []
    for sentence in read_corpus(path, format, skip=skip and faults.append):
        yield from faults
        yield sentence
        faults.clear()
    yield from faults


def _has_batches(path: Path) -> bool:
    for _, line in islice(scan_lines(path), 1) if path.is_file() else ():
        with suppress(InputError):
            return isinstance(line, str) and json_layouts.is_batch(jsonl.parse_line(line))
    return False


def _in_order_of(golds: Iterable[_Read], path: Path) -> Iterator[_Read]:
    """`allennlp evaluate` sorts the sentences, and labels only the gold predicates of those that
    have roles. Any other sentence stands for its own prediction.
    """

    def key(sentence: Sentence) -> tuple[tuple[str, ...], frozenset[int]]:
        return sentence.words, frozenset(frame.predicate for frame in sentence.propositions or ())

    waiting: defaultdict[object, deque[Sentence]] = defaultdict(deque)
    for sentence in read_corpus(path, "jsonl"):
        waiting[key(sentence)].append(sentence)
    for number, gold in enumerate(golds, 1):
        if isinstance(gold, InputError):
            continue
        if gold.labelled and gold.words and not waiting[key(gold)]:
            raise InputError(f"it lacks gold sentence {number}, with that one's predicates", path)
        yield waiting[key(gold)].popleft() if gold.labelled and gold.words else gold
    if left := sum(map(len, waiting.values())):
        raise InputError(f"{left:,} of its sentences are not in the gold corpus", path)


def _aligned(
    golds: Iterator[_Read], predictions: Iterator[_Read], skip: Skip | None
) -> Iterator[tuple[Sentence | None, Sentence | None]]:
    """The twin of a malformed sentence is left out too, if the other side has one."""
    sides, current = (golds, predictions), [next(golds, None), next(predictions, None)]
    # How many sentences of each side may be such twins.
    spare = [0, 0]
    while any(current):
        gold, predicted = current
        if isinstance(gold, InputError) or isinstance(predicted, InputError):
            side = int(not isinstance(gold, InputError))
            assert skip is not None
            skip(cast(InputError, current[side]))
            spare[1 - side] += 1
        elif ((spare[0] and gold) or (spare[1] and predicted)) and (
            not (gold and predicted) or _difference(gold, predicted)
        ):
            side = int(spare[1] > 0 and predicted is not None)
            spare[side] -= 1
        else:
            yield gold, predicted
            spare, current = [0, 0], [next(golds, None), next(predictions, None)]
            continue
        current[side] = next(sides[side], None)


def paired(
    gold_path: Path,
    predicted_path: Path,
    formats: tuple[str | None, str | None] = (None, None),
    skip: Skip | None = None,
) -> Iterator[tuple[int, Sentence, Sentence]]:
    """Each pair that can be scored, with its number."""
    golds = _with_faults(gold_path, formats[0], skip)
    predictions = _with_faults(predicted_path, formats[1], skip)
    if _has_batches(predicted_path):
        golds, order = tee(golds)
        predictions = _in_order_of(order, predicted_path)
    pairs = _aligned(golds, predictions, skip)
    unannotated = 0
    for number, (gold, predicted) in enumerate(pairs, 1):
        if gold is None or predicted is None:
            short, long = (predicted_path, gold_path) if gold else (gold_path, predicted_path)
            raise InputError(f"{short} ends after sentence {number - 1}, but {long} goes on")
        if difference := _difference(gold, predicted):
            raise InputError(
                f"sentence {number} differs between {gold_path} and {predicted_path}: "
                f"{difference}. Both must hold the same sentences, in the same order and split "
                "into the same words"
            )
        # OntoNotes and Universal PropBank have trees with no annotation among the rest.
        if gold.pos_tags and not gold.labelled:
            unannotated += 1
            continue
        for path, sentence in ((gold_path, gold), (predicted_path, predicted)):
            if not sentence.labelled:
                raise InputError(
                    f"{path}: sentence {number} has no roles to score. Expected a CoNLL file, or "
                    "JSON lines that each have 'verbs'"
                )
        if predicted.conllu and not predicted.tree:
            predicted = respanned(predicted, gold.tree)
        yield number, gold, predicted
    if unannotated:
        print(f"{unannotated:,} sentences have no gold roles, and are not scored", file=sys.stderr)


def _difference(gold: Sentence, predicted: Sentence) -> str | None:
    worded = all(set(each.words) != {NO_WORD} for each in (gold, predicted))
    for index, (wanted, found) in enumerate(zip(gold.words, predicted.words, strict=False)):
        if worded and wanted != found and _spelling(wanted) != _spelling(found):
            return f"word {index} is {wanted!r:.60} in one and {found!r:.60} in the other"
    if len(gold.words) != len(predicted.words):
        return f"it has {len(gold.words)} words in one and {len(predicted.words)} in the other"
    return None


def _spelling(word: str) -> str:
    """What is left of a word in every format."""
    return as_cell(unescape(word)).replace("_", "")
