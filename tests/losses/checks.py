"""What the tests of several losses share."""

from dataclasses import replace

import torch

from srl_plugins.core.sentence import Span
from srl_plugins.decoders.viterbi import viterbi
from srl_plugins.modules.tag_scores import TagScores


def probability(scores: TagScores, row: int, word: int, tag: str) -> torch.Tensor:
    """In double precision, and 0 past the sentence's end."""
    if word >= scores.lengths[row]:
        return torch.zeros((), dtype=torch.double)
    return scores.log_probs[row, word, scores.tag_set.index[tag]].double().exp()


def floored_not(value: torch.Tensor) -> torch.Tensor:
    return (1 - value).clamp(min=1e-6)


def assert_mean_of(terms: list, actual: torch.Tensor, scores: TagScores) -> None:
    """`actual` is the terms' sum over the number of rows, in value and in every gradient."""
    inputs = [each for each in (scores.log_probs, scores.transitions) if each is not None]
    zero = sum(0 * each.sum() for each in inputs)
    expected = (sum(terms) / len(scores.propositions) + zero).float()
    assert actual.requires_grad
    torch.testing.assert_close(actual, expected, atol=1e-4, rtol=1e-3)
    torch.testing.assert_close(
        torch.autograd.grad(actual + zero, inputs, retain_graph=True),
        torch.autograd.grad(expected, inputs, retain_graph=True),
        atol=1e-4,
        rtol=1e-3,
    )


def best_spans(scores: TagScores) -> list[tuple[Span, ...]]:
    return [scores.tag_set.decode(path) for path in viterbi(scores).tolist()]


def in_doubt(scores: TagScores, row: int, words: list[int]) -> TagScores:
    """With `O` a close second at these words.

    The relaxed rules hold once two probabilities sum to 1 or less. That changes the best tagging
    only if another tag is there to take over.
    """
    logits = scores.log_probs.detach().clone()
    logits[row, words, 0] = logits[row, words].amax(1) - 0.5
    return replace(scores, log_probs=logits.log_softmax(2))


def descend(loss, scores: TagScores, steps: int = 60) -> TagScores:
    """The scores after gradient descent on their logits, from a start with its ties broken."""
    noise = torch.rand(scores.log_probs.shape, generator=torch.Generator().manual_seed(0))
    logits = (scores.log_probs.detach() + 0.1 * noise).requires_grad_()
    for _ in range(steps):
        value = loss(replace(scores, log_probs=logits.log_softmax(2)))
        logits = logits - 0.5 * torch.autograd.grad(value, logits)[0]
    return replace(scores, log_probs=logits.detach().log_softmax(2))
