"""The repairs of clauses: their verbs, subjects, negators and links."""

from srl_plugins.core.dependencies import ROOT
from srl_plugins.meaning.facts.reconcile.tree import (
    INFINITIVE,
    PARTICIPLE,
    RELATIVE_PRONOUN,
    Tree,
)


def subject_of_auxiliary(tree: Tree, subject: int, parent: int) -> bool:
    """An auxiliary has no subject of its own."""
    if is_lost := tree.kinds[parent] in ("aux", "cop"):
        tree.attach(subject, tree.parents[parent])
    return is_lost


def clause_after_number(tree: Tree, head: int, parent: int) -> bool:
    """In `14.2 You will return it`, the number heads nothing."""
    is_number = tree.parents[parent] == ROOT and parent < 2 and tree.tags[parent] in ("NUM", "X")
    if not is_number or tree.is_clause(parent) or not tree.is_clause(head):
        return False
    tree.promote(head, parent, "discourse")
    for word in [word for word in tree.children[parent] if word > head]:
        tree.attach(word, head)
    return True


def verb_of_modal(tree: Tree, modal: int, parent: int) -> bool:
    """In `shall not for any reason raise it`, the noun may take the verb's place."""
    if tree.lower[modal] not in tree.known.modals or tree.dependents(parent, "cop"):
        return False
    noun = parent if tree.tags[parent] == "NOUN" else tree.parents[parent]
    verbs = tree.dependents(noun, "acl") if modal < noun and tree.tags[noun] == "NOUN" else []
    if not verbs or not tree.known.grammar.has_fixed_order:
        return False
    verb = verbs[-1]
    for word in tree.dependents(verb, "nsubj", "mark"):
        if word > modal:
            tree.relabel(word, "obl" if tree.kinds[word] == "nsubj" else "case")
    tree.promote(verb, noun, "obl")
    for word in [word for word in tree.children[noun] if word <= modal or word > verb]:
        tree.attach(word, verb)
    return True


def negator(tree: Tree, word: int, parent: int) -> bool:
    """It belongs to the auxiliary's verb in `will not at any time sell`, to the auxiliary in `"It
    is not," said Al`, and to the determiner in `Not all men left`.
    """
    if tree.lower[word] not in tree.known.negators or not tree.known.grammar.has_fixed_order:
        return False
    before, after = word - 1, word + 1
    if word and tree.kinds[before] == "aux":
        head = tree.parents[before]
    elif word and tree.tags[before] == "AUX" and tree.kinds[after : after + 1] == ["punct"]:
        head = tree.parents[before] if tree.kinds[before] == "cop" else before
    elif (
        after < parent and tree.kinds[after] == "det" and tree.kinds[tree.parents[after]] == "nsubj"
    ):
        head = after if tree.tags[before] != "AUX" or not word else parent
    else:
        head = parent
    tree.attach(word, head)
    return head != parent


def opener_of_list(tree: Tree, word: int, verb: int) -> bool:
    """The `neither` of `neither sold nor lent` opens the list, and is not said of each verb."""
    links = (at for item in tree.dependents(verb, "conj") for at in tree.dependents(item, "cc"))
    is_opener = word + 1 == verb and tree.lower[word] in tree.known.list_openers
    if is_opener := is_opener and any(tree.lower[at] in tree.known.negators for at in links):
        tree.relabel(word, "cc:preconj")
    return is_opener


def not_only(tree: Tree, word: int, parent: int) -> bool:
    """Its words stay together, since `only` alone says the opposite."""
    if tree.phrase_at(word, tree.known.false_negatives) != 2 or tree.tags[word + 1] not in (
        "ADV",
        "PART",
    ):
        return False
    other = tree.parents[word + 1]
    head = other if parent == word + 1 or (other != word and not tree.is_clause(parent)) else parent
    subject = tree.dependent(head, "nsubj")
    is_opening = subject is not None and word < subject
    tree.attach(word, head, "discourse" if is_opening else "advmod")
    tree.attach(word + 1, word, "fixed")
    return True


