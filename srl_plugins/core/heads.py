"""Between a dependency tree and spans: its phrases, a head's span, and a span's head."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace

from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.errors import InputError
from srl_plugins.core.roles import arguments, is_verb
from srl_plugins.core.sentence import Proposition, Sentence, Span


def with_tree(sentence: Sentence, tree: DependencyTree) -> Sentence:
    """With this tree in place of any other.

    A phrase has its head's part of speech as its label. A head's widest has its relation too.
    """
    tags = sentence.pos_tags or ("X",) * len(sentence.words)
    phrases: list[Span] = []
    for head, layers in tree.layers.items():
        phrases += [Span(tags[head], *extent) for extent in layers[1:]]
        phrases.append(Span(tree.relations[head], *layers[-1]))
    parse_spans = frozenset(each[1:] for each in phrases)
    return replace(sentence, tree=tree, phrases=tuple(phrases), parse_spans=parse_spans)


def with_trees_of(
    sentences: Iterable[Sentence], treebank: Iterable[Sentence], keep_phrases: bool = False
) -> Iterator[Sentence]:
    """Each with the syntax of the treebank's sentence of the same words, or else with none."""
    trees = {each.words: each for each in treebank if each.tree}
    fields: tuple[str, ...] = (
        ("tree",) if keep_phrases else ("tree", "phrases", "parse_spans", "pos_tags")
    )
    fields += ("conllu",)
    matched = False
    for sentence in sentences:
        other = trees.get(sentence.words, Sentence((), pos_tags=sentence.pos_tags))
        matched |= other.tree is not None
        own = replace(sentence, **{name: getattr(other, name) for name in fields})
        yield respanned(own, own.tree)
    if not matched:
        raise InputError("`trees` has no dependency tree with the words of any sentence")


def from_heads(
    predicate: int, heads: Iterable[Span], roleset: str | None, tree: DependencyTree | None
) -> Proposition:
    """`heads` are spans of one word. With no tree, so are the spans.

    A word's second role, or a role of the predicate itself, is kept in `heads` alone.
    """
    heads = sorted(heads, key=lambda each: each.start)
    roles = {each.start: each.role for each in reversed(heads)} | {predicate: "V"}
    marked = sorted(roles)
    spans: list[Span] = []
    for word in marked:
        role, extent = roles[word], (word, word)
        if tree is not None and not is_verb(role):
            *_, extent = _free_layers(tree, word, marked)
        if role == "V" and spans and spans[-1].role == "V" and spans[-1].end == word - 1:
            extent = spans.pop().start, word
        spans.append(Span(role, *extent))
    return Proposition(predicate, tuple(spans), roleset, tuple(arguments(heads)))


def _free_layers(tree: DependencyTree, head: int, marked: list[int]) -> Iterator[tuple[int, int]]:
    """Those with no other marked word, and no punctuation or conjunction of its own at an edge."""
    for start, end in tree.layers[head]:
        alone = bisect_right(marked, end) - bisect_left(marked, start) == 1
        edges = (word for word in (start, end) if tree.parents[word] == head)
        if alone and not any(map(tree.is_link, edges)):
            yield start, end


def labelled_heads(
    proposition: Proposition, tree: DependencyTree | None
) -> tuple[Span, ...] | None:
    """Its own, or else those that the tree gives its arguments. None if they cannot be told."""
    if proposition.heads is not None:
        return proposition.heads
    spans = arguments(proposition.spans)
    if tree is None:
        return tuple(spans) if all(start == end for _, start, end in spans) else None
    return tuple(Span(role, *[tree.head_of(start, end)] * 2) for role, start, end in spans)


def respanned(sentence: Sentence, tree: DependencyTree | None) -> Sentence:
    """Where roles are on heads, the spans that `tree` gives them. With none, the heads alone."""
    if sentence.propositions is None:
        return sentence
    propositions = [
        each if each.heads is None else from_heads(each.predicate, each.heads, each.roleset, tree)
        for each in sentence.propositions
    ]
    return replace(sentence, propositions=tuple(propositions))
