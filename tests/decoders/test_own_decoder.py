"""A decoder that a user registers, as the API's reference describes it."""

import srl_plugins
from srl_plugins.decoders.decoder import Decoded
from srl_plugins.modules import Decoder


def test_a_plugins_decoder_gets_torch_scores(archive):
    @Decoder.register("test_greedy")
    class Greedy(Decoder):
        def __call__(self, scores):
            paths = scores.log_probs.argmax(dim=2).masked_fill(~scores.mask, 0).tolist()
            return [
                Decoded(path[:n], {"own": 1}) for path, n in zip(paths, scores.lengths, strict=True)
            ]

    (verb,) = srl_plugins.load(archive, decoder="test_greedy").label("Bo left.").to_json()["verbs"]
    assert (verb["tags"], verb["own"]) == (["B-ARG0", "B-V", "O"], 1)
