"""Has a model that was trained on CoNLL-2003 mark the names from which the names head learns."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

import torch
import transformers

from srl_plugins.core.entities import TYPES
from srl_plugins.core.sentence import Sentence, Span
from srl_plugins.core.system.telemetry import quiet_hub
from srl_plugins.labelling.encoding.wordpieces import Wordpieces
from srl_plugins.labelling.naming import read_names
from srl_plugins.modules.encoders.low_rank import round_layers
from srl_plugins.modules.encoders.packing import run_packed
from srl_plugins.workshop.datasets.open_names import CONLL_TYPES

_MOST_PIECES, _SENTENCES_A_CALL = 256, 48
# A longer word in capitals is shouted, and a shorter one may be an abbreviation.
_LONGEST_ABBREVIATION = 4


def as_edited(sentence: Sentence) -> list[str]:
    """The teacher knows only edited news, so it gets the proper nouns of a tree with a capital.
    The head reads the words as they were, and so learns names in any case.
    """
    tags = sentence.tree.tags if sentence.tree else ("",) * len(sentence.words)
    return [
        word.capitalize() if tag == "PROPN" and _is_miscased(word) else word
        for word, tag in zip(sentence.words, tags, strict=True)
    ]


def _is_miscased(word: str) -> bool:
    return word.islower() or (word.isupper() and len(word) > _LONGEST_ABBREVIATION)


def trimmed(words: Sequence[str], names: Sequence[Span]) -> tuple[Span, ...]:
    """Returns the names less any punctuation at their ends, which the teacher often takes in."""
    spelt = [
        (kind, [at for at in range(start, end + 1) if any(map(str.isalnum, words[at]))])
        for kind, start, end in names
    ]
    return tuple(Span(kind, places[0], places[-1]) for kind, places in spelt if places)


def may_have_names(sentence: Sentence) -> bool:
    """Whether it has a proper noun, or a capital that its place does not explain."""
    if sentence.tree and "PROPN" in sentence.tree.tags:
        return True
    return any(word[0].isupper() and word != "I" for word in sentence.words[1:])


class NameTeacher:
    def __init__(self, model_name: str) -> None:
        quiet_hub()
        self._model = transformers.AutoModelForTokenClassification.from_pretrained(
            model_name, hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0
        )
        # The layers multiply in int8 only in training mode, which has no dropout here.
        round_layers(self._model.base_model)
        self._model.train()
        tokenizer = transformers.AutoTokenizer.from_pretrained(model_name)
        self._pieces = Wordpieces(tokenizer.backend_tokenizer.to_str(), tokenizer.unk_token_id)
        theirs = {kind: name for name, kind in CONLL_TYPES.items()}
        labels = ["O", *(f"{place}-{theirs[kind]}" for kind in TYPES for place in "BI")]
        self._columns = [self._model.config.label2id[label] for label in labels]

    def name(self, sentences: Sequence[Sentence]) -> Iterator[Sentence]:
        """Yields the words and names of each sentence but those that are too long to read."""
        asked = []
        for sentence in sentences:
            if not may_have_names(sentence):
                yield Sentence(sentence.words, names=())
                continue
            split = list(map(self._pieces.split, as_edited(sentence)))
            if sum(map(len, split)) <= _MOST_PIECES:
                asked.append((sentence.words, split))
        for first in range(0, len(asked), _SENTENCES_A_CALL):
            words, splits = zip(*asked[first : first + _SENTENCES_A_CALL], strict=True)
            for own, names in zip(words, self._names(splits), strict=True):
                yield Sentence(own, names=trimmed(own, names))

    @torch.no_grad()
    def _names(self, splits: Sequence[list[list[int]]]) -> list[tuple[Span, ...]]:
        """It tags a word by its first piece."""
        prefix, suffix = self._pieces.prefix, self._pieces.suffix
        sequences = [
            [*prefix, *(piece for word in split for piece in word), *suffix] for split in splits
        ]
        logits = self._model.classifier(run_packed(self._model.base_model, sequences))
        parts = logits[:, self._columns].split(list(map(len, sequences)))
        return [
            read_names(part[list(accumulate(map(len, split[:-1]), initial=len(prefix)))].numpy())
            for part, split in zip(parts, splits, strict=True)
        ]
