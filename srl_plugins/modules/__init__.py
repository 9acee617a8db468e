"""Encoders and taggers: words and predicates in, tag scores out."""

from srl_plugins.modules.constituent_head import ConstituentHead
from srl_plugins.modules.encoder import EmbedderEncoder, Encoder
from srl_plugins.modules.highway_tagger import HighwayTagger
from srl_plugins.modules.pair_tagger import PairTagger
from srl_plugins.modules.predicate_aware_tagger import PredicateAwareTagger
from srl_plugins.modules.roleset_head import RolesetHead
from srl_plugins.modules.tag_scores import TagScores
from srl_plugins.modules.tagger import Tagger
from srl_plugins.modules.transformer_encoder import TransformerEncoder

__all__ = [
    "ConstituentHead",
    "EmbedderEncoder",
    "Encoder",
    "HighwayTagger",
    "PairTagger",
    "PredicateAwareTagger",
    "RolesetHead",
    "TagScores",
    "Tagger",
    "TransformerEncoder",
]
