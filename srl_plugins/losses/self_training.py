"""Self-training: the cross-entropy of the tags that the model's teacher gives."""

from dataclasses import replace
from typing import Any, Optional

import torch

from srl_plugins.decoders.constraint import DEFAULT_CONSTRAINTS
from srl_plugins.losses.loss import Loss
from srl_plugins.modules.decoding.decoder import Decoder, ExactDecoder
from srl_plugins.modules.tag_scores import TagScores


@Loss.register("self_training")
class SelfTraining(Loss):
    """Summed over words, and averaged over propositions.

    # Parameters

    decoder : Turns the teacher's scores into tags. The default is the exact decoder.
    use_parse : Whether that decoder sees the parses. If not, this is plain self-training.
    threshold : A word counts only if the teacher gives its tag this probability or more.
    outside_threshold : The same for `O`. A decoder that meets a bad span often just drops it, and
        a student that learns those `O`s loses recall.
    """

    optional = True
    needs_teacher = True
    _constraints = DEFAULT_CONSTRAINTS

    def __init__(
        self,
        decoder: Optional[Decoder] = None,
        use_parse: bool = False,
        threshold: float = 0.0,
        outside_threshold: float = 0.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self._decoder = decoder or ExactDecoder()
        self._use_parse = use_parse
        self._thresholds = (threshold, max(threshold, outside_threshold))

    def attach(self, model: Any) -> None:
        self._constraints = model.constraints

    def forward(self, scores: TagScores) -> torch.Tensor:
        assert scores.teacher is not None
        teacher = replace(scores.teacher, constraints=self._constraints)
        if not self._use_parse:
            bare = [replace(sentence, parse_spans=None) for sentence in teacher.sentences]
            teacher = replace(teacher, sentences=bare)
        width = scores.log_probs.size(1)
        paths = [each.path + [0] * (width - len(each.path)) for each in self._decoder(teacher)]
        tags = scores.tensor(paths)[:, :, None]
        thresholds = scores.log_probs.new_tensor(self._thresholds)[(tags == 0).long()]
        sure = teacher.log_probs.gather(2, tags).exp() >= thresholds
        chosen = scores.log_probs.gather(2, tags).masked_fill(~(sure & scores.mask[:, :, None]), 0)
        return -chosen.sum() / len(paths)
