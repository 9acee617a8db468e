"""The tag layout of `core.bio`, for compiled code."""

from srl_plugins.core import bio
from srl_plugins.decoders.compiling import compiled

begin_tag = compiled(bio.begin_tag)
inside_tag = compiled(bio.inside_tag)
role_of = compiled(bio.role_of)
is_inside = compiled(bio.is_inside)
