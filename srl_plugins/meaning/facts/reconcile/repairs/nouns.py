"""The repairs of noun phrases: names, titles, prepositions, and what hangs from which noun."""

from srl_plugins.core.dependencies import ROOT
from srl_plugins.meaning.facts.reconcile.tree import (
    NOMINAL,
    RELATIVE_PRONOUN,
    Tree,
)


def agreeing_antecedent(tree: Tree, head: int, noun: int) -> bool:
    """In `wages in Moldova, which is poor`, the verb's number shows which noun is meant."""
    subject = tree.dependent(head, "nsubj")
    if subject is None or not tree.has(subject, RELATIVE_PRONOUN) or tree.tags[noun] != "NOUN":
        return False
    verb = min([head, *tree.dependents(head, "aux", "cop")])
    near = subject - 1 - (tree.lower[subject - 1] == ",")
    while near > noun and tree.kinds[near] == "flat":
        near = tree.parents[near]
    # A past tense shows no number, but for that of a copula.
    is_marked = tree.has(verb, "Tense=Pres") or tree.kinds[verb] == "cop"
    number, of_noun, of_near = (tree.has(word, "Number=Plur") for word in (verb, noun, near))
    is_meant = is_marked and tree.has(verb, "Number=") and of_noun != number == of_near
    is_noun = near > noun and tree.tags[near] in NOMINAL
    if is_meant and is_noun and not tree.dependents(noun, "conj"):
        tree.attach(head, near)
    return tree.parents[head] != noun


def part_of_name(tree: Tree, word: int, parent: int) -> bool:
    """A name's later words hang from its first, and so does what describes it."""
    first = word - 1 if tree.kinds[word] in ("flat", "conj") else parent
    while tree.kinds[first] == "flat":
        first = tree.parents[first]
    if first in (parent, ROOT):
        return False
    if tree.kinds[word] not in ("flat", "conj"):
        tree.attach(word, first)
    elif tree.kinds[first] == "conj" and tree.tags[word - 1] == tree.tags[word] == "PROPN":
        tree.attach(word, first, "flat")
    return tree.parents[word] == first


def title_before_name(tree: Tree, name: int, parent: int) -> bool:
    """In `chairman Piet Aldous`, the name is the head. The tree may hang it from its title, or
    beside it.
    """
    title, known = name - 1, tree.known
    if tree.tags[name] != "PROPN" or not name or tree.tags[title] not in ("NOUN", "PROPN"):
        return False
    is_beside = tree.parents[title] == parent and tree.relations[title] == tree.relations[name]
    is_listed = tree.lower[title].rstrip(".") in known.titles | known.honorifics
    is_common = tree.tags[title] == "NOUN" and tree.words[title].islower()
    if not (is_listed or is_common) or tree.has(title, "Number=Plur"):
        return False
    # `founder and chairman`
    first = tree.parents[title]
    if tree.kinds[title] == "conj" and title - first == 2 and tree.tags[first] == "NOUN":
        title = first
    is_under = parent in (title, name - 1) and tree.kinds[name] in ("conj", "appos", "flat")
    if not (is_under or is_beside) or tree.kinds[title] == "flat" or tree.dependents(title, "det"):
        return False
    tree.promote(name, title, "nmod:desc")
    for word in list(tree.children[title]):
        if word > name or tree.kinds[word] not in ("amod", "compound", "nummod", "nmod", "conj"):
            is_surname = word == name + 1 and tree.tags[word] == "PROPN"
            tree.attach(word, name, "flat" if is_surname else None)
    return True


def second_half_of_name(tree: Tree, word: int, parent: int) -> bool:
    """`the firm Edwards Ltd` has one aside, and not two."""
    is_beside = tree.kinds[word - 1] == "appos" and tree.parents[word - 1] == parent
    if is_name := is_beside and tree.tags[word - 1] == tree.tags[word] == "PROPN":
        tree.attach(word, word - 1, "flat")
    return is_name


def misplaced_preposition(tree: Tree, word: int, parent: int) -> bool:
    """It belongs to the verb in `agree to and sign it`, to the next one's noun in `with or without
    cause`, and to the name in `by minister Ann Lee`.
    """
    if not tree.known.grammar.has_fixed_order or word > parent:
        return False
    if tree.kinds[word + 1] == "cc" and tree.tags[word - 1] == "VERB" != tree.tags[word]:
        if tree.tags[word + 2 : word + 3] in (["VERB"], ["AUX"]):
            tree.attach(word, word - 1, "obl")
            tree.tags[word] = "ADP"
            if tree.parents[parent] == word - 1 and tree.tags[parent] == "VERB":
                tree.relabel(parent, "conj")
    elif tree.kinds[word + 1] == "cc" and tree.kinds[word + 2 : word + 3] == ["case"]:
        tree.attach(word, tree.parents[word + 2])
    elif tree.relations[parent] == "nmod:desc":
        tree.attach(word, tree.parents[parent])
    return tree.parents[word] != parent


def after_bracket(tree: Tree, word: int, parent: int) -> bool:
    """In `42 days (six weeks) of leave`, what follows the bracket is not said of what it holds."""
    between = tree.lower[parent:word]
    if between.count(")") <= between.count("(") or "(" not in tree.lower[:parent]:
        return False
    opening = max(at for at in range(parent) if tree.lower[at] == "(")
    while parent > opening:
        parent = tree.parents[parent]
    if is_outside := parent != ROOT and ")" not in tree.lower[opening : tree.parents[word]]:
        tree.attach(word, parent)
    return is_outside


def item_of_nearer_list(tree: Tree, item: int, first: int) -> bool:
    """In `defend Al from claims and costs`, the costs go with the claims, if the tree's way would
    cross another phrase or part a role. An item within another phrase belongs to that.
    """
    if not tree.known.grammar.has_fixed_order or tree.is_clause(item):
        return False
    own = [word for word in tree.subtree(item) if tree.kinds[word] != "punct"]
    near = own[0] - 1 - (tree.lower[own[0] - 1] == ",")
    after = own[-1] + 1 + (tree.lower[own[-1] + 1] == ",")
    if near <= first or tree.kinds[own[0]] != "cc":
        return False
    if after < len(tree.words) and tree.kinds[after] != "punct":
        holder = near
        while not tree.is_under(after, holder):
            holder = tree.parents[holder]
        if not tree.is_under(item, holder):
            tree.attach(item, holder)
            return True
    while tree.kinds[near] == "flat":
        near = tree.parents[near]
    if near == first or not {tree.tags[near], tree.tags[item]} <= {"NOUN", "PROPN"}:
        return False
    roles = (role for frame in tree.frames.values() for role in frame.arguments)
    is_one_role = tree.tags[first] not in NOMINAL and any(
        first < role.start <= near and role.end == own[-1] for role in roles
    )
    if (is_one_role and not tree.dependents(item, "case")) or not tree.is_under(near, first):
        tree.attach(item, near)
    return tree.parents[item] != first
