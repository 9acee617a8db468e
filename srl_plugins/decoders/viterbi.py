"""BIO-only decoding."""

from srl_plugins.decoders.decoder import Decoded, Decoder
from srl_plugins.modules.tag_scores import TagScores
from srl_plugins.modules.viterbi import viterbi


@Decoder.register("viterbi")
class ViterbiDecoder(Decoder):
    """The best well-formed tagging. It ignores the parse, and may repeat a core role."""

    def __call__(self, scores: TagScores) -> list[Decoded]:
        paths = viterbi(scores).tolist()
        return [Decoded(path[:length]) for path, length in zip(paths, scores.lengths, strict=True)]
