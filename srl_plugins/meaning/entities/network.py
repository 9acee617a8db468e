"""The linking head, in NumPy. `modules.heads.linking` is the same network in torch.

It runs on one sentence at a time, so its results do not depend on how a document is sliced.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from srl_plugins.meaning.entities.candidates import Candidate
from srl_plugins.meaning.entities.trust import Trust
from srl_plugins.meaning.entities.window import Pairs


@dataclass
class Network:
    weights: Mapping[str, np.ndarray]
    # The number of each candidate's feature. 0 is for any other.
    features: Mapping[str, int]
    # For pronouns, and for names and descriptions.
    pronouns: Trust
    nouns: Trust

    def _linear(self, name: str, inputs: np.ndarray) -> np.ndarray:
        return inputs @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def states(self, inputs: np.ndarray, candidates: Sequence[Candidate]) -> np.ndarray:
        """Returns (candidates, features), from what `inputs_of` gave."""
        numbers = [[self.features.get(name, 0) for name in found.features] for found in candidates]
        states = self._linear("input", inputs) + self.weights["feature.weight"][numbers].sum(1)
        return self._linear("state", np.maximum(states, 0))

    def types(self, states: np.ndarray) -> np.ndarray:
        """Returns (candidates, types) of probabilities."""
        return _softmax(self._linear("types", states))

    def links(self, states: np.ndarray, pairs: Pairs) -> np.ndarray:
        """Returns (candidates, seen): the probability that each refers back to each. What is left
        of a row is that it refers to none. `states` has a row for each of `pairs.seen`.
        """
        later = states[-len(pairs.allowed) :]
        rows, columns = pairs.allowed.nonzero()
        # `take` gathers rows faster than an index does.
        hidden = (later.take(rows, 0) * states.take(columns, 0)) @ self.weights["product.weight"].T
        of_later, of_earlier = self._linear("later", later), self._linear("earlier", states)
        hidden += of_later.take(rows, 0) + of_earlier.take(columns, 0)
        for numbers in pairs.features[rows, columns].T:
            hidden += self.weights["pair.weight"].take(numbers, 0)
        logits = np.full((len(later), len(states) + 1), -np.inf, np.float32)
        logits[rows, columns] = self._linear("output", np.maximum(hidden, 0))[:, 0]
        logits[:, -1] = self._linear("new", later)[:, 0]
        return _softmax(logits)[:, :-1]


def inputs_of(
    candidates: Sequence[Candidate],
    words: Sequence[str],
    vectors: np.ndarray,
    embed: Callable[[Sequence[str]], np.ndarray],
) -> np.ndarray:
    """Returns (candidates, 3 × features): each one's vector in its sentence, and the embeddings of
    two of its words. Those know what the encoder's training wore away, such as a name's gender.
    """
    chosen = [words[at] for candidate in candidates for at in (candidate.head, candidate.second)]
    embeddings = embed(chosen)
    embeddings /= embeddings.std(1, keepdims=True) + 1e-6
    heads = vectors[[candidate.head for candidate in candidates]]
    return np.concatenate([heads, embeddings.reshape(len(heads), -1)], axis=1)


def _softmax(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits - logits.max(1, keepdims=True))
    return powers / powers.sum(1, keepdims=True)
