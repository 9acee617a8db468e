"""The model that joins an encoder, a tagger, losses and a decoder."""

from srl_plugins.models.constrained_srl import ConstrainedSrl

__all__ = ["ConstrainedSrl"]