def long_link(tree: Tree, marker: int, head: int) -> bool:
    """The words of `as soon as` and `far from` open one clause, which hangs from none of them."""
    starts = (at for at in (marker - 2, marker - 1) if at >= 0 and tree.tags[at] in ("ADV", "PART"))
    links = tree.known.long_links
    start = next((at for at in starts if at + tree.phrase_at(at, links) == marker + 1), None)
    if start is None or marker > head or any(map(tree.is_clause, range(start, marker))):
        return False
    while start <= (above := tree.parents[head]) < marker and tree.parents[above] != ROOT:
        tree.attach(head, tree.parents[above], "advcl")
    tree.attach(start, head, "mark")
    for word in range(start + 1, marker + 1):
        tree.attach(word, start, "fixed")
    return True


def clause_after_copula(tree: Tree, copula: int, head: int) -> bool:
    """In `The trouble is that Al left`, `is` heads the sentence, and `left` completes it."""
    has_link = any(copula < word < head for word in tree.dependents(head, "mark"))
    is_outer = any(tree.relations[word].endswith(":outer") for word in tree.children[head])
    has_subject = any(word > copula for word in tree.dependents(head, "nsubj", "csubj", "expl"))
    is_clause = (
        has_subject
        or (has_link and tree.tags[head] == "VERB")
        or len(tree.dependents(head, "cop")) > 1
    )
    if copula != tree.dependent(head, "cop") or not (is_clause and (has_link or is_outer)):
        return False
    tree.promote(copula, head, "ccomp" if has_subject else "xcomp")
    for word in list(tree.children[head]):
        if word < copula or (word == copula + 1 and tree.kinds[word] == "advmod" and has_link):
            tree.attach(word, copula, tree.relations[word].removesuffix(":outer"))
    # In `What history tells us is that`, the verb before is the subject's.
    above = tree.parents[copula]
    if ROOT < above < copula and tree.lower[tree.subtree(above)[0]] in tree.known.free_relatives:
        tree.promote(copula, above, "csubj")
        for word in [word for word in tree.children[copula] if word < above]:
            tree.attach(word, above)
    return True


def verb_after_comma(tree: Tree, verb: int, parent: int) -> bool:
    """With no subject, it goes on with the one before: `met Al, became dean`."""
    is_bare = tree.dependent(verb, "nsubj", "expl", "csubj", "mark") is None
    if tree.tags[verb] != "VERB" or parent > verb or not is_bare:
        return False
    if "," not in tree.words[max(0, verb - 3) : verb]:
        return False
    if tree.has(verb, "Mood=Ind") and tree.kinds[verb] == "parataxis":
        tree.relabel(verb, "conj")
    elif tree.has(verb, PARTICIPLE) and tree.dependent(verb, "aux") is None:
        tree.relabel(verb, "advcl")
    return tree.kinds[verb] in ("conj", "advcl")


def spare_subject(tree: Tree, subject: int, parent: int) -> bool:
    """A verb's two subjects are one name, or the first belongs to a clause between them, or the
    second is its object, as in `Cookies enable us to serve ads`.
    """
    later = max(subjects := tree.dependents(parent, "nsubj"), default=subject)
    is_after = subjects[:1] < [parent] < [subject] and tree.tags[parent] == "VERB"
    if is_after and tree.known.grammar.has_fixed_order and tree.dependents(parent, "xcomp"):
        tree.relabel(subject, "obj")
        return True
    if subject + 1 == later and tree.tags[subject] == "PROPN" and tree.known.grammar.has_own_model:
        tree.attach(later, subject, "flat")
        return True
    for head in tree.dependents(parent, "ccomp", "advcl", "parataxis"):
        if subject < head < later and tree.dependent(head, "nsubj", "expl", "mark") is None:
            tree.attach(subject, head)
            return True
    return False


def reporter_within(tree: Tree, verb: int, parent: int) -> bool:
    """In `Prices, Al said, fell`, the aside belongs to `fell`, and not to `Prices`."""
    is_reporter = tree.kinds[verb] == "parataxis" or tree.is_one_of(verb, tree.known.tellings)
    if not is_reporter or tree.lower[verb + 1] != "," or tree.is_clause(parent):
        return False
    subject = tree.dependent(verb, "nsubj")
    if subject is None or tree.has(subject, RELATIVE_PRONOUN) or tree.dependents(verb, "ccomp"):
        return False
    while tree.parents[parent] != ROOT and not tree.is_clause(parent):
        parent = tree.parents[parent]
    tree.attach(verb, parent, "parataxis")
    return True


