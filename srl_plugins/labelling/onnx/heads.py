"""The predicate finder, the roleset head, the head finder and the names head."""

from collections.abc import Sequence

import numpy as np

from srl_plugins.core.sentence import Sentence
from srl_plugins.labelling.onnx.graph import Graph
from srl_plugins.labelling.roleset_features import RolesetFeatures
from srl_plugins.labelling.store.exported import Exported
from srl_plugins.labelling.store.heads import Head
from srl_plugins.languages import get_language


class OnnxHeads:
    def __init__(self, exported: Exported) -> None:
        """These products are too small to gain from threads."""
        graph = Graph(exported.weights, 1)
        logits = graph.linear(graph.input("vectors", np.float32, 2), "predicate_finder.output")
        self._finder = graph.session(graph("Softmax", logits))
        self._features = None
        if config := exported.config["roleset_head"]:
            particles, assets = config["read_particles"], exported.assets
            self._features = RolesetFeatures(
                assets.aliases, exported.senses, particles, get_language(assets.language)
            )
            graph = Graph(exported.weights, 1)
            self._rolesets = graph.session(_roleset_logits(graph, particles))
        self._head_finder = None
        if Head.HEAD_WORDS in exported.heads:
            graph = Graph(exported.weights, 1)
            hidden = graph.linear(graph.input("vectors", np.float32, 2), "head_finder.hidden")
            output = graph.linear(graph("Relu", hidden), "head_finder.output")
            self._head_finder = graph.session(output)
        self._names = None
        if Head.NAMES in exported.heads:
            graph = Graph(exported.weights, 1)
            vectors = graph.input("vectors", np.float32, 2)
            self._names = graph.session(graph.linear(vectors, "names_head.output"))

    def name_logits(self, vectors: np.ndarray) -> np.ndarray:
        assert self._names
        return self._names.run(None, {"vectors": vectors})[0]

    def head_scores(self, vectors: np.ndarray) -> np.ndarray | None:
        if self._head_finder is None:
            return None
        return self._head_finder.run(None, {"vectors": vectors})[0][:, 0]

    def predicate_probabilities(self, vectors: np.ndarray) -> np.ndarray:
        return self._finder.run(None, {"vectors": vectors})[0]

    def roleset_logits(
        self, vectors: np.ndarray, starts: np.ndarray, sentences: Sequence[Sentence]
    ) -> list[dict[str, float]] | None:
        """Each sentence's `vectors` begin at its entry of `starts`."""
        if self._features is None:
            return None
        found = self._features.candidates(sentences)
        if not len(found.owners):
            return [{} for _ in found.names]
        inputs = {
            "words": vectors[starts[found.owners] + found.predicates],
            "rolesets": found.rolesets,
            "traits": found.traits,
            "particles": vectors[starts[found.owners] + found.particles],
            "has_particle": (found.particles >= 0).astype(np.float32)[:, None],
        }
        wanted = {each.name: inputs[each.name] for each in self._rolesets.get_inputs()}
        logits = iter(self._rolesets.run(None, wanted)[0][:, 0].tolist())
        return [{name: next(logits) for name in names} for names in found.names]


def _roleset_logits(graph: Graph, read_particles: bool) -> str:
    """(candidates, 1)"""

    def embedded(name: str, rank: int) -> str:
        table = graph.weight(f"roleset_head.{name}.weight")
        return graph("Gather", table, graph.input(name, np.int64, rank))

    traits = graph("ReduceSum", embedded("traits", 2), np.array([1]), keepdims=0)
    candidates = graph("Add", embedded("rolesets", 1), traits)
    words = graph.linear(graph.input("words", np.float32, 2), "roleset_head.word")
    logits = graph("ReduceSum", graph("Mul", candidates, words), np.array([1]))
    if not read_particles:
        return logits
    particles = graph.linear(graph.input("particles", np.float32, 2), "roleset_head.particle")
    return graph("Add", logits, graph("Mul", particles, graph.input("has_particle", np.float32, 2)))
