import pytest
import torch

from srl_plugins.models.shrinking import shrunk
from tests import tiny

# The bytes of the lexicon and the config, which are no weights.
ASSETS = "saved_assets._extra_state"


@pytest.fixture
def model_of(tmp_path):
    bert = tiny.save_transformer(tmp_path / "bert", layers=2)

    def build(layers, inner, hidden):
        shape = f"""{{ model+: {{
          encoder+: {{ overrides+: {{ num_hidden_layers: {layers}, intermediate_size: {inner} }} }},
          tagger+: {{ hidden_size: {hidden}, num_layers: 2 }},
        }} }}"""
        folder = tmp_path / f"{layers}_{inner}_{hidden}"
        return tiny.prepare(tiny.source(bert, shape), folder).model.state_dict()

    return build


def test_a_cut_model_has_the_smaller_shapes_and_keeps_what_mattered(model_of):
    large, small = model_of(2, 24, 16), model_of(1, 8, 8)
    layer = "encoder.transformer.encoder.layer.0."
    large[f"{layer}output.dense.weight"][:, :16] = 0
    large["tagger.output.weight"][:, ::2] = 0
    cut = shrunk(large, small)
    assert cut.keys() == small.keys()
    assert [name for name in cut if cut[name].shape != small[name].shape] in ([], [ASSETS])
    for name in (f"{layer}output.dense.weight", "tagger.output.weight"):
        torch.testing.assert_close(cut[name].norm(), large[name].norm())
    query = f"{layer}attention.self.query.weight"
    assert torch.equal(cut[query], large[query])
