"""A batch that the torch model has encoded, as the pipeline reads it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

import numpy as np
import torch
from allennlp.data import TextFieldTensors

from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.sentence import Sentence, Span
from srl_plugins.labelling.excerpts import CELLS_A_CALL, Excerpt
from srl_plugins.labelling.naming import read_names
from srl_plugins.labelling.parsing import read_trees
from srl_plugins.labelling.store.heads import Head
from srl_plugins.meaning.facts.factuality import Query
from srl_plugins.models.parser_scores import TorchParserScores
from srl_plugins.modules.heads.parser import word_mask
from srl_plugins.modules.network import Network
from srl_plugins.modules.tag_scores import Rescorer, TagScores


@dataclass
class EncodedBatch:
    network: Network
    vectors: torch.Tensor
    sentences: Sequence[Sentence]
    tokens: TextFieldTensors | None
    cells_a_call: int = CELLS_A_CALL
    parser_states: torch.Tensor | None = None

    @property
    def heads(self) -> frozenset[Head]:
        return self.network.heads

    @property
    def parser_scores(self) -> TorchParserScores:
        head, states = self.network.parser_head, self.parser_states
        assert head is not None and states is not None
        return TorchParserScores(head, states[word_mask(self.sentences, states)])

    def word_vectors(self) -> list[np.ndarray]:
        padded = zip(self.vectors.cpu().numpy(), self.sentences, strict=True)
        return [vectors[: len(sentence.words)] for vectors, sentence in padded]

    def trees(self) -> list[DependencyTree]:
        starts = [0, *accumulate(len(sentence.words) for sentence in self.sentences)]
        return read_trees(self.parser_scores, starts)

    @torch.no_grad()
    def name_logits(self) -> list[np.ndarray]:
        assert self.network.names_head is not None
        padded = self.network.names_head.output(self.vectors).cpu().numpy()
        pairs = zip(padded, self.sentences, strict=True)
        return [logits[: len(sentence.words)] for logits, sentence in pairs]

    def names(self) -> list[tuple[Span, ...]]:
        return list(map(read_names, self.name_logits()))

    def factuality(self, queries: Sequence[Sequence[Query]]) -> list[float]:
        assert self.network.factuality is not None
        mask = word_mask(self.sentences, self.vectors)
        return self.network.factuality(self.vectors, mask, queries)

    def predicate_probabilities(self) -> list[np.ndarray]:
        assert self.network.predicate_finder is not None
        return self.network.predicate_finder.probabilities(self.vectors, self.sentences)

    def roleset_logits(self, sentences: Sequence[Sentence]) -> list[dict[str, float]] | None:
        head = self.network.roleset_head
        return None if head is None else head.logits(self.vectors, sentences)

    @torch.no_grad()
    def head_scores(self) -> list[np.ndarray] | None:
        finder = self.network.head_finder
        return None if finder is None else list(finder(self.vectors).cpu().numpy())

    @torch.no_grad()
    def score(self, group: Sequence[Excerpt]) -> TagScores:
        scores = self.network.score_excerpts(self.vectors, group)
        scores.rescorer = Rescorer(self.network.modules, partial(self._rescore, group))
        return scores

    def _rescore(
        self, group: Sequence[Excerpt], modules: torch.nn.ModuleDict, row: int
    ) -> TagScores:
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
