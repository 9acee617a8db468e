"""What a statement needs in a language whose order of words does not show its subject."""

from collections.abc import Sequence

from srl_plugins.meaning.facts.clauses import LIVE, Clause, is_finite
from srl_plugins.meaning.facts.parse import Parse
from srl_plugins.meaning.facts.parts import Part
from srl_plugins.meaning.facts.phrases import Phrase


def unsaid_subject(parse: Parse, clause: Clause, core: Sequence[Part]) -> Part | None:
    """Returns a subject with no words, if the language allows that and no role names one."""
    assert parse.known.grammar
    is_main = parse.kinds[clause.anchor.head] not in ("acl", "csubj", "xcomp")
    is_unsaid = is_main and clause.subject is None and is_finite(parse, clause)
    has_doer = any(part.function == "0" for part in core)
    is_allowed = parse.known.grammar.drops_subjects and is_unsaid and not has_doer
    return Part("S", [], -1, 1.0) if is_allowed else None


def is_misread(
    parse: Parse,
    chain: Sequence[Clause],
    parts: Sequence[Part],
    relation: Phrase,
    owned: Phrase,
    is_negated: bool,
) -> bool:
    """Whether it has lost a negation or an object, or has a subject that is in doubt.

    The first of `parts` is the subject. `owned` has the words that the tree gives its clauses.
    """
    top, subject, known = chain[0], parts[0], parse.known
    shown = {word for part in parts for word in part.words}
    if not is_negated and any(
        (parse.has(word, "Polarity=Neg") or parse.lower[word] in known.negative_starts)
        and not parse.phrase_at(word, known.false_negatives)
        for word in owned
        if word not in shown
    ):
        return True
    shown.update(relation)
    # Without its first word, `not only` says the opposite.
    if any(
        word + 1 in shown and parse.phrase_at(word, known.false_negatives) > 1
        for word in range(len(parse.words))
        if word not in shown
    ):
        return True
    objects = parse.dependents(chain[-1].head, "obj")
    if any(word not in shown and not parse.has(word, "PronType=Rel") for word in objects):
        return True
    kind = parse.kinds[top.anchor.head]
    if kind == "advcl" and top.subject is None and subject.words and not is_negated:
        return True
    # In `a fire came, but when the owners returned, [they] rebuilt it`, a nearer subject is meant.
    before = range(parse.first[top.head], top.verb)
    is_lent = top.sibling and subject.words and subject.head < before.start
    if is_lent and any(parse.kinds[word] == "nsubj" for word in before):
        return True
    # A bare infinitive has lost its modal.
    is_bare = parse.has(top.verb, "VerbForm=Inf") and not (top.group or is_finite(parse, top))
    if is_bare and top.scope.stance in LIVE and known.grammar and known.grammar.has_tenses:
        return True
    if len(subject.words) != 1:
        return False
    # `o que` and `iets wat` stand for a whole clause.
    tag = parse.tags[subject.words[0]]
    return tag == "AUX" or (kind == "acl" and tag in ("PRON", "DET") and not is_negated)
