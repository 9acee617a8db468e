"""The weights that turn words into tag scores: the model's own, its teacher's, or a moved copy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

import torch
from allennlp.data import TextFieldTensors

from srl_plugins.core.bio import TagSet
from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.sentence import Sentence
from srl_plugins.labelling.excerpts import Excerpt
from srl_plugins.labelling.store.heads import Head, heads_in
from srl_plugins.modules.heads.head_words import HeadFinder
from srl_plugins.modules.heads.names import NamesHead
from srl_plugins.modules.heads.parser import ParserHead, word_mask
from srl_plugins.modules.heads.predicates import PredicateFinder
from srl_plugins.modules.heads.rolesets import RolesetHead
from srl_plugins.modules.judge import Judge
from srl_plugins.modules.precision import autocast
from srl_plugins.modules.tag_scores import TagScores


@dataclass(frozen=True)
class Network:
    # The "encoder" and the "tagger", and any "constituent_head" and "parser_head".
    modules: torch.nn.ModuleDict
    tag_set: TagSet
    transitions: torch.Tensor | None
    frames: RoleInventory
    precision: str
    predicate_finder: PredicateFinder | None = None
    roleset_head: RolesetHead | None = None
    head_finder: HeadFinder | None = None
    factuality: Judge | None = None
    names_head: NamesHead | None = None

    @property
    def heads(self) -> frozenset[Head]:
        parts = {
            Head.PREDICATES: self.predicate_finder,
            Head.ROLESETS: self.roleset_head,
            Head.HEAD_WORDS: self.head_finder,
            Head.FACTUALITY: self.factuality,
            Head.NAMES: self.names_head,
        }
        return heads_in(self.modules) | {head for head, part in parts.items() if part is not None}

    def with_modules(self, stand_ins: torch.nn.ModuleDict) -> "Network":
        return replace(self, modules=torch.nn.ModuleDict({**self.modules, **stand_ins}))

    @property
    def parser_head(self) -> ParserHead | None:
        return cast(ParserHead | None, dict(self.modules).get("parser_head"))

    def encode(
        self, sentences: Sequence[Sentence], tokens: TextFieldTensors | None
    ) -> torch.Tensor:
        """Returns the vectors that the tagger reads: (sentences, words, features)."""
        return self.read(sentences, tokens)[0]

    def read(
        self, sentences: Sequence[Sentence], tokens: TextFieldTensors | None
    ) -> tuple[torch.Tensor, torch.Tensor | None]:
        """Returns the vectors that the tagger reads, and the parser's states if there is one."""
        with autocast(self.precision, next(self.modules["tagger"].parameters()).device):
            words = [sentence.words for sentence in sentences]
            vectors = self.modules["encoder"](words, tokens).float()
        if (parser := self.parser_head) is None:
            return vectors, None
        states = parser(vectors, word_mask(sentences, vectors))
        return vectors + parser.shared(states) if parser.shared else vectors, states

    def score(self, vectors: torch.Tensor, sentences: Sequence[Sentence]) -> TagScores:
        device = vectors.device
        rows = [
            (owner, proposition.predicate)
            for owner, sentence in enumerate(sentences)
            for proposition in sentence.propositions or ()
        ]
        owners, predicates = torch.tensor(rows, device=device).unbind(1)
        mask = word_mask(sentences, vectors)
        width = max(len(sentences[owner].words) for owner, _ in rows)
        with autocast(self.precision, device):
            tagged = self.modules["tagger"](
                vectors[:, :width], owners, predicates, mask[owners, :width]
            )
        log_probs = tagged.logits.float().log_softmax(2)
        scores = TagScores(log_probs, sentences, self.tag_set, self.transitions, self.frames)
        scores.states = tagged.states.float()
        if "constituent_head" in self.modules:
            scores.span_logits = self.modules["constituent_head"](vectors, mask).float()
        return scores

    def add_head_scores(self, scores: TagScores, vectors: torch.Tensor) -> None:
        if self.predicate_finder is not None:
            scores.predicate_log_probs = self.predicate_finder.output(vectors).log_softmax(2)
        if self.roleset_head is not None:
            names, logits = self.roleset_head(vectors, scores.sentences)
            scores.rolesets = names, logits.log_softmax(1)

    def score_excerpts(self, vectors: torch.Tensor, group: Sequence[Excerpt]) -> TagScores:
        parts = [vectors[at, start : start + len(each.words)] for at, start, each in group]
        padded = torch.nn.utils.rnn.pad_sequence(parts, batch_first=True)
        return self.score(padded, [excerpt.sentence for excerpt in group])
