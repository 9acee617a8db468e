"""The training loss: the weighted terms that a config names, and the heads' own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import TextFieldTensors

from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.sentence import Sentence
from srl_plugins.labelling.predicates import with_predicates
from srl_plugins.losses.loss import Loss
from srl_plugins.models.metrics import SrlMetrics
from srl_plugins.modules.network import Network
from srl_plugins.training.teacher import Teacher


@dataclass
class Objective:
    losses: Sequence[Loss]
    predicate_weight: float
    metrics: SrlMetrics

    def check(self, frames: RoleInventory, has_constituent_head: bool) -> None:
        names = [loss.name for loss in self.losses]
        for loss in self.losses:
            if names.count(loss.name) > 1:
                raise ConfigurationError(f"two losses are called {loss.name}; give one a `name`")
            if loss.weight and loss.needs_frames and not frames:
                raise ConfigurationError(f"the {loss.name} loss needs the model's frames_path")
            if loss.weight and loss.needs_constituent_head and not has_constituent_head:
                raise ConfigurationError(f"the {loss.name} loss needs the model's constituent_head")

    def needs_teacher(self, epoch: int) -> bool:
        return any(loss.needs_teacher and loss.is_on(epoch) for loss in self.losses)

    def __call__(
        self,
        network: Network,
        teacher: Teacher,
        stream: str,
        epoch: int,
        sentences: list[Sentence],
        tokens: TextFieldTensors | None = None,
    ) -> torch.Tensor:
        finder, rolesets = network.predicate_finder, network.roleset_head
        assert finder is not None
        losses = [loss for loss in self.losses if loss.applies(stream, epoch)]
        heads = self._trained_heads(network) if stream == "labelled" else []
        # A step with nothing to learn from still needs a loss that can be differentiated.
        total = 0 * finder.output.bias.sum()
        has_trees, parser = any(sentence.tree for sentence in sentences), network.parser_head
        parses = has_trees and parser is not None and parser.weight > 0
        names = network.names_head
        if names and names.weight and any(sentence.names is not None for sentence in sentences):
            heads.append(("names", names.weight, names))
        if not (losses or heads or parses):
            return total
        if network.head_finder and network.head_finder.weight and has_trees:
            heads.append(("head_words", network.head_finder.weight, network.head_finder))
        self.metrics.add_sentences(stream, len(sentences))
        vectors, states = network.read(sentences, tokens)
        terms = [(name, weight, head.loss(vectors, sentences)) for name, weight, head in heads]
        if parses and parser is not None and states is not None:
            terms.append(("parser", parser.weight, parser.loss(states, sentences)))
        if stream == "unlabelled":
            sentences = with_predicates(sentences, finder.probabilities(vectors, sentences))
            if rolesets and any(loss.needs_frames for loss in losses):
                sentences = rolesets.fill(vectors, sentences)
        if losses and any(sentence.propositions for sentence in sentences):
            scores = network.score(vectors, sentences)
            if any(loss.needs_head_scores for loss in losses):
                network.add_head_scores(scores, vectors)
            if any(loss.needs_teacher for loss in losses):
                scores.teacher = teacher.score(network, sentences, tokens)
            terms += [(loss.name, loss.weight, loss(scores)) for loss in losses]
        for name, weight, value in terms:
            self.metrics.add_loss(name, value)
            total = total + weight * value
        return total

    def _trained_heads(self, network: Network) -> list[tuple[str, float, Any]]:
        heads: list[tuple[str, float, Any]] = [
            ("predicate", self.predicate_weight, network.predicate_finder)
        ]
        if network.roleset_head:
            heads.append(("roleset", network.roleset_head.weight, network.roleset_head))
        return [(name, weight, head) for name, weight, head in heads if weight]
