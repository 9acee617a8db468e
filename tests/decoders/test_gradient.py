import copy
from dataclasses import replace

import pytest
import torch
from allennlp.common.checks import ConfigurationError
from hypothesis import given
from hypothesis import strategies as st

import srl_plugins
from srl_plugins.core.syntax import disagreement
from srl_plugins.modules.decoding.gradient import GradientDecoder
from srl_plugins.modules.tag_scores import Rescorer
from tests.decoders.brute_force import score_paths
from tests.strategies import quick, tag_scores


def one_row(scores, row, bias):
    """The row alone, from a model whose weights are a bias on each word's logits."""
    sentence = replace(
        scores.sentences[scores.owners[row]], propositions=(scores.propositions[row],)
    )
    logits = (scores.log_probs[row].detach() + bias)[None, : scores.lengths[row]]
    return replace(scores, log_probs=logits.log_softmax(2), sentences=[sentence])


def twin(scores, row, rate, alpha, steps):
    bias = torch.zeros(scores.log_probs.shape[1:], requires_grad=True)
    iterates = []
    while True:
        own = one_row(scores, row, bias)
        paths = score_paths(own, 0)
        path = list(max(paths, key=paths.get))
        d = disagreement(scores.tag_set.decode(path), scores.parses[row]) or 0
        iterates.append((d, path))
        if d == 0 or len(iterates) > steps:
            return min(iterates, key=lambda each: each[0])[1], len(iterates) - 1
        loss = d * sum(own.log_probs[0, word, tag] for word, tag in enumerate(path))
        bias = bias - rate * torch.autograd.grad(loss + alpha * bias.norm(), bias)[0]


@quick
@given(scores=tag_scores(max_words=3), alpha=st.sampled_from([0, 0.3]))
def test_equals_a_plain_loop_and_leaves_the_weights(scores, alpha):
    tagger = torch.nn.Embedding.from_pretrained(torch.zeros(scores.log_probs.shape[1:]))
    scores.rescorer = Rescorer(
        torch.nn.ModuleDict({"tagger": tagger}),
        lambda modules, row: one_row(scores, row, modules["tagger"].weight),
    )
    decoded = GradientDecoder(0.7, alpha, 4)(scores)
    expected = [twin(scores, row, 0.7, alpha, 4) for row in range(len(scores.owners))]
    assert [(each.path, each.notes["gradient_steps"]) for each in decoded] == expected
    for row, each in enumerate(decoded):
        rate = disagreement(scores.tag_set.decode(each.path), scores.parses[row])
        assert each.notes["parse_broken"] == bool(rate)
    assert not tagger.weight.any()


@pytest.mark.parametrize("parameters", ["tagger", "all"])
def test_one_example_never_changes_another(archive, parameters):
    labeller = srl_plugins.load(archive, decoder="gradient", parameters=parameters, learning_rate=1)
    model = labeller.pipeline.backend.model
    before = copy.deepcopy(model.state_dict())
    records = [
        {"words": ["The", "soup", "is", "cold", "."], "parse_spans": [[1, 2]]},
        {"words": ["Ann", "bought", "a", "kite", "yesterday", "."], "parse_spans": [[2, 4]]},
    ]
    together = labeller.label(records)
    assert all(each.frames[0].notes["gradient_steps"] for each in together)
    for record, result in zip(records, together, strict=True):
        assert [each.spans for each in labeller.label(record).frames] == [
            each.spans for each in result.frames
        ]
    assert all(torch.equal(each, before[name]) for name, each in model.state_dict().items())


def test_bad_options_are_named():
    with pytest.raises(ConfigurationError, match="parameters must be"):
        GradientDecoder(parameters="head")
