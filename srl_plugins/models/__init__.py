"""The model that joins an encoder, a tagger, losses and a decoder."""

from srl_plugins.models import trainer
from srl_plugins.models.constrained_srl import ConstrainedSrl
from srl_plugins.models.factuality import FactualityModel
from srl_plugins.models.linking import LinkingModel
from srl_plugins.training import stored_teacher

__all__ = ["ConstrainedSrl", "FactualityModel", "LinkingModel", "stored_teacher", "trainer"]
