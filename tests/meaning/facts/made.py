"""Makes random sentences with their right trees and frames."""

from dataclasses import dataclass, field

from srl_plugins.core.annotation import Annotation, Predicate, Role
from srl_plugins.core.dependencies import ROOT, DependencyTree
from srl_plugins.core.sentence import Span

PAST, BARE = "Mood=Ind|Tense=Past|VerbForm=Fin", "VerbForm=Inf"
VERBS = {"sell": "sold", "paint": "painted", "repair": "repaired", "move": "moved"}
NOUNS, NAMES = ("van", "café", "farm", "pump"), ("Zoë", "Omar", "Núñez", "O'Hara")


@dataclass(eq=False)
class Node:
    """A word with the phrases before and after it. A verb's `lemma` gives it a frame."""

    word: str
    tag: str
    relation: str = "root"
    features: str = "_"
    before: list["Node"] = field(default_factory=list)
    after: list["Node"] = field(default_factory=list)
    lemma: str | None = None
    role: str | None = None

    def nodes(self):
        before, after = (
            [node for child in side for node in child.nodes()] for side in (self.before, self.after)
        )
        return [*before, self, *after]


def mark(word):
    return Node(word, "PUNCT", "punct")


def noun(draw, relation, role=None, depth=0):
    if draw.random() < 0.3:
        head = Node(draw.choice(NAMES), "PROPN", relation, "Number=Sing")
    else:
        head = Node(draw.choice(NOUNS), "NOUN", relation, "Number=Sing")
        first = draw.choice(["the", "each", "any", "one"])
        head.before = [
            Node(first, "NUM", "nummod") if first == "one" else Node(first, "DET", "det")
        ]
        if draw.random() < 0.3:
            head.before += [Node("old", "ADJ", "amod"), mark(","), Node("broken", "ADJ", "amod")]
    if not depth and draw.random() < 0.5:
        is_list = draw.random() < 0.5
        other = noun(draw, "conj" if is_list else "nmod", depth=1)
        link = Node("and", "CCONJ", "cc") if is_list else Node("of", "ADP", "case")
        other.before.insert(0, link)
        head.after.append(other)
    head.role = role
    return head


def clause(draw, relation="root", depth=0):
    lemma = draw.choice(list(VERBS))
    helper = draw.choice([None, None, "did", "must", "can", "will"])
    head = Node(lemma if helper else VERBS[lemma], "VERB", relation, BARE if helper else PAST)
    head.lemma, head.before = lemma, [noun(draw, "nsubj", "ARG0")]
    if helper:
        features, role = (PAST, None) if helper == "did" else ("VerbForm=Fin", "ARGM-MOD")
        head.before.append(Node(helper, "AUX", "aux", features, role=role))
        if draw.random() < 0.4:
            head.before.append(
                Node(draw.choice(["not", "never"]), "PART", "advmod", role="ARGM-NEG")
            )
    head.after = [noun(draw, "obj", "ARG1")]
    if draw.random() < 0.3:
        phrase = noun(draw, "obl", "ARGM-ADV", depth=1)
        links = draw.choice([["near"], ["except", "near"]])
        phrase.before[:0] = [Node(link, "ADP", "case") for link in links]
        head.after.append(phrase)
    if not depth and draw.random() < 0.3:
        head.after.append(linked(clause(draw, depth=1), draw.choice(["if", "unless", "because"])))
    return head


def linked(head, link, relation="advcl", role="ARGM-ADV"):
    head.relation, head.role = relation, role
    head.before.insert(0, Node(link, "SCONJ", "mark"))
    return head


def annotation_of(root, spell=str):
    root.after.append(mark("."))
    nodes = root.nodes()
    root.after.pop()
    index = {node: at for at, node in enumerate(nodes)}
    parents, predicates = [ROOT] * len(nodes), []
    for node in nodes:
        roles = []
        for child in node.before + node.after:
            parents[index[child]], inner = index[node], child.nodes()
            if child.role:
                roles.append(Role(child.role, index[inner[0]], index[inner[-1]]))
        if node.lemma:
            at = index[node]
            spans = [Span("V", at, at), *(Span(*role[:3]) for role in roles)]
            spans.sort(key=lambda span: span.start)
            frame = at, f"{node.lemma}.01", tuple(roles), tuple(spans)
            predicates.append(Predicate(*frame, kind="verb"))
    columns = (
        tuple(getattr(node, key) for node in nodes) for key in ("relation", "tag", "features")
    )
    words = tuple(spell(node.word) for node in nodes)
    return Annotation(words, tree=DependencyTree(tuple(parents), *columns), predicates=predicates)
