"""Teaches the tagger's own states to find the predicate's sisters in the tree (`core.sisters`).

It is the labelling task with syntax for roles, so a tree trains every layer that roles train. For
each word, three classifiers give its sister's bounds and level, its label and its parent's label.
"""

import torch

from srl_plugins.core.sisters import sisters
from srl_plugins.losses.loss import Loss
from srl_plugins.modules.tag_scores import TagScores

_LEVELS = 5
# The Penn Treebank's commonest labels. All others share one class.
_LABELS = {
    label: index
    for index, labels in enumerate(
        "NP,NML,NX PP S,SINV,SQ SBAR,SBARQ VP ADVP,RB ADJP,JJ WHNP,WHADVP,WHPP PRT MD TO IN CC "
        "NN,NNS,NNP,NNPS DT PRP$ VB,VBD,VBG,VBN,VBP,VBZ".split(),
        1,
    )
    for label in labels.split(",")
}
_SIZES = (2 * _LEVELS, *[max(_LABELS.values()) + 1] * 2)


@Loss.register("sisters")
class Sisters(Loss):
    """Summed over words, and averaged over propositions. A sentence with no tree adds 0."""

    def build(self, state_dim: int) -> None:
        self.output = torch.nn.Linear(state_dim, sum(_SIZES))

    def forward(self, scores: TagScores) -> torch.Tensor:
        rows = [[(-1, -1, -1)] * scores.log_probs.size(1) for _ in scores.propositions]
        for row, owner, proposition in zip(rows, scores.owners, scores.propositions, strict=True):
            for label, start, end, parent, level in sisters(
                scores.sentences[owner], proposition.predicate
            ):
                begin = 2 * min(level, _LEVELS - 1)
                labels = (_LABELS.get(label, 0), _LABELS.get(parent, 0))
                row[start : end + 1] = [(begin, *labels)] + [(begin + 1, *labels)] * (end - start)
        gold = scores.tensor(rows).flatten(0, 1).unbind(1)
        logits = self.output(scores.states).flatten(0, 1).split(_SIZES, dim=1)
        terms = [
            torch.nn.functional.cross_entropy(*pair, ignore_index=-1, reduction="sum")
            for pair in zip(logits, gold, strict=True)
        ]
        return torch.stack(terms).sum() / len(rows)
