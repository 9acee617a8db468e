"""Keeps a possessive with its noun, where the model's own tree says that they are one phrase.

The tagger takes `her` for a buyer in `Kim sold her van`, as it would `him`. The parser errs less.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.roles import is_verb
from srl_plugins.labelling.own_word import RULED_OUT

# A light verb's own noun is an argument without its possessive, in `made her decision`.
_OWN_NOUN = "ARGM-PRR"


def keep_with_nouns(
    scores: Any, trees: Sequence[DependencyTree | None], offsets: Sequence[int]
) -> None:
    """Where a possessive opens a verb's argument, it takes the role of the word after it.

    It changes either backend's scores in place. Each of their sentences is the stretch of a tree
    that starts at an offset. One that came with a parse is left to that.
    """
    tags = scores.tag_set
    kept = [at for at, role in enumerate(tags.roles) if not is_verb(role) and role != _OWN_NOUN]
    begins, insides = [tags.begins[at] for at in kept], [tags.insides[at] for at in kept]
    found = [_possessives(tree) if tree else [] for tree in trees]
    for row, owner in enumerate(scores.owners):
        tree, offset, verb = trees[owner], offsets[owner], scores.propositions[row].predicate
        if not tree or tree.tags[verb + offset] != "VERB" or scores.parses[row] is not None:
            continue
        cells = scores.log_probs[row, : scores.lengths[row]]
        for word in (word - offset for word in found[owner]):
            if 0 <= word < len(cells) - 1 and int(cells[word].argmax()) in begins:
                _join(cells[word : word + 2], begins, insides)


def _join(pair: Any, begins: list[int], insides: list[int]) -> None:
    """Gives two words the second's likeliest role, if that is likelier than not."""
    first, second = np.array(pair.tolist())
    totals = np.logaddexp(second[begins], second[insides])
    best = int(totals.argmax())
    is_joined = first.argmax() == begins[best] and second.argmax() == insides[best]
    if totals[best] > np.log(0.5) and not is_joined:
        pair[:, begins + insides] = RULED_OUT
        pair[0, begins[best]], pair[1, insides[best]] = float(first.max()), float(totals[best])


def _possessives(tree: DependencyTree) -> list[int]:
    return [
        word
        for word, noun in enumerate(tree.parents)
        if tree.relations[word] == "nmod:poss" and word < noun and tree.tags[word] == "PRON"
    ]
