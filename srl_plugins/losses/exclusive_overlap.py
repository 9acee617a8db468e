"""The exclusive overlap loss of Li et al. 2020: a sentence's arguments may nest, but not cross.

With B_X(u, i) and I_X(u, i) the local probabilities for predicate u at word i, and for j > i:

    P  = min(B_X(u, i), I_X(u, j), 1 − I_X(u, j + 1))
    Q₁ = 1 − min(B_Y(v, j), I_Y(v, j + 1))
    Q₂ = max(B_Y(v, i), I_Y(v, i), 1 − I_Y(v, j), 1 − I_Y(v, j + 1))
    l  = max(0, log P − min over (v, Y) ≠ (u, X) of log min(Q₁, Q₂))

P says that [i, j] is a span, and the Qs that no rival span starts after i and runs past j. So of
two crossing spans, l falls on the one that starts first. L_O sums l over u, X and the beam: the
spans with the highest P for that (u, X). Where several have the same P, the choice is arbitrary.

`V` and `C-V` take no part, as spans or as rivals. The paper states the rule for argument labels,
and the measure ρ_o counts only arguments.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import torch
from allennlp.common.checks import ConfigurationError

from srl_plugins.core.roles import is_verb
from srl_plugins.losses.logic import LOG_ZERO, log_not
from srl_plugins.losses.loss import Loss
from srl_plugins.modules.tag_scores import TagScores


class Beam(NamedTuple):
    """Each tensor is (entries,), in order of row. `roles` index `TagSet.roles`."""

    rows: torch.Tensor
    roles: torch.Tensor
    starts: torch.Tensor
    ends: torch.Tensor
    losses: torch.Tensor


class _Tables(NamedTuple):
    """What the search for spans and rivals reads. It has no gradients."""

    # (roles,): the number in `TagSet.roles` of each argument role
    arguments: torch.Tensor
    # (roles, 2): its B and I tags
    tags: torch.Tensor
    # Each is (propositions, roles, words + 1).
    begins: torch.Tensor
    insides: torch.Tensor
    not_insides: torch.Tensor


def beam_losses(scores: TagScores, beam_size: int) -> Beam:
    """The spans in every beam, each with its l. A span outside the beams gets no loss."""
    tables = _tables(scores)
    return _losses(scores, tables, _best_spans(tables, beam_size))


def span_losses(scores: TagScores, spans: Sequence[tuple[int, int, int, int]]) -> Beam:
    """As if the beams held just these, sorted: each is a row, a role, a start and an end."""
    tables = _tables(scores)
    arguments = tables.arguments.tolist()
    listed = [(row, arguments.index(role), start, end) for row, role, start, end in spans]
    return _losses(scores, tables, scores.tensor(listed).view(-1, 4))


@torch.no_grad()
def _tables(scores: TagScores) -> _Tables:
    roles = enumerate(scores.tag_set.roles)
    arguments = scores.tensor([number for number, role in roles if not is_verb(role)])
    tags = scores.tensor([scores.tag_set.begins, scores.tag_set.insides]).T[arguments]
    begins, insides = _by_role(scores, tags[:, 0]), _by_role(scores, tags[:, 1])
    return _Tables(arguments, tags, begins, insides, log_not(insides))


def _losses(scores: TagScores, tables: _Tables, spans: torch.Tensor) -> Beam:
    """`spans` is (entries, 4): a row, a place in `tables.arguments`, a start and an end."""
    entries, rival_rows, rival_roles = _rivals(scores, tables, spans)

    # Only the entries with a loss are computed again, with gradients.
    row, role, start, end = spans[entries].unbind(1)
    # (2, entries, 3, 2): the span's and its rival's B and I, at words i, j and j + 1
    chosen = scores.log_probs[
        torch.stack([row, rival_rows])[:, :, None, None],
        torch.stack([start, end, end + 1], 1)[:, :, None],
        tables.tags[torch.stack([role, rival_roles])][:, :, None],
    ]
    (span, rival), (not_span, not_rival) = chosen, log_not(chosen)
    log_p = torch.minimum(torch.minimum(span[:, 0, 0], span[:, 1, 1]), not_span[:, 2, 1])
    log_q = _log_q(rival[:, 0].amax(1), not_rival[:, 1, 0], not_rival[:, 1, 1], not_rival[:, 2, 1])
    rows, roles, starts, ends = spans.unbind(1)
    losses = log_p.new_zeros(len(rows)).index_put((entries,), (log_p - log_q).relu())
    return Beam(rows, tables.arguments[roles], starts, ends, losses)


def _by_role(scores: TagScores, tags: torch.Tensor) -> torch.Tensor:
    """(propositions, roles, words + 1): log-probabilities, with log 0 past each sentence's end."""
    chosen = scores.log_probs.transpose(1, 2)[:, tags].masked_fill(~scores.mask[:, None], LOG_ZERO)
    return torch.nn.functional.pad(chosen, (0, 1), value=LOG_ZERO)


