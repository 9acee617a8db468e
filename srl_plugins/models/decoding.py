"""From an encoded batch with its predicates to results."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import torch
from allennlp.data import TextFieldTensors

from srl_plugins.core.results import Frame, Result
from srl_plugins.core.sentence import Sentence
from srl_plugins.decoders.decoder import Decoder
from srl_plugins.models.excerpts import Excerpt, excerpt_groups
from srl_plugins.models.frames_from_paths import to_frames
from srl_plugins.models.network import Network
from srl_plugins.modules.tag_scores import Rescorer, TagScores


@dataclass
class EncodedBatch:
    network: Network
    vectors: torch.Tensor
    sentences: Sequence[Sentence]
    tokens: TextFieldTensors | None

    def decode(self, decoder: Decoder) -> list[Result]:
        frames: list[dict[int, Frame]] = [{} for _ in self.sentences]
        for group in excerpt_groups(self.sentences):
            scores = self.network.score_excerpts(self.vectors, group)
            scores.rescorer = Rescorer(self.network.modules, partial(self._rescore, group))
            decoded = to_frames(scores, decoder(scores), [excerpt.offset for excerpt in group])
            for owner, frame in zip(scores.owners, decoded, strict=True):
                frames[group[owner].source][frame.index] = frame
        return [
            Result(each.words, tuple(own[given.predicate] for given in each.propositions or ()))
            for each, own in zip(self.sentences, frames, strict=True)
        ]

    def _rescore(self, group: list[Excerpt], modules: torch.nn.ModuleDict, row: int) -> TagScores:
        rows = [(each, own) for each in group for own in each.sentence.propositions or ()]
        (source, offset, sentence), proposition = rows[row]
        # Small steps on the weights would vanish in bfloat16.
        network = replace(self.network.with_modules(modules), precision="float32")
        vectors = self.vectors[source : source + 1].detach()
        if "encoder" in modules:
            tokens = self.tokens and {
                indexer: {key: value[source : source + 1] for key, value in tensors.items()}
                for indexer, tensors in self.tokens.items()
            }
            vectors = network.encode([self.sentences[source]], tokens)
        alone = Excerpt(0, offset, replace(sentence, propositions=(proposition,)))
        return network.score_excerpts(vectors, [alone])
