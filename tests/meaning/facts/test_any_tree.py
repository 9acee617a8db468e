"""A parser may give any tree, and a tagger any spans. The rules must get through them all."""

import random
from itertools import pairwise

import pytest

from srl_plugins.core.annotation import Annotation, Predicate, Role
from srl_plugins.core.dependencies import ROOT, DependencyTree
from srl_plugins.core.entities import Mention
from srl_plugins.core.facts import STANCES
from srl_plugins.core.sentence import Span
from srl_plugins.meaning.entities.candidates import find_candidates
from srl_plugins.meaning.facts.document.quotations import Quotations
from srl_plugins.meaning.facts.document.restating import restatements
from srl_plugins.meaning.facts.reading import describe, facts_of

WORDS = """Al Lee Ltd said denied that if to not no and or is be shall may has the a it she
    who , ( ) " - : ; ? as by according false claim failed sold required right up how Mr. May
    1990""".split()
RELATIONS = """nsubj nsubj:pass nsubj:outer obj iobj obl ccomp xcomp csubj advcl acl acl:relcl conj
    cc mark aux cop det case amod advmod nmod nmod:desc appos flat compound
    parataxis punct""".split()
TAGS = "VERB VERB AUX NOUN PROPN PRON ADJ ADV ADP DET PUNCT".split()
FEATURES = ["_", "Mood=Ind|Tense=Past|VerbForm=Fin", "VerbForm=Inf", "VerbForm=Part", "Mood=Imp"]
FEATURES += ["Definite=Def", "PronType=Rel"]
ROLES = "ARG0 ARG1 ARG2 C-ARG1 R-ARG0 ARGM-NEG ARGM-MOD ARGM-TMP ARGM-ADV ARGM-PRR ARGM-LVB".split()


def random_annotation(draw):
    size = draw.randint(1, 12)
    order, parents = draw.sample(range(size), size), [ROOT] * size
    for at, word in enumerate(order[1:], 1):
        parents[word] = draw.choice(order[:at])
    relations = tuple("root" if at == ROOT else draw.choice(RELATIONS) for at in parents)
    words, tags, features = (
        tuple(draw.choices(kind, k=size)) for kind in ([*WORDS, ""], TAGS, FEATURES)
    )
    predicates = []
    for index in sorted(draw.sample(range(size), draw.randint(0, min(4, size)))):
        cuts = sorted({0, index, index + 1, size, *draw.choices(range(size), k=3)})
        spans = [
            Span("V" if start == index else draw.choice(ROLES), start, end - 1)
            for start, end in pairwise(cuts)
            if start == index or draw.random() < 0.7
        ]
        roles = tuple(Role(*span, 0.9) for span in spans if span.role != "V")
        kind = draw.choice(["verb", "verb", "verb", "noun", "auxiliary", "adjective"])
        predicates.append(Predicate(index, None, roles, tuple(spans), kind=kind))
    tree = DependencyTree(tuple(parents), relations, tags, features)
    return Annotation(words, tree=tree if draw.random() < 0.9 else None, predicates=predicates)


@pytest.mark.parametrize("seed", range(4))
def test_every_fact_has_a_stance_and_words(seed, count=1000):
    draw, found = random.Random(seed), []
    for _ in range(count):
        annotation, quotations = random_annotation(draw), Quotations()
        restatements(annotation)
        find_candidates(describe(annotation).parse)
        quotations.add(annotation)
        quotations.close()
        annotation.mentions = (Mention("", 0, 0, 0, 1, "Al", "person", True),)
        found += facts_of(annotation)
    assert len(found) > 50
    assert all(fact.stance in STANCES and 0 <= fact.confidence <= 1 for fact in found)
