"""Scores text with a teacher, once, for the `distillation` loss."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from filelock import FileLock, Timeout
from tqdm import tqdm

from srl_plugins.core.errors import InputError
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.labelling.backend import Backend
from srl_plugins.labelling.excerpts import REACH, excerpt_groups
from srl_plugins.labelling.predicates import find_predicates
from srl_plugins.labelling.store import teacher_scores
from srl_plugins.labelling.store.heads import Head
from srl_plugins.labelling.store.teacher_scores import ENDING, Scored

# The tagger reads a sentence of up to this length whole, for every predicate.
LONGEST = 2 * REACH
_SENTENCES_A_FILE = 2000
_TAGS_KEPT = 4

# From a sentence's words and the places of its main verbs to other words, one for one.
Restyle = Callable[[tuple[str, ...], list[int]], tuple[str, ...]]


def teach(
    backend: Backend,
    sentences: Sequence[Sentence],
    folder: Path,
    restyle: Restyle | None = None,
) -> None:
    """Files that are there already are kept, so a killed run goes on, and several processes share
    the work. `restyle` respells each sentence once it is scored.
    """
    starts = range(0, len(sentences), _SENTENCES_A_FILE)
    parts = [sentences[at : at + _SENTENCES_A_FILE] for at in starts]
    files = [folder / f"{at:05}-{_digest(part)}{ENDING}" for at, part in enumerate(parts)]
    if set(folder.glob(f"*{ENDING}")) - set(files):
        raise InputError(f"{folder} holds the scores of other text. Name another folder")
    folder.mkdir(parents=True, exist_ok=True)
    # The second round waits for the files that other processes took.
    for patience in (0, -1):
        for file, part in tqdm(list(zip(files, parts, strict=True)), unit=" files", disable=None):
            try:
                with FileLock(file.with_suffix(".lock"), timeout=patience):
                    if not file.exists():
                        own = [_restyled(each, restyle) for each in score(backend, part)]
                        teacher_scores.write(file, backend.tag_set.tags, own)
            except Timeout:
                continue


def _digest(sentences: Sequence[Sentence]) -> str:
    return hashlib.sha256(json.dumps([each.words for each in sentences]).encode()).hexdigest()[:8]


def _restyled(scored: Scored, restyle: Restyle | None) -> Scored:
    if restyle is None:
        return scored
    verbs = (scored.kinds[:, PredicateKind.VERB] > 0.5).nonzero()[0].tolist()
    words = restyle(scored.sentence.words, verbs)
    return scored._replace(sentence=replace(scored.sentence, words=words))


def score(backend: Backend, sentences: Sequence[Sentence]) -> list[Scored]:
    """For the predicates that the teacher finds, and any that a sentence names. A sentence keeps
    its dependency tree and its names, or else gets the teacher's.
    """
    if not all(0 < len(each.words) <= LONGEST for each in sentences):
        raise InputError(f"a teacher scores sentences of 1 to {LONGEST} words")
    scored: dict[int, Scored] = {}
    for batch in backend.batches(sentences):
        scored |= zip(batch, _score_batch(backend, [sentences[at] for at in batch]), strict=True)
    return [scored[at] for at in range(len(sentences))]


def _score_batch(backend: Backend, given: Sequence[Sentence]) -> list[Scored]:
    encoded = backend.encode([Sentence(each.words) for each in given])
    kinds, sentences = encoded.predicate_probabilities(), []
    trees = encoded.trees() if Head.PARSER in encoded.heads else [None] * len(given)
    names = encoded.names() if Head.NAMES in encoded.heads else [None] * len(given)
    for sentence, probabilities, tree, found in zip(given, kinds, trees, names, strict=True):
        named = {proposition.predicate for proposition in sentence.propositions or ()}
        predicates = tuple(map(Proposition, sorted(named.union(find_predicates(probabilities)))))
        own = found if sentence.names is None else sentence.names
        sentences.append(
            Sentence(sentence.words, predicates, tree=sentence.tree or tree, names=own)
        )
    logits = iter(encoded.roleset_logits(sentences) or ())
    rolesets = [[_softmax(next(logits, {})) for _ in each.propositions or ()] for each in sentences]

    rows: list[dict[int, np.ndarray]] = [{} for _ in sentences]
    for group in excerpt_groups(sentences, encoded.cells_a_call):
        scores = encoded.score(group).arrays()
        for row, owner in enumerate(scores.owners):
            source, length = group[owner].source, scores.lengths[row]
            rows[source][scores.propositions[row].predicate] = scores.log_probs[row, :length]
            if scores.span_logits is not None and sentences[source].parse_spans is None:
                spans = np.argwhere(np.triu(scores.span_logits[owner, :length, :length] > 0))
                parse = frozenset((start, end) for start, end in spans.tolist())
                sentences[source] = replace(sentences[source], parse_spans=parse)

    scored = []
    for at, sentence in enumerate(sentences):
        shape = (len(rows[at]), len(sentence.words), len(backend.tag_set))
        log_probs = np.array([rows[at][each] for each in sorted(rows[at])]).reshape(shape)
        tags = np.argsort(-log_probs, 2)[:, :, :_TAGS_KEPT].copy()
        probabilities = np.exp(np.take_along_axis(log_probs, tags, 2))
        scored.append(Scored(sentence, kinds[at], tags, probabilities, rolesets[at]))
    return scored


def _softmax(logits: dict[str, float]) -> dict[str, float]:
    values = np.array(list(logits.values()))
    probabilities = np.exp(values - np.logaddexp.reduce(values)).round(3).tolist()
    return {name: each for name, each in zip(logits, probabilities, strict=True) if each}
