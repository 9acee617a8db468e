"""Finds the words of a statement's relation."""

from collections.abc import Sequence

from srl_plugins.meaning.facts.reconcile.graph import Clause
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.phrases import Phrase
from srl_plugins.meaning.facts.reconcile.tree import VERB

_IN_VERB, _IN_NOUN = ("compound", "fixed", "goeswith"), ("det", "amod", "case")


def particle_of(parse: Parse, clause: Clause) -> int | None:
    frame = clause.frame
    if not frame or frame.kind != VERB:
        return None
    named = (frame.roleset or "").partition(".")[0].partition("_")[2]
    spanned = [
        word
        for role, start, end in frame.spans
        if role in ("V", "C-V")
        for word in range(max(start, frame.index + 1), end + 1)
    ]
    for word in sorted({*parse.children[frame.index], *spanned}):
        is_alone = not parse.children[word] and "," not in parse.lower[frame.index : word]
        if parse.relations[word] == "compound:prt" or (is_alone and parse.lower[word] == named):
            return word
    return None


def relation_of(parse: Parse, chain: Sequence[Clause]) -> Phrase:
    """Returns the verbs of a statement, with their auxiliaries, negators and particles."""
    words: set[int] = set()
    for clause in chain:
        inner = _IN_VERB if parse.tags[clause.verb] == "VERB" else (*_IN_VERB, *_IN_NOUN)
        own = [clause.verb, *clause.group]
        for word in own:
            later = parse.dependents(word, *inner)
            own += [at for at in later if at < word or parse.tags[at] != "PROPN"]
        # `well-known`
        if parse.lower[clause.verb - 1] == "-" and clause.verb - 2 in parse.children[clause.verb]:
            own.append(clause.verb - 2)
        words.update(own)
        words.update(at + 1 for at in own if parse.lower[at + 1] == "-" and at + 2 in own)
        if (particle := particle_of(parse, clause)) is not None:
            words.add(particle)
        if clause is not chain[0] or set(clause.link) & set(clause.negators):
            words.update(clause.link)
        else:
            # `is to be`, and a headline's `to star`.
            is_first = clause.subject is not None and all(clause.subject < at for at in clause.link)
            start = min(clause.start, clause.subject or 0) if is_first else clause.start
            words.update(word for word in clause.link if start < word < clause.verb)
        if clause is not chain[0] and parse.kinds[clause.anchor.head] == "acl":
            noun = parse.parents[clause.anchor.head]
            words.update(range(max(parse.opening(noun), chain[0].verb), noun + 1))
        if clause is not chain[-1]:
            words.add(clause.head)
            # `is too weak to fight`, and `took longer to agree`.
            end = chain[chain.index(clause) + 1].anchor.start
            for word in parse.dependents(clause.head, "advmod"):
                words.update(parse.subtree(word) if clause.verb < word < end else ())
        words.update(set(clause.negators).intersection(parse.dependents(clause.head, "cc", "mark")))
        words.update(at for at in parse.children[clause.verb] if is_stranded(parse, at))
    return sorted(words)


def is_stranded(parse: Parse, word: int) -> bool:
    """Whether it is a preposition that has lost its noun: `was looked at`."""
    return parse.kinds[word] == "obl" and parse.tags[word] == "ADP" and not parse.children[word]
