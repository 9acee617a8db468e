"""A BiLSTM that needs no packing.

On a CPU, torch runs an LSTM several times as fast on a padded batch as on a packed one. Padding
must come last for that, so the backward direction reads each row reversed within its own length.
"""

import torch
from allennlp.modules import Seq2SeqEncoder

from srl_plugins.modules.dropout import ByteDropout
from srl_plugins.modules.precision import outside_cuda_autocast


class BiLstm(Seq2SeqEncoder):
    def __init__(
        self, input_size: int, hidden_size: int, num_layers: int = 1, dropout: float = 0.0
    ) -> None:
        super().__init__()
        sizes = [input_size] + [2 * hidden_size] * (num_layers - 1)
        self.forwards, self.backwards = (
            torch.nn.ModuleList(torch.nn.LSTM(size, hidden_size) for size in sizes)
            for _ in range(2)
        )
        self.dropout = ByteDropout(dropout)
        self._input_size, self._hidden_size = input_size, hidden_size

    def get_input_dim(self) -> int:
        return self._input_size

    def get_output_dim(self) -> int:
        return 2 * self._hidden_size

    def is_bidirectional(self) -> bool:
        return True

    def forward(self, inputs: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        rows, width = mask.shape
        positions = torch.arange(width, device=mask.device)[:, None]
        # (words, rows): where each word is in its reversed row. The map is its own inverse.
        mirrored = (mask.sum(1) - 1 - positions) % width
        order = (mirrored * rows + torch.arange(rows, device=mask.device)).flatten()

        def reverse(states: torch.Tensor) -> torch.Tensor:
            return states.flatten(0, 1).index_select(0, order).view(width, rows, -1)

        states = inputs.transpose(0, 1).contiguous()
        for layer, (ahead, back) in enumerate(zip(self.forwards, self.backwards, strict=True)):
            states = self.dropout(states) if layer else states
            with outside_cuda_autocast():
                states = torch.cat([ahead(states)[0], reverse(back(reverse(states))[0])], dim=2)
        return states.transpose(0, 1)
