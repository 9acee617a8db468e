from dataclasses import replace

import torch

from srl_plugins.models.archive import open_archive
from srl_plugins.store.exported import read_exported
from srl_plugins.training.averaging import write_halfway


def test_each_row_that_both_have_is_their_mean(archive, exported, tmp_path):
    start, name = read_exported(exported), "tagger.output.bias"
    before = start.weights[name]
    write_halfway(archive, replace(start, weights={name: before[:-1] + 2}), tmp_path / "mean")
    moved = open_archive(tmp_path / "mean")[0].state_dict()[name] - torch.tensor(before)
    torch.testing.assert_close(moved, torch.tensor([1.0] * (len(before) - 1) + [0]))
