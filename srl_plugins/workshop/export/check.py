"""Compares an exported model with the archive that it came from."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.labelling.backend import Backend
from srl_plugins.labelling.excerpts import excerpt_groups
from srl_plugins.labelling.parsing import ParserScores
from srl_plugins.labelling.store.heads import Head
from srl_plugins.modules import PredicateAwareTagger
from srl_plugins.predictors.backend import TorchBackend

_ROOM = 1.25
# The most that a distribution may move, on average, as total variation. A RoBERTa that int8 cost
# 0.2 F1 moved by 0.06.
_TOLERANCE = {"float32": 0.001, "int8": 0.1}
_TEXT = """
The council said on Monday that it would not close the two libraries , which few people use .
Kim gave her old bicycle to a neighbour and then took the train .
Why did n't anyone pick the parcels up before it started to rain ?
Prices rose 3.5 % after the announcement , but have since fallen back .
Übermorgen fährt Jürgen nach 東京 🙂
Stop
"""


def probes(known_words: Sequence[str]) -> list[Sentence]:
    """Every other word is a predicate. The last sentence is long enough for several windows."""
    rows = [line.split() for line in _TEXT.strip().splitlines()]
    rows += [list(known_words[:20])] if known_words else []
    probes = [Sentence(tuple(row), tuple(map(Proposition, range(0, len(row), 2)))) for row in rows]
    return [*probes, Sentence(tuple(rows[0] * 20), (Proposition(2), Proposition(350)))]


def _distributions(backend: Backend, sentences: Sequence[Sentence]) -> dict[str, list[np.ndarray]]:
    """For each part of the model, arrays of (choices made, outcomes)."""
    encoded = backend.encode(sentences)
    found = {
        "predicates": encoded.predicate_probabilities(),
        "rolesets": [],
        "tags": [],
        "spans": [],
        "heads": [],
    }
    for logits in filter(None, encoded.roleset_logits(sentences) or ()):
        found["rolesets"].append(_softmax(np.array([list(logits.values())])))
    for own, each in zip(encoded.head_scores() or (), sentences, strict=False):
        found["heads"].append(_softmax(own[None, : len(each.words)]))
    if Head.PARSER in backend.heads:
        found |= _parser_distributions(encoded.parser_scores, len(sentences[0].words))
    if Head.NAMES in backend.heads:
        found["names"] = list(map(_softmax, encoded.name_logits()))
    for group in excerpt_groups(sentences):
        scores = encoded.score(group).arrays()
        rows = zip(scores.log_probs, scores.lengths, strict=True)
        found["tags"] += [np.exp(row[:length]) for row, length in rows]
        if scores.span_logits is not None:
            for spans, each in zip(scores.span_logits, scores.sentences, strict=True):
                chances = (1 + np.tanh(spans[np.triu_indices(len(each.words))] / 2)) / 2
                found["spans"].append(np.stack([chances, 1 - chances], 1))
    return {part: arrays for part, arrays in found.items() if arrays}


def _parser_distributions(scores: ParserScores, words: int) -> dict[str, list[np.ndarray]]:
    """Of the first sentence, which has so many `words`. Every word's parent is the first."""
    logits = {"word classes": scores.class_logits(), "arcs": scores.arc_logits(0, words)}
    logits["relations"] = scores.relation_logits(np.zeros(len(logits["word classes"]), int))
    return {part: [_softmax(rows[:words])] for part, rows in logits.items()}


def _softmax(rows: np.ndarray) -> np.ndarray:
    return np.exp(rows - np.logaddexp.reduce(rows, 1, keepdims=True))


def lstm_bounds(archive: TorchBackend, known_words: Sequence[str]) -> list[float | None]:
    """Returns the largest input that the tagger's LSTM gets on the probes, and the parser's, with
    some room for other text. There is none for an LSTM that the model lacks.
    """
    tagger, parser = archive.model.tagger, archive.model.parser_head
    lstms = (
        tagger.lstm if isinstance(tagger, PredicateAwareTagger) else None,
        parser and parser.lstm,
    )
    largest = dict.fromkeys(lstms, 0.0)

    def note(lstm: Any, given: Any) -> None:
        largest[lstm] = max(largest[lstm], given[0].abs().max().item())

    hooks = [lstm.register_forward_pre_hook(note) for lstm in lstms if lstm]
    _distributions(archive, probes(known_words))
    for hook in hooks:
        hook.remove()
    return [round(_ROOM * largest[lstm], 2) or None for lstm in lstms]


def check(archive: Backend, exported: Backend, precision: str, known_words: Sequence[str]) -> float:
    """The largest distance of any part's probabilities from the archive's, if it is tolerable."""
    sentences = probes(known_words)
    wanted, found = _distributions(archive, sentences), _distributions(exported, sentences)
    distances = []
    for part, arrays in wanted.items():
        pairs = zip(arrays, found[part], strict=True)
        distance = float(np.mean([np.abs(old - new).sum(1).mean() / 2 for old, new in pairs]))
        if not distance <= _TOLERANCE[precision]:
            advice = " Try --precision float32" if precision == "int8" else ""
            raise InputError(
                f"the export's probabilities of {part} are {distance:.3f} from the archive's, and "
                f"the limit is {_TOLERANCE[precision]}. Nothing was written.{advice}"
            )
        distances.append(distance)
    return max(distances)
