"""Who does what a clause says, when it has no subject of its own."""

from srl_plugins.core.dependencies import ROOT
from srl_plugins.meaning.facts.clauses import Clause, is_finite, is_passive, object_of
from srl_plugins.meaning.facts.parse import Parse, function_of
from srl_plugins.meaning.facts.polarity import force_of
from srl_plugins.meaning.facts.signs import says_things, signature_of

# No chain of clauses is followed further.
_DEEPEST = 12


def subject_of(
    parse: Parse, clause: Clause, clauses: dict[int, Clause], depth: int = 0
) -> int | None:
    """Returns the subject's head word, or None if the tree leaves it in doubt."""
    head, subject = clause.anchor.head, clause.subject
    parent, kind = parse.parents[head], parse.kinds[head]
    if subject is not None:
        is_relative = parse.has(subject, "PronType=Rel") and parent != ROOT
        return subject if not is_relative else parent if kind == "acl" else None
    if parent == ROOT or depth > _DEEPEST or is_finite(parse, clause):
        return None
    if governor := clause.governor:
        if kind == "csubj":
            return None
        holder = (
            object_of(parse, governor) if kind != "acl" else parse.dependent(governor.head, "iobj")
        )
        # `thanked Al for helping`, but not `won a prize for helping`.
        if (
            holder is not None
            and kind == "advcl"
            and parse.tags[holder] == "NOUN"
            and signature_of(parse, clause, governor) is None
            and not force_of(parse, clause)
        ):
            return None
        if holder is not None and not parse.is_one_of(governor.head, parse.known.subject_control):
            return holder
        is_open = parse.is_one_of(governor.head, parse.known.open_control)
        if is_open and not is_passive(parse, governor):
            return None
        found = subject_of(parse, governor, clauses, depth + 1)
        return None if found is None or parse.kinds[found] in ("expl", "csubj") else found
    if kind == "acl":
        return parent if not clause.link else None
    if kind != "advcl" or parent not in clauses:
        return None
    return _of_adverbial(parse, clause, clauses[parent], clauses, depth)


def _of_adverbial(
    parse: Parse, clause: Clause, above: Clause, clauses: dict[int, Clause], depth: int
) -> int | None:
    # `as needed` and `if required` are said of no one.
    if clause.link and is_passive(parse, clause) and not clause.group:
        return None
    if not clause.link and parse.is_one_of(clause.head, parse.known.subjectless):
        return None
    content = parse.dependent(above.head, "ccomp")
    # `It fell, Al said, killing two`
    if content in clauses and content is not None and content < above.head < clause.head:
        is_apart = clause.link or says_things(parse, clause.head) or parse.quote_at(content)
        above = above if is_apart else clauses[content]
    if clause.link and is_passive(parse, above) and not is_passive(parse, clause):
        # Whoever sold the mine meant to pay the debt, and not the mine.
        agents = (word for word in parse.children[above.head])
        is_time = parse.lower[clause.link[0]] in parse.known.time_links
        if not is_time:
            return next((word for word in agents if parse.relations[word] == "obl:agent"), None)
    found = subject_of(parse, above, clauses, depth + 1)
    return None if found is None or parse.kinds[found] in ("expl", "csubj") else found


def roles_allow(parse: Parse, clause: Clause, subject: int) -> bool:
    """Whether the frame names no one else before the verb, in place of a borrowed subject."""
    roles = clause.frame.arguments if clause.frame else ()
    before = [role for role in roles if function_of(role.role).isdigit() and role.end < clause.verb]
    return not before or any(role.start <= subject <= role.end for role in before)


def is_command(parse: Parse, clause: Clause) -> bool:
    first = clause.anchor
    is_main = parse.kinds[first.head] in ("root", "parataxis", "ccomp")
    return is_main and clause.subject is None and parse.has(first.start, "Mood=Imp")