def _best_spans(tables: _Tables, beam_size: int) -> torch.Tensor:
    """(entries, 4): the beams' rows, roles, starts and ends, with no table of all spans.

    The k best spans end among the k words whose own best spans are best.
    """
    *_, begins, insides, not_insides = tables
    width = begins.size(2) - 1
    # (propositions, roles, words): how surely a span ends at the word, and the best start before it
    closes = torch.minimum(insides[:, :, :-1], not_insides[:, :, 1:])
    opens = torch.nn.functional.pad(begins.cummax(2).values, (1, 0), value=LOG_ZERO)[:, :, :width]
    ends = torch.minimum(opens, closes).topk(min(beam_size, width)).indices
    # (propositions, roles, ends, starts)
    log_p = torch.minimum(begins[:, :, None, :width], closes.gather(2, ends)[:, :, :, None])
    log_p.masked_fill_(torch.arange(width, device=ends.device) >= ends[:, :, :, None], LOG_ZERO)
    log_p, places = log_p.flatten(2).topk(min(beam_size, ends.size(2) * width))
    ends = ends.gather(2, places.div(width, rounding_mode="floor"))
    kept = (log_p > LOG_ZERO).nonzero(as_tuple=True)
    return torch.stack([kept[0], kept[1], places[kept] % width, ends[kept]], 1)


def _log_q(
    covers_start: torch.Tensor,
    not_begin_at_end: torch.Tensor,
    not_inside_at_end: torch.Tensor,
    not_inside_after: torch.Tensor,
) -> torch.Tensor:
    """log min(Q₁, Q₂), with 1 − I_Y(v, j + 1), a term of both, factored out."""
    at_end = torch.minimum(not_begin_at_end, torch.maximum(covers_start, not_inside_at_end))
    return torch.maximum(at_end, not_inside_after)


def _rivals(scores: TagScores, tables: _Tables, spans: torch.Tensor) -> tuple[torch.Tensor, ...]:
    """The entries whose l is above 0, and the row and role of each one's strongest rival."""
    *_, begins, insides, not_insides = tables
    row, role, start, end = spans.unbind(1)
    closes = torch.minimum(insides[row, role, end], not_insides[row, role, end + 1])
    log_p = torch.minimum(begins[row, role, start], closes)
    roles = begins.size(1)
    covers, not_begins = torch.maximum(begins, insides), log_not(begins)
    first_rows = [0, *accumulate(len(sentence.propositions or ()) for sentence in scores.sentences)]
    first_entries = torch.searchsorted(spans[:, 0].contiguous(), spans.new_tensor(first_rows))
    found = [spans.new_zeros(3, 0)]
    for (first, last), (low, high) in zip(
        pairwise(first_rows), pairwise(first_entries.tolist()), strict=True
    ):
        if low == high:
            continue
        # (words + 1, the sentence's rows × roles)
        cover, not_begin, not_inside = (
            table[first:last].flatten(0, 1).T for table in (covers, not_begins, not_insides)
        )
        # No rival's Q is below its 1 − I_Y(v, j + 1), which clears most of the beam.
        at_risk = log_p[low:high] > not_inside.amin(1)[spans[low:high, 3] + 1]
        entries = at_risk.nonzero()[:, 0] + low
        row, role, start, end = spans[entries].unbind(1)
        log_q = _log_q(cover[start], not_begin[end], not_inside[end], not_inside[end + 1])
        log_q, rival = log_q.scatter_(1, ((row - first) * roles + role)[:, None], 0.0).min(1)
        rival_row = first + rival.div(roles, rounding_mode="floor")
        found.append(torch.stack([entries, rival_row, rival % roles])[:, log_p[entries] > log_q])
    return tuple(torch.cat(found, 1))


@Loss.register("exclusive_overlap")
class ExclusiveOverlap(Loss):
    """Averaged over propositions.

    # Parameters

    beam_size : How many spans of each predicate and role are checked.
    """

    def __init__(self, beam_size: int = 4, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if not isinstance(beam_size, int) or beam_size < 1:
            raise ConfigurationError(
                f"{self.name}: beam_size must be an integer from 1 up, not {beam_size!r}"
            )
        self.beam_size = beam_size

    def forward(self, scores: TagScores) -> torch.Tensor:
        return beam_losses(scores, self.beam_size).losses.sum() / len(scores.propositions)
