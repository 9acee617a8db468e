"""What a clause's modal means: `may` gives leave in a rule, and guesses in a story."""

from srl_plugins.core.annotation import AGREEMENT, STORY
from srl_plugins.core.facts import REPORTED
from srl_plugins.meaning.facts.judge.scope import Scope, Verdicts
from srl_plugins.meaning.facts.reconcile.graph import Clause
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.tree import PARTICIPLE, PAST, function_of

OBLIGATION, PERMISSION, POSSIBILITY = "obligation", "permission", "possibility"
ABILITY, FUTURE = "ability", "future"


def modality_of(seen: Verdicts, clause: Clause, scope: Scope) -> str | None:
    parse, known, modal = seen.parse, seen.parse.known, clause.modal
    governor = clause.above if clause.is_joined else None
    if modal is None or (clause.force and not governor):
        if governor:
            return seen.of[governor].modality
        # A headline's `Hale to star`.
        is_planned = not clause.above and parse.lower[clause.start - 1] == known.infinitive_marker
        is_main = parse.kinds[clause.head] == "root" and parse.tags[clause.head] == "VERB"
        return FUTURE if is_planned and is_main else None
    word = parse.lower[modal]
    if clause.force and governor:
        # `need not pay` and `is not forbidden to pay` say only that either way is possible.
        is_ban = word in known.modals and word not in known.negated_modals
        # In Dutch `hoeft niet te`, the tree may give the negator to the second verb.
        is_before = any(negator < link for negator in clause.negators for link in clause.link)
        is_lifted = governor.negators or (word in known.negated_modals and is_before)
        if is_lifted and clause.force.modality == OBLIGATION and not is_ban:
            return None if parse.is_one_of(modal, known.undertakings) else POSSIBILITY
        return clause.force.modality
    if word in known.hearsay_modals and scope.cue == (modal,):
        return None
    if word in known.conditional_modals:
        is_told = scope.stance == REPORTED and not parse.quote_at(modal)
        return FUTURE if is_told else POSSIBILITY
    subject = "" if clause.subject is None else parse.lower[clause.subject]
    is_bound = parse.annotation.genre == AGREEMENT
    if word in known.promising_modals and subject in known.first_persons and not is_bound:
        return FUTURE
    if word in known.advising_modals and _expects(parse, clause):
        return POSSIBILITY
    if word in known.permitting_modals and _permits(parse, clause):
        return PERMISSION
    if clause.negators and word in known.negated_modals:
        return known.negated_modals[word]
    return known.modals.get(word, FUTURE)


def is_deed(parse: Parse, clause: Clause) -> bool:
    """Whether it is something that someone may choose to do."""
    if clause.is_copular or parse.is_one_of(clause.head, parse.known.involuntary_acts):
        return False
    if is_perfect(parse, clause):
        return False
    return clause.is_passive or clause.object is not None or _has_doer(clause)


def _has_doer(clause: Clause) -> bool:
    return any(function_of(role.role) == "0" for role in clause.roles)


def is_perfect(parse: Parse, clause: Clause) -> bool:
    """Whether a modal looks back, as in `must have left` and `may have been sold`."""
    later = [word for word in clause.group if word != clause.tensed]
    has_auxiliary = any(parse.lower[word] in parse.known.perfect_auxiliaries for word in later)
    return has_auxiliary and (parse.has(clause.verb, PAST) or parse.has(clause.verb, PARTICIPLE))


def _expects(parse: Parse, clause: Clause) -> bool:
    """`The deal should close` foretells, since no one is told to do anything."""
    if parse.annotation.genre == AGREEMENT or not parse.known.grammar.has_own_model:
        return False
    if clause.is_passive or clause.subject is None or parse.tags[clause.subject] == "PROPN":
        return False
    if parse.lower[clause.subject] in parse.known.persons:
        return False
    return parse.is_one_of(clause.head, parse.known.outcomes) or not (
        clause.is_copular or clause.object is not None or _has_doer(clause)
    )


def _is_given_no_leave(parse: Parse, clause: Clause) -> bool:
    """Rules are for few kinds of doer: `Guests may enter` is one, and `Germs may enter` is not."""
    known, subject = parse.known, clause.subject
    if subject is None or parse.tags[subject] != "NOUN" or clause.is_passive:
        return False
    return not parse.is_one_of(subject, known.parties | known.publics | known.authorities)


def _permits(parse: Parse, clause: Clause) -> bool:
    """`You may copy it` gives leave, and `It may rain` does not."""
    known, genre, subject = parse.known, parse.annotation.genre, clause.subject
    if genre != AGREEMENT and _is_given_no_leave(parse, clause):
        return False
    if parse.is_one_of(clause.head, known.licensed_acts) and not is_perfect(parse, clause):
        return genre != STORY or bool(clause.negators)
    if subject is None or not is_deed(parse, clause):
        return False
    if genre == AGREEMENT or parse.lower[subject] == known.addressee:
        # `The data may reveal names` gives the data no right.
        is_thing = parse.tags[subject] != "PRON" and parse.is_one_of(subject, known.things)
        return clause.is_passive or not is_thing
    # With nothing else to go by, a rule is about a kind of person, and a guess about someone.
    is_party = parse.is_one_of(subject, known.parties)
    is_kind = parse.tags[subject] == "NOUN" or subject in clause.negators
    is_ruled = bool(clause.negators) or (clause.object is not None and not clause.is_passive)
    return genre != STORY and (is_party or (is_kind and is_ruled)) and clause.governor is None
