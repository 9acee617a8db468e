"""Mends the parser's commonest slips, where a tree says what no sentence can mean."""

from dataclasses import replace

from srl_plugins.core.dependencies import ROOT, DependencyTree


def repaired(tree: DependencyTree, words: tuple[str, ...]) -> DependencyTree:
    changes: dict[int, tuple[int, str]] = {}
    for word, relation in enumerate(tree.relations):
        if relation in ("ccomp", "parataxis") and tree.tags[word] == "VERB":
            changes |= _subjectless(tree, words, word)
        elif relation in ("conj", "appos", "flat") and tree.tags[word] == "PROPN" and word:
            changes |= _titled(tree, words, word, changes)
    if not changes:
        return tree
    pairs = [
        changes.get(word, pair)
        for word, pair in enumerate(zip(tree.parents, tree.relations, strict=True))
    ]
    parents, relations = zip(*pairs, strict=True)
    mended = replace(tree, parents=parents, relations=relations)
    return mended if len(mended.depths) == len(words) else tree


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
