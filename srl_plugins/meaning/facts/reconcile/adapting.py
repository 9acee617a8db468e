"""Marks a tree from the model of many languages as the rules expect a tree to be marked.

Treebanks differ in what they mark, and a parser errs, so the language's own lists have the last
word on what negates, what is a modal and what opens a relative clause.
"""

from srl_plugins.core.dependencies import ROOT
from srl_plugins.meaning.facts.reconcile.tree import (
    FINITE,
    INFINITIVE,
    NEGATIVE,
    PARTICIPLE,
    PAST,
    RELATIVE_PRONOUN,
    Tree,
)

# It ends a listed word that has another sense here, as Portuguese `se` does when it is no `if`.
_OTHER_SENSE = "\0"


def adapt(tree: Tree) -> None:
    for step in (_join, _pronoun, _modal, _condition, _tense, _negate, _restrict):
        for word in range(len(tree.words)):
            step(tree, word)


def _mark(tree: Tree, word: int, feature: str, holds: bool = True) -> None:
    """Sets a feature's value. If it does not hold, the word is left with no value for it."""
    name = feature.partition("=")[0]
    kept = [pair for pair in tree.features[word].split("|") if pair.partition("=")[0] != name]
    tree.features[word] = "|".join(sorted([*kept, feature] if holds else kept))


def _join(tree: Tree, word: int) -> None:
    """A word of several syllables is listed whole."""
    if tree.kinds[word] == "goeswith" and ROOT != (head := tree.parents[word]) < word:
        tree.lower[head] += " " + tree.lower[word]
        tree.lower[word] += _OTHER_SENSE


def _pronoun(tree: Tree, word: int) -> None:
    head, lower, grammar = tree.parents[word], tree.lower[word], tree.known.grammar
    if tree.kinds[word] == "expl":
        if lower not in grammar.dummies or tree.dependent(head, "nsubj") is not None:
            tree.relabel(word, "compound")
    elif lower in grammar.reflexives and tree.kinds[word] in ("obj", "iobj", "nsubj"):
        tree.relabel(word, "compound")
    elif lower in grammar.relatives and word < head and tree.kinds[head] == "acl":
        if tree.kinds[word] == "mark" and tree.relations[head] == "acl:relcl":
            if tree.dependent(head, "nsubj") is not None:
                tree.relabel(word, "obl")
            elif tree.dependents(head, "obj", "ccomp", "xcomp", "cop", "aux"):
                tree.relabel(word, "nsubj")
        if tree.kinds[word] in ("nsubj", "obj", "obl"):
            _mark(tree, word, RELATIVE_PRONOUN)


def _modal(tree: Tree, word: int) -> None:
    modality = tree.known.modals.get(tree.lower[word])
    if modality and tree.kinds[word] == "advmod" and tree.is_clause(tree.parents[word]):
        tree.relabel(word, "aux")
    # German `wird` makes a future, or a passive.
    is_passive = tree.relations[word] == "aux:pass" and not tree.has(word, "Tense=Fut")
    if modality == "future" and is_passive:
        tree.lower[word] += _OTHER_SENSE


def _condition(tree: Tree, word: int) -> None:
    head = tree.parents[word]
    if tree.lower[word] in tree.known.conditions and head != ROOT:
        is_pronoun = tree.tags[word] in ("PRON", "NOUN") and tree.kinds[word] != "mark"
        if is_pronoun or not (tree.is_clause(head) or tree.kinds[head] == "advcl"):
            tree.lower[word] += _OTHER_SENSE


def _tense(tree: Tree, word: int) -> None:
    """Where verbs have no tense, a clause's place says whether it stands as a statement."""
    grammar, kind = tree.known.grammar, tree.kinds[word]
    is_past = tree.has(word, PAST) and tree.has(word, PARTICIPLE)
    if grammar.has_participle_past and is_past and not tree.has(word, "Voice=Pass"):
        _mark(tree, word, FINITE)
    if not grammar.has_tenses and tree.is_clause(word):
        has_subject = tree.dependent(word, "nsubj", "csubj") is not None
        goes_on = kind == "conj" and tree.has(tree.parents[word], FINITE)
        is_finite = has_subject or goes_on or kind in ("root", "ccomp", "parataxis")
        _mark(tree, word, FINITE if is_finite else INFINITIVE)


def _negate(tree: Tree, word: int) -> None:
    known, lower, head, tag = tree.known, tree.lower[word], tree.parents[word], tree.tags[word]
    if (prefix := known.grammar.negative_prefix) and tag in ("VERB", "AUX", "ADJ"):
        is_own = tree.is_one_of(word, known.grammar.not_prefixed)
        is_negative = lower.startswith(prefix) and not is_own
        if tag != "ADJ" or not is_negative:
            _mark(tree, word, NEGATIVE, is_negative)
    is_listed = lower.partition(" ")[0] in known.negators
    # Vietnamese ends a question with its negator.
    is_last = tree.lower[word + 1] == "?" and ROOT != head < word
    if is_listed and is_last and not known.grammar.has_tenses:
        _mark(tree, word, NEGATIVE, False)
        tree.lower[word] += _OTHER_SENSE
    elif lower in known.false_negatives or (tag in ("NOUN", "PROPN") and tree.has(word, NEGATIVE)):
        _mark(tree, word, NEGATIVE, False)
    elif is_listed and tag not in ("NOUN", "PROPN"):
        _mark(tree, word, NEGATIVE)
        # In `nicht mehr`, the tree may hang the negator from the adverb.
        if tree.kinds[word] in ("advmod", "fixed") and tree.kinds[head] == "advmod":
            tree.attach(word, tree.parents[head], "advmod")
        elif tree.kinds[word] in ("obj", "iobj", "obl") and not tree.children[word]:
            tree.relabel(word, "advmod")


def _restrict(tree: Tree, head: int) -> None:
    """In French `ne vend que du pain` and `avant qu'il ne vende`, nothing is negated."""
    known, grammar, lower = tree.known, tree.known.grammar, tree.lower
    negators = [at for at in tree.children[head] if grammar.restrictors and tree.has(at, NEGATIVE)]
    if len(negators) != 1 or (lone := negators[0]) > head:
        return
    later = range(lone + 1, len(tree.words))
    end = next((at for at in later if lower[at] in grammar.restrictors), len(tree.words))
    start = tree.subtree(head)[0]
    negative = (known.negative_starts | known.negators) - grammar.plain_negators
    if negative & {*lower[start:end]} or grammar.completers & {*lower[start:lone]}:
        return
    # `ne peut` and `ne vend plus` negate with no more help.
    is_whole = any(word in grammar.completers or word in known.modals for word in lower[lone:end])
    if end in later:
        opens_clause = tree.kinds[end] != "advmod" and tree.is_clause(tree.parents[end])
        is_empty = tree.tags[end] != "PRON" and not (is_whole and opens_clause)
    else:
        verbs = [head, *tree.dependents(head, "aux", "cop")]
        is_empty = not is_whole and any(tree.has(at, "Mood=Sub") for at in verbs)
    if is_empty:
        _mark(tree, lone, NEGATIVE, False)
        tree.relabel(lone, "aux")
        lower[lone] += _OTHER_SENSE
