"""Mends the parser's commonest slips, where a tree says what no sentence can mean."""

from dataclasses import replace

from srl_plugins.core.dependencies import ROOT, DependencyTree
from srl_plugins.languages.fact_words import Words


def repaired(tree: DependencyTree, words: tuple[str, ...], legal_forms: Words) -> DependencyTree:
    changes: dict[int, tuple[int, str]] = {}
    for word, relation in enumerate(tree.relations):
        if word and words[word][:1].isupper() and words[word].lower().rstrip(".") in legal_forms:
            changes |= _incorporated(tree, words, word)
        elif relation in ("ccomp", "parataxis") and tree.tags[word] == "VERB":
            changes |= _subjectless(tree, words, word)
        elif relation in ("conj", "appos", "flat") and tree.tags[word] == "PROPN" and word:
            changes |= _titled(tree, words, word, changes)
        elif relation.startswith("nsubj"):
            changes |= _under_auxiliary(tree, word)
        elif relation == "advmod" and tree.features and "Polarity=Neg" in tree.features[word]:
            changes |= _before_subject(tree, word)
    if not changes:
        return tree
    pairs = [
        changes.get(word, pair)
        for word, pair in enumerate(zip(tree.parents, tree.relations, strict=True))
    ]
    parents, relations = zip(*pairs, strict=True)
    mended = replace(tree, parents=parents, relations=relations)
    return mended if len(mended.depths) == len(words) else tree


def _under_auxiliary(tree: DependencyTree, subject: int) -> dict[int, tuple[int, str]]:
    """An auxiliary has no subject of its own."""
    parent = tree.parents[subject]
    if parent == ROOT or not tree.relations[parent].startswith(("aux", "cop")):
        return {}
    return {subject: (tree.parents[parent], tree.relations[subject])}


def _before_subject(tree: DependencyTree, negator: int) -> dict[int, tuple[int, str]]:
    """In `Not all men left`, the negator is the determiner's, and not the verb's."""
    after = negator + 1
    if after == len(tree.tags) or not tree.relations[after].startswith("det"):
        return {}
    is_subject = tree.relations[tree.parents[after]].startswith("nsubj")
    is_opening = not negator or tree.tags[negator - 1] != "AUX"
    is_opening = is_opening and tree.parents[negator] > tree.parents[after]
    return {negator: (after, "advmod")} if is_subject and is_opening else {}


def _subjectless(
    tree: DependencyTree, words: tuple[str, ...], verb: int
) -> dict[int, tuple[int, str]]:
    """After a comma, a verb with no subject goes on with the one before: `met Al, became dean`."""
    parent, children = tree.parents[verb], tree.children[verb]
    kinds = {tree.relations[word].partition(":")[0] for word in children}
    if (
        parent > verb
        or kinds & {"nsubj", "expl", "csubj", "mark"}
        or "," not in words[max(0, verb - 3) : verb]
    ):
        return {}
    features = tree.features[verb] if tree.features else ""
    if "Mood=Ind" in features and tree.relations[verb] == "parataxis":
        return {verb: (parent, "conj")}
    return {verb: (parent, "advcl")} if "VerbForm=Part" in features and "aux" not in kinds else {}


def _incorporated(
    tree: DependencyTree, words: tuple[str, ...], form: int
) -> dict[int, tuple[int, str]]:
    """A legal form, such as `Ltd`, is part of the name before it."""
    name = form - 1 - (words[form - 1] == ",")
    if name < 0 or tree.tags[name] != "PROPN":
        return {}
    while tree.relations[name] in ("flat", "compound") and tree.parents[name] < form:
        name = tree.parents[name]
    if tree.parents[name] == form or tree.parents[form] == ROOT:
        return {}
    changes = {word: (name, tree.relations[word]) for word in tree.children[form] if word > form}
    return changes | {form: (name, "flat")}


def _titled(
    tree: DependencyTree, words: tuple[str, ...], name: int, earlier: dict[int, tuple[int, str]]
) -> dict[int, tuple[int, str]]:
    """In `founder and chairman Piet Aldous`, the name is the head, and the nouns are its title."""
    title = tree.parents[name]
    if title == ROOT or title > name or title in earlier or tree.tags[title] != "NOUN":
        return {}
    if tree.tags[name - 1] != "NOUN" or not words[name - 1].islower():
        return {}
    if tree.relations[title] == "conj" and tree.relations[name] != "conj":
        first = tree.parents[title]
        is_bare = all(
            tree.relations[word] in ("cc", "appos", "flat") for word in tree.children[title]
        )
        title = first if is_bare and tree.tags[first] == "NOUN" and title - first == 2 else title
    own = ("det", "amod", "compound", "nummod", "nmod:poss", "conj")
    if any(tree.relations[word] == "det" for word in tree.children[title]):
        return {}
    changes = {
        word: (name, tree.relations[word])
        for word in tree.children[title]
        if word > name or (tree.relations[word] not in own and word != name)
    }
    changes |= {at: (name, "flat") for at in changes if at == name + 1 and tree.tags[at] == "PROPN"}
    return changes | {
        name: (tree.parents[title], tree.relations[title]),
        title: (name, "nmod:desc"),
    }
