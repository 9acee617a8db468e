"""Mends the parser's slips, and puts a few constructions as the later rules expect them.

Each repair is tried on every word that has one of its relations, and says whether it was made.
"""

from collections.abc import Callable

from srl_plugins.core.dependencies import ROOT
from srl_plugins.meaning.facts.reconcile.repairs import nouns, verbs
from srl_plugins.meaning.facts.reconcile.tree import Tree


def repair(tree: Tree) -> None:
    for word in range(len(tree.words)):
        for mend in BY_KIND.get(tree.kinds[word], ()):
            if tree.parents[word] != ROOT:
                mend(tree, word, tree.parents[word])


REPAIRS: tuple[tuple[Callable[[Tree, int, int], bool], str], ...] = (
    (verbs.subject_of_auxiliary, "nsubj"),
    (verbs.clause_after_number, "appos parataxis"),
    (verbs.verb_of_modal, "aux"),
    (verbs.negator, "advmod"),
    (verbs.opener_of_list, "advmod"),
    (verbs.not_only, "advmod cc"),
    (verbs.long_link, "mark"),
    (verbs.clause_after_copula, "cop"),
    (verbs.verb_after_comma, "ccomp parataxis"),
    (verbs.spare_subject, "nsubj"),
    (verbs.reporter_within, "parataxis acl"),
    (verbs.verb_after_reporter, "conj"),
    (verbs.closing_source, "case advmod"),
    (verbs.linked_clause_in_list, "conj"),
    (nouns.agreeing_antecedent, "acl"),
    (verbs.opening_participle, "acl"),
    (verbs.headline, "acl"),
    (verbs.fused_verb, "amod xcomp obj conj case"),
    (nouns.misplaced_preposition, "case mark"),
    (nouns.after_bracket, "nmod acl"),
    (nouns.item_of_nearer_list, "conj"),
    (nouns.second_half_of_name, "appos"),
    (nouns.part_of_name, "flat conj acl appos"),
    (nouns.title_before_name, "nsubj obj iobj obl nmod conj appos flat"),
)
BY_KIND = {
    kind: [mend for mend, kinds in REPAIRS if kind in kinds.split()]
    for _, listed in REPAIRS
    for kind in listed.split()
}
