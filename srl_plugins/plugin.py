"""Importing this module registers every component with AllenNLP."""

from srl_plugins import data_loaders, dataset_readers, decoders, losses, models, modules, predictors
from srl_plugins.training.trees import teacher

__all__ = [
    "data_loaders",
    "dataset_readers",
    "decoders",
    "losses",
    "models",
    "modules",
    "predictors",
    "teacher",
]
