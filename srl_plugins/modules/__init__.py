"""The torch modules that a config names: encoders, taggers, heads and decoders."""

from srl_plugins.modules.decoding import Decoder
from srl_plugins.modules.encoders.encoder import EmbedderEncoder, Encoder
from srl_plugins.modules.encoders.transformer import TransformerEncoder
from srl_plugins.modules.heads.constituents import ConstituentHead
from srl_plugins.modules.heads.parser import ParserHead
from srl_plugins.modules.heads.rolesets import RolesetHead
from srl_plugins.modules.tag_scores import TagScores
from srl_plugins.modules.taggers.highway import HighwayTagger
from srl_plugins.modules.taggers.pair import PairTagger
from srl_plugins.modules.taggers.predicate_aware import PredicateAwareTagger
from srl_plugins.modules.taggers.tagger import Tagger

__all__ = [
    "ConstituentHead",
    "Decoder",
    "EmbedderEncoder",
    "Encoder",
    "HighwayTagger",
    "PairTagger",
    "ParserHead",
    "PredicateAwareTagger",
    "RolesetHead",
    "TagScores",
    "Tagger",
    "TransformerEncoder",
]
