"""Gives a statement the finite verb and the negator that its clause had from another."""

from srl_plugins.meaning.dates.tense import PAST, PRESENT, tense_of
from srl_plugins.meaning.statements.draft import Draft
from srl_plugins.meaning.statements.order import Places


def made_finite(draft: Draft, places: Places) -> bool:
    """`The army, killing nine` becomes `The army killed nine`, and `a firm based in Oslo` gains
    `is`. Returns False if no tense can be told, as for an infinitive.
    """
    sentence, subject = draft.sentence, places["subject"]
    verbs = [at for at in places["relation"] if sentence.tags[at] in ("VERB", "AUX")]
    if not (verbs and subject and sentence.known.be):
        return True
    verb, features = verbs[0], sentence.features[verbs[0]]
    if not features or "VerbForm=Fin" in features:
        return True
    if _heads_clause(draft, verb):
        return True
    tense, word = _outer_tense(draft, verb), sentence.lower(verb)
    if tense not in (PAST, PRESENT) or "VerbForm=Inf" in features:
        return False
    heads = [at for at in subject if sentence.parents[at] not in subject]
    is_plural = "Number=Plur" in sentence.features[heads[0]] or any(
        sentence.relations[at] == "conj" and sentence.parents[at] == heads[0] for at in subject
    )
    is_active = word.endswith("ing")
    if is_active and tense == PAST and not places["negation"]:
        past = sentence.known.past(word)
        draft.changed[verb] = sentence.known.be[3] if is_plural and word == "being" else past
        return True
    # What was done is past, whatever the tense of the sentence that mentions it.
    be = sentence.known.be[2 * (tense == PAST or not is_active) + is_plural]
    if word == "being":
        draft.changed[verb] = be
    elif word == "having":
        return False
    else:
        draft.before[min(verb, places["relation"][0])] = f"{be} "
    return True


def agree_with_item(draft: Draft, places: Places) -> None:
    """`Ann and Bo were hurt` gives `Ann was hurt`."""
    sentence, subject = draft.sentence, places["subject"]
    heads = [at for at in subject if sentence.parents[at] not in subject]
    if not heads or "Number=Sing" not in sentence.features[head := heads[-1]]:
        return
    first = sentence.parents[head] if sentence.relations[head] == "conj" else head
    items = [
        at
        for at, relation in enumerate(sentence.relations)
        if relation == "conj" and sentence.parents[at] == first
    ]
    if sum(at in subject for at in (first, *items)) > 1 or not items:
        return
    for verb in [at for at in places["relation"] if "VerbForm=Fin" in sentence.features[at]][:1]:
        word = sentence.lower(verb)
        is_marked = "Tense=Pres" in sentence.features[verb] or word in sentence.known.be
        is_plural = "Number=Sing" not in sentence.features[verb] and sentence.tags[head] != "PRON"
        if is_marked and is_plural and sentence.known.be:
            draft.changed[verb] = sentence.known.singular(word)


def _heads_clause(draft: Draft, verb: int) -> bool:
    """Whether it is a main clause's verb as it stands: a headline's, or one that is mistagged."""
    sentence = draft.sentence
    while sentence.relations[verb] == "conj":
        verb = sentence.parents[verb]
    return sentence.relations[verb] in ("root", "parataxis", "ccomp", "acl:relcl")


def _outer_tense(draft: Draft, verb: int) -> str | None:
    sentence = draft.sentence
    if sentence.tags[verb] == "AUX":
        verb = sentence.parents[verb]
    while (verb := sentence.parents[verb]) >= 0:
        if tense := tense_of(sentence.annotation, verb):
            return tense
    return None


def negated_once(draft: Draft, places: Places) -> bool:
    """Rewords the `neither` or `nor` of a list, of which the fact has one item. Returns False if it
    has no auxiliary to negate, and so must be denied as a whole.
    """
    sentence, known = draft.sentence, draft.sentence.known
    marks = [at for at in draft.order if sentence.lower(at) in known.list_negators]
    # A list that is whole has both, and `neither party` and `neither of them` have no list.
    if len(marks) != 1 or not sentence.relations[marks[0]].startswith(("cc", "advmod")):
        return True
    if marks[0] not in (*places["negation"], *places["relation"]):
        return True
    draft.order.remove(marks[0])
    helpers = [at for at in places["relation"] if sentence.tags[at] == "AUX"]
    if helpers:
        draft.after[helpers[0]] = f" {known.negator}"
    return bool(helpers)
