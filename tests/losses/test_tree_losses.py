from dataclasses import replace

import torch
from allennlp.data import Vocabulary
from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.core.bio import TagSet
from srl_plugins.core.sentence import Sentence
from srl_plugins.dataset_readers.sentence_field import PHRASE_NAMESPACE
from srl_plugins.formats.corpora.treebank import parse_tree
from srl_plugins.languages import get_language
from srl_plugins.losses.constituents import Constituents
from srl_plugins.losses.sisters import Sisters
from srl_plugins.modules.heads.head_words import HeadFinder
from srl_plugins.modules.tag_scores import TagScores
from tests.core.test_dependencies import trees
from tests.strategies import quick, tag_scores


@quick
@given(scores=tag_scores())
def test_the_constituent_loss_equals_a_loop_over_spans(scores):
    width = scores.log_probs.size(1)
    generator = torch.Generator().manual_seed(width)
    scores.span_logits = torch.randn(len(scores.sentences), width, width, generator=generator)
    total = torch.zeros(())
    for sentence, logits in zip(scores.sentences, scores.span_logits, strict=True):
        for end in range(0 if sentence.parse_spans is None else len(sentence.words)):
            for start in range(end + 1):
                p = logits[start, end].sigmoid()
                total -= (p if (start, end) in sentence.parse_spans else 1 - p).log()
    torch.testing.assert_close(Constituents()(scores), total / len(scores.sentences))


def test_the_sister_loss_equals_a_loop_over_words():
    tree = parse_tree("(S (NP (DT The) (NN cat)) (VP (VBD ate) (PP (IN at) (NN home))) (. .))")
    bare = replace(tree, words=tree.words * 2, parse_spans=None, phrases=None)
    torch.manual_seed(0)
    loss = Sisters()
    loss.build(4)
    scores = TagScores(
        torch.zeros(2, 12, 1), [tree, bare], TagSet([]), states=torch.randn(2, 12, 4)
    )
    # Each word's classes: twice its level, plus 1 inside a sister; its label; its parent's label.
    noun_phrase, preposition_phrase, clause, verb_phrase, other = 1, 2, 3, 5, 0
    gold = {
        0: (2, noun_phrase, clause),
        1: (3, noun_phrase, clause),
        3: (0, preposition_phrase, verb_phrase),
        4: (1, preposition_phrase, verb_phrase),
        5: (2, other, clause),
    }
    total = sum(
        -logits.log_softmax(0)[wanted]
        for word, classes in gold.items()
        for logits, wanted in zip(
            loss.output(scores.states[0, word]).split([10, 18, 18]), classes, strict=True
        )
    )
    torch.testing.assert_close(loss(scores), total / 2)


def test_the_sister_loss_takes_its_labels_from_the_data():
    vocab, loss = Vocabulary(), Sisters()
    vocab.add_tokens_to_namespace(["obj", "nsubj", "VERB"], PHRASE_NAMESPACE)
    loss.read_labels(vocab, get_language("fi"))
    loss.build(4)
    assert loss.output.out_features == 10 + 2 * 4


@quick
@given(st.lists(trees(), min_size=1, max_size=3))
def test_the_head_loss_equals_a_loop_over_phrases(own):
    torch.manual_seed(0)
    finder, vectors = HeadFinder(4, 1), torch.randn(len(own) + 1, 8, 4)
    sentences = [Sentence(("w",) * len(tree.parents), tree=tree) for tree in own]
    total = torch.zeros(())
    for tree, scores in zip(own, finder(vectors), strict=False):
        for head, layers in tree.layers.items():
            for start, end in layers:
                total -= scores[start : end + 1].log_softmax(0)[head - start]
    found = finder.loss(vectors, [*sentences, Sentence(("no", "tree"))])
    torch.testing.assert_close(found, total / len(vectors))
