"""Predictors for `allennlp predict`."""

from srl_plugins.predictors.srl_predictor import AStarPredictor, GradientPredictor, SrlPredictor

__all__ = ["AStarPredictor", "GradientPredictor", "SrlPredictor"]
