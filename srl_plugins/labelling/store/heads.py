"""The heads that a model may have. Torch and ONNX Runtime run the same ones."""

from collections.abc import Iterable
from enum import Enum


class Head(Enum):
    """A head's value starts the names of its weights."""

    PREDICATES = "predicate_finder"
    ROLESETS = "roleset_head"
    CONSTITUENTS = "constituent_head"
    HEAD_WORDS = "head_finder"
    PARSER = "parser_head"
    NAMES = "names_head"
    FACTUALITY = "factuality_head"
    LINKING = "linking_head"


def heads_in(weight_names: Iterable[str]) -> frozenset[Head]:
    parts = {name.partition(".")[0] for name in weight_names}
    return frozenset(head for head in Head if head.value in parts)
