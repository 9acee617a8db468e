"""The loader that mixes labelled and unlabelled batches."""

from srl_plugins.data_loaders.mixing import MixingLoader

__all__ = ["MixingLoader"]
