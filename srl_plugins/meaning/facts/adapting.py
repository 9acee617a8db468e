"""Marks the tree of another language as the rules expect a tree to be marked.

Treebanks differ in what they mark, and a parser errs, so the language's own lists have the last
word on what negates, what is a modal and what opens a relative clause.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from srl_plugins.core.dependencies import ROOT, DependencyTree
from srl_plugins.languages.fact_words import FactWords

_NEGATIVE, _FINITE, _RELATIVE = "Polarity=Neg", "VerbForm=Fin", "PronType=Rel"
_INFLECTION = ("Mood=", "Tense=", "VerbForm=")
_PAST = {"Tense=Past", "VerbForm=Part"}
_STANDS_ALONE = ("root", "ccomp", "parataxis")
# It ends a listed word that has another sense here, as Portuguese `se` does when it is no `if`.
_OTHER_SENSE = "\0"


class Adapted:
    """`lower` has the sentence's words as the lists spell them, and `tree` its tree.

    `entries` gives what a word may be listed under.
    """

    def __init__(
        self,
        tree: DependencyTree,
        lower: Sequence[str],
        known: FactWords,
        entries: Callable[[str], Sequence[str]],
    ) -> None:
        assert known.grammar
        self._known, self._grammar, self._entries = known, known.grammar, entries
        self.lower, self._tags, self._children = list(lower), tree.tags, tree.children
        self._parents, self._relations = list(tree.parents), list(tree.relations)
        features = tree.features or ("_",) * len(tree.tags)
        self._features = [set(own.split("|")) - {"_"} for own in features]
        steps = (self._join, self._pronoun, self._modal, self._condition, self._tense, self._negate)
        for step in (*steps, self._restrict, self._lend_tense):
            for word in tree.depths:
                step(word)
        self.tree = replace(
            tree,
            parents=tuple(self._parents),
            relations=tuple(self._relations),
            features=tuple("|".join(sorted(own)) or "_" for own in self._features),
        )

    def _under(self, head: int, *kinds: str) -> list[int]:
        return [at for at in self._children[head] if self._relations[at].startswith(kinds)]

    def _is_clause(self, head: int) -> bool:
        return self._tags[head] in ("VERB", "AUX") or bool(self._under(head, "nsubj", "cop", "aux"))

    def _join(self, word: int) -> None:
        """A word of several syllables is listed whole."""
        for later in self._under(word, "goeswith"):
            if later > word:
                self.lower[word] += " " + self.lower[later]
                self.lower[later] += _OTHER_SENSE

    def _pronoun(self, word: int) -> None:
        head, relation, grammar = self._parents[word], self._relations[word], self._grammar
        if relation.startswith("expl"):
            if self.lower[word] not in grammar.dummies or self._under(head, "nsubj"):
                self._relations[word] = "compound"
        elif self.lower[word] in grammar.reflexives and relation.startswith(
            ("obj", "iobj", "nsubj")
        ):
            self._relations[word] = "compound"
        elif head != ROOT and self.lower[word] in grammar.relatives and word < head:
            has_subject = self._under(head, "nsubj")
            has_rest = self._under(head, "obj", "ccomp", "xcomp", "cop", "aux:pass")
            is_marker = relation == "mark" and self._relations[head] == "acl:relcl"
            if is_marker and (has_subject or has_rest):
                self._relations[word] = relation = "obl" if has_subject else "nsubj"
            if relation.startswith(("nsubj", "obj", "obl")) and self._relations[head][:3] == "acl":
                self._features[word].add(_RELATIVE)

    def _modal(self, word: int) -> None:
        if self.lower[word] not in self._known.modals:
            return
        head = self._parents[word]
        if self._relations[word] == "advmod" and self._is_clause(head):
            self._relations[word] = "aux"
        # German `wird` makes a future, or a passive.
        is_future = self._known.modals[self.lower[word]] == "future"
        if is_future and self._relations[word] == "aux:pass" and "Tense=Fut" not in self._of(word):
            self.lower[word] += _OTHER_SENSE

    def _of(self, word: int) -> set[str]:
        return self._features[word]

    def _condition(self, word: int) -> None:
        head = self._parents[word]
        if self.lower[word] in self._known.conditions and head != ROOT:
            is_pronoun = self._tags[word] in ("PRON", "NOUN") and self._relations[word] != "mark"
            if is_pronoun or not self._is_clause(head):
                self.lower[word] += _OTHER_SENSE

    def _tense(self, word: int) -> None:
        """Where verbs have no tense, a clause's place says whether it stands as a statement."""
        own = self._of(word)
        if self._grammar.has_participle_past and _PAST <= own and "Voice=Pass" not in own:
            self._features[word] = own - {"VerbForm=Part"} | {_FINITE}
        if self._grammar.has_tenses or not self._is_clause(word):
            return
        relation, head = self._relations[word], self._parents[word]
        if relation.startswith(("aux", "cop")):
            is_finite = _FINITE in self._of(head)
        elif relation == "conj":
            is_finite = _FINITE in self._of(head) or bool(self._under(word, "nsubj"))
        else:
            is_finite = relation in _STANDS_ALONE or bool(self._under(word, "nsubj", "csubj"))
        kept = {pair for pair in self._of(word) if not pair.startswith("VerbForm=")}
        self._features[word] = kept | {_FINITE if is_finite else "VerbForm=Inf"}

    def _negate(self, word: int) -> None:
        grammar, lower, head = self._grammar, self.lower[word], self._parents[word]
        if grammar.negative_prefix and self._tags[word] in ("VERB", "AUX", "ADJ"):
            is_own = not grammar.not_prefixed.isdisjoint(self._entries(lower))
            is_negative = lower.startswith(grammar.negative_prefix) and not is_own
            if self._tags[word] != "ADJ" or not is_negative:
                self._of(word).discard(_NEGATIVE)
                self._of(word).update([_NEGATIVE] * is_negative)
        is_listed = lower.partition(" ")[0] in self._known.negators
        # Vietnamese ends a question with its negator.
        is_last = self.lower[word + 1 : word + 2] == ["?"]
        if is_listed and is_last and not grammar.has_tenses and ROOT != head < word:
            self._of(word).discard(_NEGATIVE)
            self.lower[word] = lower + _OTHER_SENSE
        elif lower in self._known.false_negatives or self._tags[word] in ("NOUN", "PROPN"):
            self._of(word).discard(_NEGATIVE)
        elif is_listed:
            self._of(word).add(_NEGATIVE)
            # In `nicht mehr`, the tree may hang the negator from the adverb.
            is_adverb = head != ROOT and self._relations[head] == "advmod"
            if is_adverb and self._relations[word] in ("advmod", "fixed"):
                self._parents[word], self._relations[word] = self._parents[head], "advmod"

    def _restrict(self, head: int) -> None:
        """In French `ne vend que du pain` and `avant qu'il ne vende`, nothing is negated."""
        known, grammar = self._known, self._grammar
        if not grammar.restrictors:
            return
        negators = [at for at in self._children[head] if _NEGATIVE in self._of(at)]
        if len(negators) != 1 or (lone := negators[0]) > head:
            return
        if self.lower[lone] not in grammar.plain_negators:
            return
        later = range(lone + 1, len(self._tags))
        end = next((at for at in later if self.lower[at] in grammar.restrictors), len(self._tags))
        start = head
        while (first := min(self._children[start], default=start)) < start:
            start = first
        negative = (known.negative_starts | known.negators) - grammar.plain_negators
        if negative & {*self.lower[start:end]} or grammar.completers & {*self.lower[start:lone]}:
            return
        # `ne peut` and `ne vend plus` negate with no more help.
        between = self.lower[lone:end]
        is_whole = any(word in grammar.completers or word in known.modals for word in between)
        if end in later:
            opens_clause = self._relations[end] != "advmod" and self._is_clause(self._parents[end])
            is_empty = self._tags[end] != "PRON" and not (is_whole and opens_clause)
        else:
            verbs = [head, *self._under(head, "aux", "cop")]
            is_empty = not is_whole and any("Mood=Sub" in self._of(at) for at in verbs)
        if is_empty:
            self._of(lone).discard(_NEGATIVE)
            self._relations[lone] = "aux"
            self.lower[lone] += _OTHER_SENSE

    def _lend_tense(self, word: int) -> None:
        """The rules read a clause's tense from its first word, which here may be a negator."""
        head = self._parents[word]
        is_bare = not any(pair.startswith(_INFLECTION) for pair in self._of(word))
        if head == ROOT or not is_bare:
            return
        if _NEGATIVE in self._of(word) or self._relations[word] == "aux":
            verbs = [*self._under(head, "aux", "cop"), head]
            tensed = next((at for at in verbs if _FINITE in self._of(at)), head)
            self._of(word).update(pair for pair in self._of(tensed) if pair.startswith(_INFLECTION))
