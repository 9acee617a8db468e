from hypothesis import given

from srl_plugins.modules.decoding.decoder import Decoder
from tests.decoders.brute_force import assert_best
from tests.strategies import quick, tag_scores


@quick
@given(tag_scores())
def test_finds_the_best_well_formed_path(scores):
    assert_best(Decoder.by_name("viterbi")()(scores), scores)
