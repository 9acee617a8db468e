"""What the grammar says of whether each event happened. The factuality head reads these cues."""

from collections.abc import Sequence

from srl_plugins.facts.clauses import VERB, Clause, Text, function_of
from srl_plugins.facts.polarity import supporting_verb

HOLDS, FAILS, OPEN, REPORTED = "+", "-", "?", "~"


def link_of(text: Text, clause: Clause) -> str:
    """The word that joins it to its parent, such as `to`, `that` or `from`, or else `ing`."""
    if clause.holder is None:
        return ""
    known, first = text.known, text.lower[clause.holder.start]
    if first in known.negators:
        first = text.lower[clause.holder.start + 1]
    links = (known.prepositions, known.complementizers, known.conditions, known.open_links)
    if any(first in words for words in links):
        return first
    if clause.group and text.lower[clause.group[0]] in known.infinitive_markers:
        return text.lower[clause.group[0]]
    return "ing" if text.form(clause.index) == "gerund" else ""


def heads_its_holder(text: Text, clause: Clause) -> bool:
    """Whether its parent's argument is this clause, and no noun that the clause describes."""
    holder = clause.holder
    if holder is None or clause.relative:
        return False
    if clause.sibling and clause.sibling.holder is holder:
        first = clause.sibling
        while first.sibling and first.sibling.holder is holder:
            first = first.sibling
        clause = first
    subject, head = clause.subject, holder.head
    if head is None or head >= clause.start:
        return True
    if clause.kind != VERB or clause.relative:
        return False
    # A head before the verb may be the word that opens the clause, but not one of its arguments.
    if any(part.start <= head <= part.end for _, part in clause.arguments):
        is_finite = bool(clause.group) or text.form(clause.index) == "present"
        objects = [
            part for name, part in clause.arguments if name.isdigit() and part.end < clause.index
        ]
        is_infinitive = (
            bool(clause.group) and text.lower[clause.start] in text.known.infinitive_markers
        )
        return is_finite and not is_infinitive and objects == [subject]
    return head == holder.start and subject is not None and subject.start == head + 1


def statuses(text: Text, clauses: Sequence[Clause]) -> dict[Clause, str]:
    """For each: it holds, it fails, it is left open, or it is only reported."""
    found: dict[Clause, str] = {}
    for clause in clauses:
        chain: list[Clause] = []
        forebear: Clause | None = clause
        while forebear and forebear not in found:
            chain.append(forebear)
            forebear = forebear.parent
        for member in reversed(chain):
            found[member] = _status(text, member, found)
    for clause in reversed(clauses):
        if clause.helps:
            found[clause] = found[clause.helps]
    return found


def _status(text: Text, clause: Clause, found: dict[Clause, str]) -> str:
    if support := supporting_verb(text, clause):
        return FAILS if clause.negator is not None and support.negator is None else found[support]
    status = _context(text, clause, found)
    if clause.negator is not None:
        lifted = clause.modality == "possibility" or status == OPEN
        return OPEN if lifted else HOLDS if status == FAILS else FAILS
    return OPEN if status != FAILS and (clause.modality or clause.conditions) else status


def _context(text: Text, clause: Clause, found: dict[Clause, str]) -> str:
    parent, holder, known = clause.parent, clause.holder, text.known
    if is_supposed(text, clause):
        return OPEN
    if not (parent and holder):
        is_question = text.lower[len(text.words) - 1] == "?" and not clause.relative
        return OPEN if is_question else HOLDS
    if parent.helps is clause:
        return _context(text, parent, found)
    function = function_of(holder.role)
    if not heads_its_holder(text, clause):
        return HOLDS
    if function in ("PRP", "PNC") or text.phrase_at(holder.start, known.open_links):
        return OPEN
    if function == "MNR":
        return OPEN if found[parent] == OPEN else HOLDS
    if not (function.isdigit() or function == "C"):
        return HOLDS
    signature = signature_of(text, clause)
    if signature is None:
        is_infinitive = link_of(text, clause) in known.infinitive_markers
        return OPEN if is_infinitive or found[parent] in (OPEN, FAILS) else HOLDS
    if found[parent] == OPEN:
        return signature[0] if signature[0] == signature[1] else OPEN
    if signature[1] == REPORTED:
        return OPEN if found[parent] == FAILS else REPORTED
    return signature[found[parent] == FAILS]


def signature_of(text: Text, clause: Clause) -> str | None:
    """What its parent implies for it. See `FactWords.implications`."""
    if clause.parent is None:
        return None
    table, lemma = text.known.implications, clause.parent.lemma
    word = text.lower[clause.parent.index]
    return table.get(f"{lemma} {link_of(text, clause)}") or table.get(lemma) or table.get(word)


def is_supposed(text: Text, clause: Clause) -> bool:
    """Whether it is the condition of another clause."""
    clause = supporting_verb(text, clause) or clause.helps or clause
    while clause.sibling and clause.sibling.holder is clause.holder:
        clause = clause.sibling
    parent = clause.parent
    if parent and any(clause.holder is part for part in parent.conditions):
        return heads_its_holder(text, clause)
    start = min(clause.start, clause.subject.start if clause.subject else clause.start)
    return start > 0 and text.lower[start - 1] in ("if", "unless")


def factuality_cues(text: Text, clause: Clause, status: dict[Clause, str]) -> list[str]:
    """Named features of one clause, for the head to weigh."""
    main = supporting_verb(text, clause) or clause.helps or clause
    negated, parent = clause.negator is not None, main.parent
    cues = [
        f"status {status[clause]}",
        f"status {status[clause]} {negated} {clause.modality}",
        f"kind {clause.kind} {text.form(main.index)} {main.subject is None}",
        "group " + " ".join(text.lower[at] for at in main.group[:3]),
        f"supposed {is_supposed(text, clause)} {bool(main.conditions)}",
        f"end {text.lower[len(text.words) - 1] == '?'} {parent is None}",
    ]
    if parent and main.holder:
        function, link = function_of(main.holder.role), link_of(text, main)
        if heads_its_holder(text, main):
            cues += [
                f"link {function} {link}",
                f"parent {parent.frame.roleset}",
                f"signature {signature_of(text, main)} {status[parent]} {negated}",
                f"under {status[parent]} {parent.modality} {link}",
            ]
        else:
            cues.append(f"within {status[parent]} {main.relative}")
    return cues
