"""Who takes part in a clause when its own roles do not say: controllers, speakers and groups."""

from srl_plugins.core.results import Argument, changed
from srl_plugins.facts.clauses import NOUN, VERB, Clause, Text, function_of
from srl_plugins.facts.implications import heads_its_holder, link_of
from srl_plugins.facts.phrases import Phrase, trimmed
from srl_plugins.facts.polarity import supporting_verb
from srl_plugins.facts.syntax import Syntax

# No chain of clauses is followed further.
_DEEPEST = 12
_MODIFIERS = frozenset(
    "ADJ ADV CAU COM CXN DIR DIS DSP EXT GOL LOC MNR PNC PRD PRP REC TMP".split()
)


def is_core(function: str) -> bool:
    """A numbered role, or one of a scheme that is not PropBank's."""
    return function not in _MODIFIERS


def is_passive(text: Text, clause: Clause) -> bool:
    if text.form(clause.index) != "past":
        return False
    helpers = [text.lower[at] for at in clause.group if text.lower[at] in text.known.auxiliaries]
    if helpers:
        return helpers[-1] not in text.known.perfects
    return not clause.argument("1") and not clause.sibling


def is_tensed(text: Text, syntax: Syntax | None, clause: Clause) -> bool:
    if clause.kind != VERB:
        return False
    first = text.lower[clause.start]
    if first in text.known.modals or not syntax:
        return first not in text.known.infinitive_markers and text.form(clause.start) != "gerund"
    return syntax.tags[clause.start].endswith(".Fin") or bool(governing_words(text, clause))


def subject_of(text: Text, clause: Clause, depth: int = 0) -> tuple[Argument | None, bool]:
    """And whether it was borrowed from another clause."""
    known, lower, agent = text.known, text.lower, clause.argument("0")
    # A quotation may come before its verb: `"We lost," said Al`.
    is_inverted = (
        agent and agent.start > clause.index and lower[agent.start] not in known.prepositions
    )
    if is_inverted and clause.kind == VERB and not is_passive(text, clause):
        return agent, False
    if clause.subject:
        return clause.subject, False
    numbered = [argument for function, argument in clause.arguments if function.isdigit()]
    # `There is a hole`, `Is it cold?`, and languages whose subject may follow.
    is_copula = lower[clause.index] in known.copulas
    follows = lower[clause.before] in known.expletives or (is_copula and len(numbered) > 1)
    if numbered and (follows or not known.auxiliaries):
        return agent or numbered[0], False
    if clause.kind != VERB or depth > _DEEPEST:
        return None, False
    if clause.sibling:
        return subject_of(text, clause.sibling, depth + 1)
    return _controller(text, clause, depth), True


def _controller(text: Text, clause: Clause, depth: int) -> Argument | None:
    """Who does what a gerund or an infinitive says."""
    parent, holder, known = clause.parent, clause.holder, text.known
    if not (parent and holder and heads_its_holder(text, clause)):
        return None
    first = text.lower[clause.start]
    form = text.form(clause.start)
    if not (
        first in known.infinitive_markers
        or form in ("gerund", "past")
        or holder.start == clause.index
    ):
        return None
    function = function_of(holder.role)
    parent = supporting_verb(text, parent) or parent
    subject, _ = subject_of(text, parent, depth + 1)
    if function.isdigit() or function == "C":
        if holder.start < parent.index or text.lower[parent.index] in known.copulas:
            return None
        between = [
            argument
            for name, argument in parent.arguments
            if name.isdigit() and parent.index < argument.start < holder.start
        ]
        if between and parent.lemma not in known.subject_control:
            return between[-1]
        return (
            None if parent.lemma in known.open_control and not is_passive(text, parent) else subject
        )
    # Whoever closed the ward meant to save money, and not the ward.
    if is_passive(text, parent) and function in ("PRP", "PNC", "MNR") and form != "past":
        return parent.argument("0")
    # `including` and `according to` are prepositions.
    return None if text.phrase_at(clause.index, known.verbal_prepositions) else subject


def governing_words(text: Text, clause: Clause) -> Phrase:
    """`failed` in `failed to acquire`, with its group. Without them the words would mislead."""
    words: Phrase = []
    for _ in range(_DEEPEST):
        first = clause
        while first.sibling and first.sibling.group[:1] == first.group[:1]:
            first = first.sibling
        parent, holder = first.parent, first.holder
        if not (parent and holder and parent.kind == VERB and not parent.helps):
            break
        function = function_of(holder.role)
        is_next = holder.start == parent.index + 1 and first.start - holder.start <= 1
        is_tenseless = link_of(text, first) not in ("", *text.known.complementizers)
        if not (is_next and is_tenseless and (function.isdigit() or function == "C")):
            break
        if text.lower[parent.index] in text.known.copulas or (
            first.subject and first.subject.start > parent.index
        ):
            break
        words += [*parent.group, parent.index, *range(holder.start, first.start)]
        clause = parent
    return words


def is_command(text: Text, syntax: Syntax | None, clause: Clause) -> bool:
    while clause.sibling:
        clause = clause.sibling
    if not (syntax and text.known.addressee and clause.kind == VERB and clause.parent is None):
        return False
    if text.lower[clause.index + 1] in (*text.known.full_forms, *text.known.full_forms.values()):
        return False
    return syntax.tags[clause.start].endswith(".Imp") and text.form(clause.start) == "base"


