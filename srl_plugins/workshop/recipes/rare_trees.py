"""Makes, by rule from a treebank's own trees, the kinds of tree that it is short of.

Facts trip on these: clefts ("What Bo said is that…"), lists under one "shall not", and headlines
("Bo to leave"). The new trees follow the conventions of today's EWT.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from srl_plugins.core.dependencies import ROOT
from srl_plugins.core.sentence import Sentence

_FINITE = "Mood=Ind|Number=Sing|Person=3|Tense={}|VerbForm=Fin"
_ADJECTIVES = "clear obvious striking surprising odd important new worse true remarkable".split()
_NOUNS = "problem point truth fact worry reason lesson risk news result".split()
_SHOWING = "suggests proves means explains confirms implies indicates reveals".split()
_PARTIES = "Licensee Supplier Contractor Customer Employee Recipient User Lessee Company".split()
_MARKERS = ("a b c d e f g h", "i ii iii iv v vi vii viii", "1 2 3 4 5 6 7 8")
_LONGEST_PART = 18


@dataclass(eq=False)
class Word:
    form: str
    tag: str
    relation: str
    parent: "Word | None"
    features: str = "_"


Words = list[Word]


class Clause(NamedTuple):
    """A main clause that starts with its subject, less its last stop."""

    words: Words
    verb: Word
    subject: Word

    def copy(self) -> "Clause":
        twins = {word: replace(word) for word in self.words}
        for twin in twins.values():
            twin.parent = twins.get(twin.parent) if twin.parent else None
        return Clause(list(twins.values()), twins[self.verb], twins[self.subject])

    def child(self, relation: str) -> Word | None:
        own = (word for word in self.words if word.parent is self.verb)
        return next((word for word in own if word.relation == relation), None)


def _under(head: Word, words: Words) -> Words:
    def is_under(word: Word | None) -> bool:
        return word is head or (word is not None and is_under(word.parent))

    return list(filter(is_under, words))


def _words(sentence: Sentence) -> Words:
    tree = sentence.tree
    assert tree
    columns = zip(sentence.words, tree.tags, tree.relations, tree.features, strict=True)
    words = [Word(form, tag, relation, None, features) for form, tag, relation, features in columns]
    for word, parent in zip(words, tree.parents, strict=True):
        word.parent = None if parent == ROOT else words[parent]
    return words


def _is_plain(words: Words) -> bool:
    """Whether it is short, and has no quotation marks, brackets or slips of the pen."""
    odd = ("parataxis", "reparandum", "goeswith", "discourse", "list")
    return len(words) <= _LONGEST_PART and not any(
        word.relation in odd or (word.tag == "PUNCT" and word.form not in ",-") for word in words
    )


def _clause(words: Words) -> Clause | None:
    *body, stop = words
    verb = next(word for word in words if word.parent is None)
    subjects = (word for word in body if word.relation in ("nsubj", "nsubj:pass"))
    subject = next((word for word in subjects if word.parent is verb), None)
    if stop.form != "." or not subject or not _is_plain(body):
        return None
    if _under(subject, body)[0] is not body[0] or body.index(subject) > body.index(verb):
        return None
    clause = Clause(body, verb, subject).copy()
    first = clause.words[0]
    if first.tag != "PROPN" and first.form != "I" and first.form.istitle():
        first.form = first.form.lower()
    return clause


def _actions(words: Words) -> Iterator[Clause]:
    """Yields each bare verb that has an object, with the words that follow it."""
    for at, verb in enumerate(words):
        if verb.tag == "VERB" and verb.features == "VerbForm=Inf" and verb.form.islower():
            own = [word for word in _under(verb, words) if word in words[at:]]
            while own[-1].tag == "PUNCT":
                own.pop()
            action = Clause(own, verb, verb)
            whole = own == words[at : at + len(own)] and _is_plain(own)
            if whole and action.child("obj") and not action.child("conj"):
                yield action.copy()


def _what(clause: Word, relation: str, parent: Word) -> Word:
    clause.parent = Word("what", "PRON", relation, parent, "PronType=Rel")
    clause.relation = "acl:relcl"
    return clause.parent


def _be(parent: Word, draw: random.Random) -> Word:
    form, tense = draw.choice([("is", "Pres"), ("is", "Pres"), ("was", "Past")])
    return Word(form, "AUX", "cop", parent, _FINITE.format(tense))


def _that(parent: Word) -> Word:
    return Word("that", "SCONJ", "mark", parent)


class _Maker:
    def __init__(self, treebank: Sequence[Sentence]) -> None:
        self._draw = random.Random(0)
        trees = [_words(sentence) for sentence in treebank if sentence.tree]
        self._clauses = list(filter(None, map(_clause, trees)))
        self._actions = [action for words in trees for action in _actions(words)]

    def _any(self, fits: Callable[[Clause], object] = bool) -> Clause:
        return self._draw.choice(list(filter(fits, self._clauses))).copy()

    def _gapped(self, relation: str) -> tuple[Words, Word, Words]:
        """Returns a clause less its object or its complement, its verb, and what was taken out."""
        clause = self._any(lambda own: own.child(relation) and not own.child("conj"))
        taken = clause.child(relation)
        assert taken
        gap = _under(taken, clause.words)
        return [word for word in clause.words if word not in gap], clause.verb, gap

    def cleft_with_a_verb(self) -> Words:
        """What the report found is that prices rose."""
        rest, verb, _ = self._gapped(self._draw.choice(["ccomp", "obj"]))
        words, inner, _ = self._any()
        what = _what(verb, "nsubj:outer", inner)
        return [what, *rest, _be(inner, self._draw), _that(inner), *words]

    def cleft_with_an_adjective(self) -> Words:
        """What is clear is that prices rose."""
        words, inner, _ = self._any()
        adjective = Word(self._draw.choice(_ADJECTIVES), "ADJ", "", None)
        start = [_what(adjective, "nsubj:outer", inner), _be(adjective, self._draw), adjective]
        return [*start, _be(inner, self._draw), _that(inner), *words]

    def cleft_with_a_noun(self) -> Words:
        """The point is that prices rose."""
        words, inner, _ = self._any()
        noun = Word(self._draw.choice(_NOUNS), "NOUN", "nsubj:outer", inner, "Number=Sing")
        the = Word("the", "DET", "det", noun, "Definite=Def|PronType=Art")
        return [the, noun, _be(inner, self._draw), _that(inner), *words]

    def clause_as_subject(self) -> Words:
        """What the report found suggests that prices rose."""
        rest, verb, _ = self._gapped("obj")
        shows = Word(self._draw.choice(_SHOWING), "VERB", "root", None, _FINITE.format("Pres"))
        words, inner, _ = self._any()
        inner.parent, inner.relation = shows, "ccomp"
        return [_what(verb, "nsubj", shows), *rest, shows, _that(inner), *words]

    def list_of_terms(self) -> Words:
        """The Supplier shall not (a) sell it; (b) lend it; or (c) hide it."""
        draw = self._draw
        items = [action.copy() for action in draw.sample(self._actions, draw.randint(3, 7))]
        first, banned = items[0].verb, draw.random() < 0.75
        first.relation = "root"
        party = Word(draw.choice(_PARTIES), "NOUN", "nsubj", first, "Number=Sing")
        the = Word("the", "DET", "det", party, "Definite=Def|PronType=Art")
        you = Word("you", "PRON", "nsubj", first, "Person=2|PronType=Prs")
        words = draw.choice([[the, party], [party], [you]])
        modal = draw.choice(["shall", "shall", "will", "must", "may"])
        words += [Word(modal, "AUX", "aux", first, "VerbForm=Fin")]
        words += [Word("not", "PART", "advmod", first, "Polarity=Neg")] * banned
        markers, stop = draw.choice([*_MARKERS, "", ""]).split(), draw.choice(",;")
        words += [Word(":", "PUNCT", "punct", first)] * (draw.random() < 0.3)
        for number, (own, verb, _) in enumerate(items):
            if number:
                verb.parent, verb.relation = first, "conj"
                words.append(Word(stop, "PUNCT", "punct", verb))
            if number == len(items) - 1:
                words.append(Word("or" if banned else "and", "CCONJ", "cc", verb))
            if markers:
                marker = Word(markers[number], "NUM", "discourse", verb)
                opening, closing = (Word(mark, "PUNCT", "punct", marker) for mark in "()")
                words += [opening, marker, closing]
            words += own
        return words

    def headline(self) -> Words:
        """Council to sell library"""
        action = self._draw.choice(self._actions).copy()
        clause = self._any(lambda own: own.subject.tag in ("PROPN", "NOUN"))
        subject = _under(clause.subject, clause.words)
        action.verb.relation, clause.subject.relation = "root", "nsubj"
        clause.subject.parent = action.verb
        words = [*subject, Word("to", "PART", "mark", action.verb), *action.words]
        parents = {word.parent for word in words}
        return [word for word in words if "PronType=Art" not in word.features or word in parents]


def rare_trees(treebank: Sequence[Sentence], count: int) -> str:
    """Returns CoNLL-U with so many trees of each kind."""
    maker = _Maker(treebank)
    stopped = (
        maker.cleft_with_a_verb,
        maker.cleft_with_an_adjective,
        maker.cleft_with_a_noun,
        maker.clause_as_subject,
        maker.list_of_terms,
    )
    trees = [_stopped(make()) for make in stopped for _ in range(count)]
    return "".join(map(_conllu, trees + [maker.headline() for _ in range(count)]))


def _stopped(words: Words) -> Words:
    root = next(word for word in words if word.parent is None)
    return [*words, Word(".", "PUNCT", "punct", root)]


def _conllu(words: Words) -> str:
    numbers = {None: 0} | {word: number for number, word in enumerate(words, 1)}
    words[0].form = words[0].form[0].upper() + words[0].form[1:]
    rows = [
        (
            numbers[word],
            word.form,
            "_",
            word.tag,
            "_",
            word.features,
            numbers[word.parent],
            word.relation,
        )
        for word in words
    ]
    return "".join("\t".join(map(str, row)) + "\t_\t_\n" for row in rows) + "\n"
