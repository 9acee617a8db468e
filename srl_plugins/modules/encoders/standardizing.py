"""Gives each feature of a pretrained transformer's output the same size, before training.

Most features of a base model vary by about 0.2, and a few are thirty times as large. Heads learn
slowly from the small ones, and dropout drowns them. Low-rank training cannot mend that, since it
leaves the layer norms frozen.
"""

from typing import Any

import torch
from allennlp.common.checks import ConfigurationError

# The heads' default learning rates suit features that vary by so much.
_SPREAD = 0.6
SAMPLE = [
    line.split()
    for line in """\
The harbour board said on Friday that it would not raise its fees before next spring .
Maria Lindqvist , who has run the firm since 2014 , sold her shares to a bank in Oslo .
Why did n't you tell me that the shop had closed ?
If the tenant fails to pay within 30 days , the owner may end this agreement by written notice .
Heavy rain flooded several villages in the north , and hundreds of people were left without power .
We loved the food , but the service was slow and nobody apologised .
Stir the onions until they turn soft , then add two cups of water .
The results suggest that cells which lack the protein divide more slowly than normal ones .
I think he 's trying to get them a better price .
Prices fell by 4 % last year , according to figures published by the government .
She walked down to the river , sat on an old wall and waited for her brother .
Thanks for your help !""".splitlines()
]


def standardize(transformer: Any, vectors: torch.Tensor) -> None:
    """Changes the last layer norm. `vectors` are (words, features), as it gives them now."""
    try:
        norm = transformer.encoder.layer[-1].output.LayerNorm
    except (AttributeError, IndexError):
        raise ConfigurationError("`standardized` needs a transformer like BERT") from None
    spread = vectors.std(0)
    # A feature that is nearly constant in the sample may not be so in other text.
    factor = _SPREAD / spread.clamp(min=spread.median().item() / 2)
    norm.weight.data *= factor
    norm.bias.data = (norm.bias.data - vectors.mean(0)) * factor
