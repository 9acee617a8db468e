"""Chooses each predicate's roleset from its word's candidates."""

import json
from collections.abc import Mapping, Sequence

import torch
from allennlp.common import Registrable
from allennlp.data import Vocabulary

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.sentence import Sentence
from srl_plugins.dataset_readers.sentence_field import SENSE_NAMESPACE
from srl_plugins.labelling.predicates import with_rolesets
from srl_plugins.labelling.roleset_features import TRAITS, RolesetFeatures
from srl_plugins.languages import get_language


class RolesetHead(torch.nn.Module, Registrable):
    """A candidate's vector is the sum of its roleset's, if training had it, and of its traits':
    the sense number, the word's ending, and whether the roleset's particle follows.

    # Parameters

    weight : The factor of its loss. Only labelled data trains it.
    read_particles : Add a score from the particle's own vector, which tells `turn it down` from
        `turn down the road`. The particle may then be twice as far away.
    """

    default_implementation = "candidates"

    def __init__(
        self,
        vocab: Vocabulary,
        input_dim: int,
        aliases: Mapping[str, Sequence[str]],
        hidden_size: int = 64,
        weight: float = 1.0,
        read_particles: bool = False,
        language: str = ENGLISH_CODE,
    ) -> None:
        super().__init__()
        # Asked the other way round, AllenNLP would add an empty namespace, which it cannot save.
        indices = vocab.get_token_to_index_vocabulary(SENSE_NAMESPACE)
        seen = [json.loads(token) for token in sorted(indices, key=indices.__getitem__)]
        self.features = RolesetFeatures(aliases, seen, read_particles, get_language(language))
        self.word = torch.nn.Linear(input_dim, hidden_size)
        self.rolesets = torch.nn.Embedding(len(self.features.numbers) + 1, hidden_size, 0)
        self.traits = torch.nn.Embedding(TRAITS, hidden_size)
        for embedding in (self.rolesets, self.traits):
            torch.nn.init.zeros_(embedding.weight)
        self.particle = torch.nn.Linear(input_dim, 1) if read_particles else None
        self.weight = weight

    def forward(
        self, vectors: torch.Tensor, sentences: Sequence[Sentence]
    ) -> tuple[list[list[str]], torch.Tensor]:
        """Each proposition's candidates, and their logits: (propositions, candidates)."""
        names, *arrays = self.features.candidates(sentences)
        owners, predicates, particles, rolesets, traits = (
            torch.as_tensor(each, device=vectors.device) for each in arrays
        )
        candidates = self.rolesets(rolesets) + self.traits(traits).sum(1)
        values = (candidates * self.word(vectors[owners, predicates])).sum(1)
        if self.particle is not None:
            values = values + self.particle(vectors)[owners, particles, 0] * (particles >= 0)
        counts = owners.new_tensor(list(map(len, names)))
        real = torch.arange(max([1, *map(len, names)]), device=vectors.device) < counts[:, None]
        return names, values.new_full(real.shape, -1e4).masked_scatter(real, values)

    def loss(self, vectors: torch.Tensor, sentences: Sequence[Sentence]) -> torch.Tensor:
        """Cross-entropy, averaged over propositions. One with no roleset adds 0."""
        names, logits = self(vectors, sentences)
        wanted = [each.roleset for sentence in sentences for each in sentence.propositions or ()]
        gold = [
            row.index(name) if name in row else -1 for row, name in zip(names, wanted, strict=True)
        ]
        targets = torch.tensor(gold, dtype=torch.long, device=logits.device)
        total = torch.nn.functional.cross_entropy(logits, targets, ignore_index=-1, reduction="sum")
        return total / max(len(gold), 1)

    @torch.no_grad()
    def logits(
        self, vectors: torch.Tensor, sentences: Sequence[Sentence]
    ) -> list[dict[str, float]]:
        names, logits = self(vectors, sentences)
        rows = zip(names, logits.tolist(), strict=True)
        return [dict(zip(own, row, strict=False)) for own, row in rows]

    def fill(self, vectors: torch.Tensor, sentences: Sequence[Sentence]) -> list[Sentence]:
        """The sentences with predicted rolesets. A word with no candidate gets none."""
        return with_rolesets(sentences, self.logits(vectors, sentences))


RolesetHead.register("candidates")(RolesetHead)
