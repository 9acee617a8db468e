"""What a tagger says about a batch: the one input of every loss and decoder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import torch

from srl_plugins.core.bio import TagSet
from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.sentence import Sentence
from srl_plugins.decoders.constraint import DEFAULT_CONSTRAINTS, Constraint
from srl_plugins.decoders.scores import Rows, Scores


@dataclass
class TagScores(Rows):
    """One row for each proposition of each sentence, in order. There is at least one row."""

    # (propositions, words, tags): float32, normalised over tags, finite but arbitrary in padding
    log_probs: torch.Tensor
    sentences: Sequence[Sentence]
    tag_set: TagSet
    # (tags, tags): a CRF's score for the row's tag followed by the column's
    transitions: torch.Tensor | None = None
    frames: RoleInventory = field(default_factory=dict)
    # The model sets the rest.
    # (propositions, words, features): the input of the tagger's last layer
    states: torch.Tensor | None = None
    # (sentences, starts, ends): the constituent head's logit that the parse has the span
    span_logits: torch.Tensor | None = None
    # The same rows as the teacher scores them, for a loss that needs one.
    teacher: "TagScores | None" = None
    # For a decoder that changes weights.
    rescorer: "Rescorer | None" = None
    # For a loss that needs the heads. (sentences, words, kinds): the predicate finder's
    predicate_log_probs: torch.Tensor | None = None
    # Each row's candidate rolesets, and their log-probabilities: (propositions, candidates)
    rolesets: tuple[list[list[str]], torch.Tensor] | None = None
    # For a decoder: the model's.
    constraints: Sequence[Constraint] = DEFAULT_CONSTRAINTS

    def arrays(self) -> Scores:
        """The scores on the host."""

        def host(values: torch.Tensor) -> np.ndarray:
            return values.detach().float().cpu().numpy()

        return Scores(
            host(self.log_probs),
            self.sentences,
            self.tag_set,
            host(torch.empty(0, 0) if self.transitions is None else self.transitions),
            self.frames,
            None if self.span_logits is None else host(self.span_logits),
            self.constraints,
        )

    @cached_property
    def mask(self) -> torch.Tensor:
        """(propositions, words): false in padding."""
        positions = torch.arange(self.log_probs.size(1), device=self.log_probs.device)
        return positions < positions.new_tensor(self.lengths)[:, None]

    @cached_property
    def gold_tags(self) -> torch.Tensor:
        """(propositions, words), with `O` in padding. Only labelled sentences have any."""
        width = self.log_probs.size(1)
        paths = [self.tag_set.encode(each.spans, width) for each in self.propositions]
        return self.tensor(paths)

    @cached_property
    def gold_log_probs(self) -> torch.Tensor:
        """`log_probs`, with the tags that the labels rule out far below the rest.

        An unmarked word of a partial proposition may have any tag that extends no marked span.
        """
        gold = self.gold_tags
        allowed = torch.nn.functional.one_hot(gold, len(self.tag_set)).bool()
        for row, each in enumerate(self.propositions):
            if each.partial:
                allowed[row, gold[row] == 0] = True
                for role, _, end in each.spans:
                    if end + 1 < gold.size(1) and f"I-{role}" in self.tag_set.index:
                        allowed[row, end + 1, self.tag_set.index[f"I-{role}"]] = False
        return self.log_probs.masked_fill(~allowed, -1e4)

    @property
    def has_partial_labels(self) -> bool:
        return any(each.partial for each in self.propositions)

    def tensor(self, numbers: Sequence[object]) -> torch.Tensor:
        """Whole numbers, in nested lists, on the scores' device."""
        return torch.tensor(numbers, dtype=torch.long, device=self.log_probs.device)

    def path_log_probs(self, paths: torch.Tensor) -> torch.Tensor:
        """(propositions,): the sum over words of each path's local log-probabilities."""
        chosen = self.log_probs.gather(2, paths[:, :, None]).squeeze(2)
        return chosen.masked_fill(~self.mask, 0).sum(1)


@dataclass
class Rescorer:
    """Scores one row again, with other weights."""

    # The weights that the scores depend on, under the names "tagger" and "encoder".
    modules: torch.nn.ModuleDict
    # Takes stand-ins for some of `modules` and a row; returns scores that have that row alone.
    score: Callable[[torch.nn.ModuleDict, int], TagScores]
