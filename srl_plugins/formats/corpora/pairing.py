"""Pairs the sentences of a gold corpus with those of a predicted one."""

import sys
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from srl_plugins.core.errors import InputError
from srl_plugins.core.heads import respanned
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora.conll.conll2005 import NO_WORD
from srl_plugins.formats.corpora.conll.propbank import as_cell
from srl_plugins.formats.corpora.treebank import unescape
from srl_plugins.formats.corpus import read_corpus


def paired(
    gold_path: Path, predicted_path: Path, formats: tuple[str | None, str | None] = (None, None)
) -> Iterator[tuple[int, Sentence, Sentence]]:
    """Each pair that can be scored, with its number."""
    pairs = zip_longest(read_corpus(gold_path, formats[0]), read_corpus(predicted_path, formats[1]))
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
