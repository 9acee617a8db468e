"""The teacher that labels a treebank from its trees, for a network that will see none."""

import copy
from collections.abc import Iterable, Sequence
from typing import Any, Optional

import numpy as np
import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import TextFieldTensors

from srl_plugins.core.sentence import Sentence
from srl_plugins.labelling.store.assets import Assets
from srl_plugins.losses.logic import LOG_ZERO
from srl_plugins.modules.network import Network
from srl_plugins.modules.tag_scores import TagScores
from srl_plugins.training.moving_average import MovingAverage
from srl_plugins.training.teacher import Teacher
from srl_plugins.training.trees.labeller import Guess, TreeLabeller

# No tag gets less from the trees, so that the network can overrule them.
_FLOOR = 1e-4


@Teacher.register("trees")
class TreeTeacher(MovingAverage):
    """It learns from the labelled sentences that have a dependency tree, before training starts.
    A sentence with no such tree teaches nothing, until the network joins in.

    # Parameters

    sharpness : The power to which its probabilities are raised. Over 1, it sounds surer.
    network_from_epoch : From this epoch, its probabilities are multiplied by those of a moving
        average of the network, since the two err differently. By default they never are.
    network_weight : The network's share of the power.
    decay : Of that moving average.
    """

    def __init__(
        self,
        sharpness: float = 1.0,
        network_from_epoch: Optional[int] = None,
        network_weight: float = 0.5,
        decay: float = 0.98,
    ) -> None:
        super().__init__(decay)
        if sharpness <= 0 or not 0 <= network_weight <= 1:
            raise ConfigurationError("sharpness must be over 0, and network_weight from 0 to 1")
        self._sharpness, self._network_weight = sharpness, network_weight
        self._network_from_epoch, self._has_network = network_from_epoch, False
        self._labeller: TreeLabeller | None = None
        self._guesses: dict[tuple[tuple[str, ...], int], Guess] = {}

    def study(self, student: Network, assets: Assets, batches: Iterable[dict[str, Any]]) -> None:
        """The encoder's vectors stay as they are now, since later they give the labels away."""
        encoder = student.modules["encoder"]
        frozen = {id(weight): weight for weight in encoder.parameters() if not weight.requires_grad}
        self._first = torch.nn.ModuleDict({"encoder": copy.deepcopy(encoder, frozen).eval()})
        sentences, vectors = [], []
        for batch in batches:
            encoded = self._vectors(student, batch["sentences"], batch.get("tokens"))
            for sentence, words in zip(batch["sentences"], encoded, strict=True):
                if sentence.tree and any(frame.spans for frame in sentence.propositions or ()):
                    sentences.append(sentence)
                    vectors.append(words)
        if not sentences:
            raise ConfigurationError(
                "the trees teacher needs labelled sentences that have dependency trees. Train on "
                "CoNLL-U, or give the reader `trees`"
            )
        self._labeller = TreeLabeller(sentences, vectors, student.tag_set, role_numbers(assets))

    @torch.no_grad()
    def _vectors(
        self, student: Network, sentences: Sequence[Sentence], tokens: TextFieldTensors | None
    ) -> list[np.ndarray]:
        self._first.to(next(student.modules["tagger"].parameters()).device)
        encoded = student.with_modules(self._first).encode(sentences, tokens).cpu().numpy()
        return [words[: len(given.words)] for given, words in zip(sentences, encoded, strict=True)]

    def follow(self, student: torch.nn.ModuleDict, epoch: int) -> None:
        start = self._network_from_epoch
        self._has_network = start is not None and epoch >= start
        if self._has_network:
            super().follow(student, epoch)

    def _guess(
        self, student: Network, sentences: Sequence[Sentence], tokens: TextFieldTensors | None
    ) -> None:
        if self._labeller is None:
            raise ConfigurationError("the trees teacher needs the trainer `srl`")
        known = (
            (sentence.words, frame.predicate) in self._guesses
            for sentence in sentences
            if sentence.tree
            for frame in sentence.propositions or ()
        )
        if all(known):
            return
        vectors = self._vectors(student, sentences, tokens)
        parsed = [sentence for sentence in sentences if sentence.tree]
        vectors = [words for given, words in zip(sentences, vectors, strict=True) if given.tree]
        for sentence, guesses in zip(parsed, self._labeller.guess(parsed, vectors), strict=True):
            self._guesses |= {(sentence.words, guess.predicate): guess for guess in guesses}

    def score(
        self, student: Network, sentences: Sequence[Sentence], tokens: TextFieldTensors | None
    ) -> TagScores:
        self._guess(student, sentences, tokens)
        keys = [
            (sentence.words, frame.predicate)
            for sentence in sentences
            for frame in sentence.propositions or ()
        ]
        tag_set, width = student.tag_set, max(len(words) for words, _ in keys)
        tags = np.zeros((len(keys), width, len(tag_set)), np.float32)
        for row, key in zip(tags, keys, strict=True):
            if guess := self._guesses.get(key):
                row[: len(key[0])] = guess.tag_probabilities(tag_set)
        device = next(student.modules["tagger"].parameters()).device
        logits = torch.as_tensor(np.log(tags + _FLOOR), device=device)
        if self._has_network:
            network = super().score(student, sentences, tokens).log_probs
            logits = logits.lerp(network, self._network_weight)
        log_probs = (self._sharpness * logits).log_softmax(2)
        if not self._has_network:
            log_probs[[key not in self._guesses for key in keys]] = LOG_ZERO
        return TagScores(log_probs, sentences, tag_set, frames=student.frames)


def role_numbers(assets: Assets) -> dict[str, str]:
    """For each lemma that the frame files know, the numbered roles of its first roleset."""
    return {
        lemma: "".join(sorted(assets.frames.get(min(rolesets, key=_sense), ())))
        for lemma, rolesets in assets.aliases.items()
        if rolesets
    }


def _sense(roleset: str) -> str:
    return roleset.rpartition(".")[2]
