"""Whether what a verb says lies before or after the time of writing."""

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.dependencies import ROOT
from srl_plugins.languages import get_language

# The simple present may be a habit, a timetable or a headline's past. What was `PLANNED` came after
# the planning: in `agreed to sell it on Monday`, either may have been on the Monday just gone.
PAST, PRESENT, FUTURE, PLANNED = "past", "present", "future", "planned"
_AUXILIARIES = ("aux", "aux:pass", "cop")


def tense_of(annotation: Annotation, verb: int) -> str | None:
    """Returns None where the sentence does not show it, as in `was due to open`."""
    if not (tree := annotation.tree) or not tree.features:
        return None
    known, words = get_language(annotation.language).date_words, annotation.words
    head = tree.parents[verb] if tree.relations[verb] in _AUXILIARIES else verb
    helpers = [at for at in tree.children[head] if tree.relations[at] in _AUXILIARIES]
    first, form = words[(helpers or [head])[0]].lower(), tree.features[(helpers or [head])[0]]
    is_plan = words[head].lower() in known.plans
    is_passive = any(tree.relations[at] == "aux:pass" for at in helpers)
    is_participle = "Tense=Past" in tree.features[head] and "VerbForm=Part" in tree.features[head]
    has_been = any("Tense=Past" in tree.features[at] for at in helpers[1:])
    if helpers and first in known.future:
        return FUTURE
    if helpers and first in known.timeless:
        return None
    if helpers and first in known.modals:
        is_perfect = has_been or (len(helpers) > 1 + is_passive and is_participle)
        return PAST if is_perfect else FUTURE
    if "VerbForm=Fin" in form and "Tense=Past" in form:
        return None if is_plan and helpers else PAST
    if "VerbForm=Fin" in form and "Tense=Pres" in form:
        if has_been or (is_participle and len(helpers) > is_passive):
            return FUTURE if is_plan and is_passive else PAST
        if is_plan:
            return FUTURE
        is_progressive = helpers and tree.tags[head] == "VERB" and not is_participle
        return FUTURE if is_progressive else PRESENT
    return _borrowed(annotation, head, is_participle and not helpers, is_plan)


def _borrowed(annotation: Annotation, head: int, is_participle: bool, is_plan: bool) -> str | None:
    """Returns the tense of a verb that has none of its own."""
    tree, known = annotation.tree, get_language(annotation.language).date_words
    assert tree
    if (parent := tree.parents[head]) == ROOT:
        return None
    relation = tree.relations[head]
    if relation == "acl" and is_participle:
        return None if is_plan else PAST
    outer = tense_of(annotation, parent)
    has_to = any(
        tree.relations[at] == "mark" and tree.tags[at] == "PART" for at in tree.children[head]
    )
    if not has_to:
        return outer
    if annotation.words[parent].lower() in known.plans:
        return PLANNED if outer in (PAST, PLANNED) else outer and FUTURE
    # `began to fall in May` is past, but `flew there to talk on Friday` may not be.
    is_so = any(one.index == head and (one.factuality or 0) > 0.5 for one in annotation.predicates)
    return outer if outer in (FUTURE, PLANNED) or (outer == PAST and is_so) else None
