"""Gives each word its part of speech and features, its parent, and its relation to that parent."""

from collections.abc import Mapping, Sequence

import torch
from allennlp.common import Registrable
from allennlp.data import Vocabulary
from torch.nn.functional import cross_entropy

from srl_plugins.core.sentence import Sentence
from srl_plugins.dataset_readers.sentence_field import RELATION_NAMESPACE, WORD_CLASS_NAMESPACE
from srl_plugins.modules.dropout import ByteDropout
from srl_plugins.modules.taggers.bilstm import BiLstm


class ParserHead(torch.nn.Module, Registrable):
    """A BiLSTM over the encoder's vectors. An arc's score is the product of a vector for its child
    and one for its parent, plus a score for their distance. The root is its own parent.

    # Parameters

    hidden_size : Of each direction of the BiLSTM.
    arc_size : Of the vectors that choose an arc, and of those that name it.
    max_distance : Greater distances share the score of this one.
    weight : The factor of its loss. Every sentence with a dependency tree trains it.
    share_states : Add its states to the vectors that the tagger and the other heads read.
    """

    default_implementation = "biaffine"

    def __init__(
        self,
        vocab: Vocabulary,
        input_dim: int,
        hidden_size: int = 112,
        arc_size: int = 96,
        max_distance: int = 24,
        dropout: float = 0.15,
        weight: float = 0.05,
        share_states: bool = False,
    ) -> None:
        super().__init__()
        self._relations = vocab.get_token_to_index_vocabulary(RELATION_NAMESPACE)
        self._classes = vocab.get_token_to_index_vocabulary(WORD_CLASS_NAMESPACE)
        self.relations, self.word_classes = (
            sorted(numbers, key=numbers.__getitem__) for numbers in (self._relations, self._classes)
        )
        linear, size = torch.nn.Linear, 2 * hidden_size
        self.dropout = ByteDropout(dropout)
        self.word = linear(input_dim, size)
        self.lstm = BiLstm(size, hidden_size)
        self.word_class = linear(size, len(self.word_classes))
        # Each gives the vector that chooses an arc, then the one that names it.
        self.child, self.parent = linear(size, 2 * arc_size), linear(size, 2 * arc_size)
        self.distance = torch.nn.Parameter(torch.zeros(2 * max_distance + 1))
        self.relation = linear(arc_size, len(self.relations))
        self.shared = linear(size, input_dim) if share_states else None
        # It starts at 0, so that a trained model which gains a parser labels as it did.
        for parameter in self.shared.parameters() if self.shared else ():
            torch.nn.init.zeros_(parameter)
        self.weight = weight

    @staticmethod
    def sizes_of(weights: Mapping[str, torch.Tensor], name: str) -> dict[str, int | bool]:
        """Returns the settings that give the head called `name` the shapes of these weights."""
        return {
            "hidden_size": len(weights[f"{name}.word.bias"]) // 2,
            "arc_size": len(weights[f"{name}.child.bias"]) // 2,
            "max_distance": len(weights[f"{name}.distance"]) // 2,
            "share_states": f"{name}.shared.bias" in weights,
        }

    def forward(self, vectors: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        """Returns the states that the other methods read: (sentences, words, features)."""
        words = self.dropout(self.word(self.dropout(vectors)))
        return self.dropout(self.lstm(words, mask) + words)

    def arc_logits(self, states: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        """Returns (sentences, children, parents)."""
        child, parent = (side(states).chunk(2, dim=2)[0] for side in (self.child, self.parent))
        positions, reach = torch.arange(mask.size(1), device=mask.device), len(self.distance) // 2
        distances = (positions - positions[:, None]).clamp(-reach, reach) + reach
        products = child.relu() @ parent.transpose(1, 2) / child.size(2) ** 0.25
        return (products + self.distance[distances]).masked_fill(~mask[:, None], -1e4)

    def relation_logits(self, children: torch.Tensor, parents: torch.Tensor) -> torch.Tensor:
        """Returns (arcs, relations), from the states of each arc's two words."""
        pairs = (self.child(children) + self.parent(parents)).chunk(2, dim=1)[1]
        return self.relation(pairs.relu())

    def loss(self, states: torch.Tensor, sentences: Sequence[Sentence]) -> torch.Tensor:
        """Returns the cross-entropy of parents, relations and word classes, summed over words and
        averaged over sentences. A sentence with no dependency tree adds 0.
        """
        width, device = states.size(1), states.device
        rows = [
            (owner * width, word, word if parent < 0 else parent, *numbers)
            for owner, sentence in enumerate(sentences)
            if (tree := sentence.tree)
            for word, (parent, *numbers) in enumerate(
                zip(
                    tree.parents,
                    map(self._relations.__getitem__, tree.relations),
                    map(self._classes.__getitem__, tree.word_classes),
                    strict=True,
                )
            )
        ]
        table = torch.tensor(rows, dtype=torch.long, device=device).view(-1, 5)
        starts, words, parents, relations, classes = table.unbind(1)
        arcs = self.arc_logits(states, word_mask(sentences, states)).flatten(0, 1)
        children, above = (states.flatten(0, 1)[starts + places] for places in (words, parents))
        terms = (
            (arcs[starts + words], parents),
            (self.relation_logits(children, above), relations),
            (self.word_class(children), classes),
        )
        losses = [cross_entropy(logits, gold, reduction="sum") for logits, gold in terms]
        return torch.stack(losses).sum() / len(sentences)


def word_mask(sentences: Sequence[Sentence], vectors: torch.Tensor) -> torch.Tensor:
    """Returns (sentences, words), false in the padding of `vectors`."""
    lengths = torch.tensor([len(sentence.words) for sentence in sentences], device=vectors.device)
    return torch.arange(vectors.size(1), device=vectors.device) < lengths[:, None]


ParserHead.register("biaffine")(ParserHead)
