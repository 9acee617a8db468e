"""Teaches the encoder each word's part of speech, where a tree gives it."""

import torch

from srl_plugins.losses.loss import Loss
from srl_plugins.modules.tag_scores import TagScores

# The Penn Treebank's tags for words. All others share one class.
_TAGS = {
    tag: index
    for index, tag in enumerate(
        "CC CD DT EX IN JJ JJR JJS MD NN NNP NNPS NNS PDT POS PRP PRP$ RB RBR RBS RP TO UH "
        "VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB".split(),
        1,
    )
}


@Loss.register("pos_tags")
class PartsOfSpeech(Loss):
    """Cross-entropy, summed over words and averaged over sentences."""

    def build(self, vector_dim: int, state_dim: int) -> None:
        self.output = torch.nn.Linear(vector_dim, len(_TAGS) + 1)

    def forward(self, scores: TagScores) -> torch.Tensor:
        logits = self.output(scores.vectors)
        rows = [[_TAGS.get(tag, 0) for tag in each.pos_tags or ()] for each in scores.sentences]
        gold = scores.tensor([row + [-1] * (logits.size(1) - len(row)) for row in rows])
        total = torch.nn.functional.cross_entropy(
            logits.flatten(0, 1), gold.flatten(), ignore_index=-1, reduction="sum"
        )
        return total / len(rows)