def is_full_noun(text: Text, clause: Clause) -> bool:
    """As in `Rome's destruction of Carthage`: it names both who acts and on what."""
    agent, patient = clause.argument("0"), clause.argument("1")
    if not (agent and patient) or clause.argument("LVB") or clause.kind != NOUN:
        return False
    is_owner = agent.end < clause.index and text.lower[agent.end] in text.known.full_forms
    return (
        is_owner
        and patient.start == clause.index + 1
        and text.lower[patient.start] in text.known.prepositions
    )


def with_light_noun(text: Text, verb: Clause, noun: Clause) -> list[tuple[str, Argument]]:
    """PropBank gives the roles of `made a decision` to the noun. A fact needs them on the verb."""
    start = noun.index
    if noun.index > verb.index:
        start = verb.index + 1
        start += sum(span.end - span.start for span in verb.frame.spans if span.role == "V")
    else:
        while (start and text.lower[start - 1] in text.known.determiners) or any(
            part.end == start - 1 and name == "ADJ" for name, part in noun.arguments
        ):
            start -= 1
    end, arguments = noun.index, [pair for pair in verb.arguments if pair[0] != "PRR"]
    taken = {argument.start for _, argument in arguments}
    for function, argument in noun.arguments:
        if argument.start == end + 1 and function.isdigit() and end == noun.index:
            end = argument.end
        elif not (start <= argument.start <= end or argument.start in taken):
            is_subject = function.isdigit() and argument.end < verb.index < noun.index
            is_subject = is_subject and (argument is noun.subject or function == "0")
            arguments.append(("LENT" if is_subject else function, argument))
    assert noun.holder
    whole = changed(noun.holder, start=start, end=end)
    return [*arguments, ("LENT" if noun.index < verb.index else "9", whole)]


def agent_and_patient(clause: Clause, functions: list[str]) -> tuple[str, str]:
    """The functions of the parts that are its agent and its patient. The subject's comes first."""
    if functions[0] == "LENT":
        return ("LENT", "9") if "9" in functions else ("0", "LENT")
    # A copula's subject is acted on by nothing.
    return "0", "" if clause.lemma == "be" else "1"


def particle_of(text: Text, syntax: Syntax | None, clause: Clause) -> int | None:
    frame, known, lower = clause.frame, text.known, text.lower
    if clause.kind != VERB:
        return None
    for role, start, end in frame.spans:
        if role in ("V", "C-V") and end > clause.index:
            for at in range(max(start, clause.index + 1), end + 1):
                if lower[at] in known.particles or role == "C-V":
                    return at
    for at in syntax.dependents(clause.index, "compound:prt") if syntax else ():
        if at > clause.index and lower[at] in known.particles:
            return at
    named = clause.lemma.partition("_")[2]
    if named in known.particles and named in lower[clause.index : clause.index + 6]:
        return lower.index(named, clause.index)
    return None


def speaker(text: Text, clause: Clause) -> Argument | None:
    """Who says, claims or denies it, if that is not the writer."""
    known = text.known
    for _ in range(_DEEPEST):
        for _, argument in clause.arguments:
            length = text.phrase_at(argument.start, known.source_phrases)
            if length and argument.start + length <= argument.end:
                return changed(argument, start=argument.start + length)
        parent, holder = clause.parent, clause.holder
        if not (parent and holder):
            return None
        function = function_of(holder.role)
        is_content = function in ("1", "2", "3", "C") and holder is not subject_of(text, parent)[0]
        if is_content and parent.lemma in known.reporting and heads_its_holder(text, clause):
            source = parent.argument("0")
            if source is None and not is_passive(text, parent):
                source = subject_of(text, parent)[0]
            is_writer = (
                source
                and source.start == source.end
                and text.lower[source.start] in known.first_persons
            )
            if not is_writer:
                return source
        clause = parent
    return None


def outer_conditions(text: Text, clause: Clause) -> list[Phrase]:
    """In `If it rains, Al agrees to stay`, the condition is that of `stay` too."""
    parent, holder = clause.parent, clause.holder
    if not (parent and holder and parent.conditions and heads_its_holder(text, clause)):
        return []
    if any(holder is condition for condition in parent.conditions):
        return []
    known = {condition.start for condition in clause.conditions}
    is_complement = function_of(holder.role).isdigit() or function_of(holder.role) == "C"
    return [
        trimmed(text, condition.start, condition.end)
        for condition in parent.conditions
        if is_complement and condition.start not in known
    ]


def is_joint(
    text: Text,
    syntax: Syntax,
    clause: Clause,
    is_object: bool,
    target: Phrase | None,
    words: Phrase,
) -> bool:
    """Whether a list's items act, or are acted on, only as a group: `Ann and Bo met`.

    `target` is the object, if the list is the subject. `words` are those of all its arguments.
    """
    known, lower = text.known, text.lower
    if any(
        text.phrase_at(word, known.collective_words)
        and (word != words[0] or lower[word] not in known.list_openers)
        for word in words
    ):
        return True
    if clause.lemma in known.collective_acts:
        # `Al met Ann and Bo` is two meetings, if Al is no list.
        return not (is_object and clause.lemma in known.mutual_acts)
    if is_object:
        return False
    if lower[clause.start] in known.singular_verbs or text.form(clause.start) == "present":
        return not clause.frame.negated
    if not target:
        return False
    # `Ann and Bo are friends`, and `Ann and Bo paid $10`.
    tags = [syntax.tags[word] for word in target]
    is_copula = lower[clause.index] in known.copulas and lower[target[0]] not in known.prepositions
    return (is_copula and any(tag.startswith("NOUN") for tag in tags)) or "NUM" in tags[:3]