def verb_after_reporter(tree: Tree, verb: int, reporter: int) -> bool:
    """In `The jet was old, Al said, and should not have flown`, it is the jet that flew."""
    is_aside = tree.kinds[reporter] == "parataxis" and tree.lower[reporter + 1] == ","
    is_aside = is_aside and not tree.dependents(reporter, "ccomp", "obj", "xcomp")
    is_bare = tree.tags[verb] == "VERB" and not tree.dependents(verb, "nsubj", "ccomp")
    if is_lost := is_aside and is_bare and tree.is_one_of(reporter, tree.known.tellings):
        tree.attach(verb, tree.parents[reporter])
    return is_lost


def closing_source(tree: Tree, marker: int, parent: int) -> bool:
    """After a last comma, `according to Al` is said of the whole sentence."""
    length = tree.phrase_at(marker, tree.known.source_phrases)
    if not length or tree.lower[marker - 1] != ",":
        return False
    later = [word for word in tree.children[parent] if word >= marker + length]
    head = parent if parent > marker else next(iter(later), marker)
    root = tree.children[ROOT][0]
    if not root < marker < head or tree.subtree(head)[-1] < len(tree.words) - 2:
        return False
    tree.attach(marker, head, "case")
    tree.attach(head, root, "obl")
    return True


def linked_clause_in_list(tree: Tree, head: int, first: int) -> bool:
    """In `claims that A and that B`, B is claimed too. In `A, but only if B`, B is a condition."""
    known, link = tree.known, tree.dependent(head, "mark")
    if link is None or tree.dependent(first, "mark") is not None or not tree.is_clause(first):
        return False
    content = tree.dependent(first, "ccomp")
    if tree.lower[link] in known.complementizers and content is not None:
        tree.attach(head, content)
    elif tree.lower[link] in known.complementizers and tree.dependents(first, "expl"):
        tree.relabel(head, "csubj")
    elif tree.phrase_at(link, known.conditions | known.question_links):
        tree.relabel(head, "advcl")
    return tree.parents[head] != first or tree.kinds[head] != "conj"


def opening_participle(tree: Tree, verb: int, noun: int) -> bool:
    """In `Built in 1920, it is a museum`, the participle is said of the subject."""
    if is_opening := any(verb < word < noun for word in tree.dependents(noun, "cop")):
        tree.relabel(verb, "advcl")
    return is_opening


def headline(tree: Tree, verb: int, name: int) -> bool:
    """`Hale to star in new play` has a subject and a verb."""
    is_title = tree.kinds[name] == "root" and tree.lower[len(tree.words) - 1] not in (
        ".",
        "?",
        "!",
        ":",
    )
    is_planned = tree.lower[verb - 1] == tree.known.infinitive_marker and tree.has(verb, INFINITIVE)
    if (
        not (is_title and is_planned)
        or tree.is_clause(name)
        or tree.dependents(name, "det", "case")
    ):
        return False
    if tree.tags[name] not in ("PROPN", "NOUN") or tree.is_one_of(name, tree.known.content_nouns):
        return False
    tree.promote(verb, name, "nsubj")
    return True


def fused_verb(tree: Tree, word: int, parent: int) -> bool:
    """The adjective of `hold harmless` is part of its verb."""
    adjective = f" {tree.lower[word]}"
    verbs = [
        fused.removesuffix(adjective)
        for fused in tree.known.fused_verbs
        if fused.endswith(adjective)
    ]
    near = [parent, *tree.dependents(parent, "conj")] if tree.kinds[word] == "xcomp" else [word - 1]
    if (verb := next((at for at in near if verbs and tree.is_one_of(at, verbs)), None)) is None:
        return False
    for dependent in [word, *tree.children[word]]:
        tree.attach(dependent, verb)
    tree.relabel(word, "compound:prt")
    return True
