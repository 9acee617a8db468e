"""Labels other languages' treebanks, with no role labels but English ones."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from srl_plugins.core.bio import TagSet
from srl_plugins.core.sentence import Sentence
from srl_plugins.labelling.store import teacher_scores
from srl_plugins.labelling.store.teacher_scores import Scored
from srl_plugins.languages import get_language
from srl_plugins.languages.listed import Listed
from srl_plugins.training.trees.combining import combined
from srl_plugins.training.trees.glossing import glossed
from srl_plugins.training.trees.labeller import TreeLabeller


def _no_vectors(sentences: Sequence[Sentence]) -> list[np.ndarray]:
    """Vectors of the words would teach it what holds only for English ones."""
    return [np.ones((len(sentence.words), 1), np.float32) for sentence in sentences]


def english_labeller(
    labelled: Iterable[Sentence], tag_set: TagSet, numbers: Mapping[str, str]
) -> TreeLabeller:
    """It learns from the verbs of those sentences that have a dependency tree."""
    sentences = []
    for sentence in labelled:
        if tree := sentence.tree:
            frames = sentence.propositions or ()
            verbs = tuple(one for one in frames if tree.tags[one.predicate] in ("VERB", "AUX"))
            sentences.append(glossed(replace(sentence, propositions=verbs), None))
    return TreeLabeller(sentences, _no_vectors(sentences), tag_set, numbers)


def label_trees(
    labeller: TreeLabeller,
    tag_set: TagSet,
    code: str,
    sentences: Sequence[Sentence],
    network_scores: Path,
) -> list[Scored]:
    """`network_scores` is a folder in which a multilingual network has scored the sentences."""
    language = get_language(code)
    assert isinstance(language, Listed)
    network: dict[tuple[str, ...], Scored] = {}
    for file in teacher_scores.score_files(network_scores):
        names, scored = teacher_scores.read(file)
        numbers = np.array([tag_set.index.get(name, 0) for name in names])
        network |= {one.sentence.words: one._replace(tags=numbers[one.tags]) for one in scored}
    # A sentence that a treebank repeats may have two trees.
    last = {sentence.words: sentence for sentence in sentences}
    sentences = [last[sentence.words] for sentence in sentences]
    english = [glossed(sentence, language.glosses) for sentence in sentences]
    guesses = labeller.guess(english, _no_vectors(english))
    return [
        combined(sentence, own, network[sentence.words], tag_set)
        for sentence, own in zip(sentences, guesses, strict=True)
    ]
