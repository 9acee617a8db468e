"""A sentence's tree once it is mended, as all later rules read it."""

from srl_plugins.core.annotation import Annotation, Quote
from srl_plugins.core.dependencies import ROOT
from srl_plugins.meaning.facts.reconcile.adapting import adapt
from srl_plugins.meaning.facts.reconcile.repairs import repair
from srl_plugins.meaning.facts.reconcile.tree import Tree

_BREAKS = frozenset([",", "(", "[", "–", "—", "--", ";", ":"])


class Parse(Tree):
    """`first` and `last` bound each word's subtree, and `depths` has parents first."""

    def __init__(self, annotation: Annotation) -> None:
        super().__init__(annotation)
        if self.is_parsed and not self.known.grammar.has_own_model:
            adapt(self)
        if self.is_parsed:
            repair(self)
        self.depths = dict.fromkeys(order := list(self.children[ROOT]), 0)
        for word in order:
            order += self.children[word]
            for child in self.children[word]:
                self.depths[child] = self.depths[word] + 1
        first, last = list(range(len(self.words))), list(range(len(self.words)))
        for word in reversed(order):
            if (parent := self.parents[word]) != ROOT:
                if first[word] < first[parent]:
                    first[parent] = first[word]
                if last[word] > last[parent]:
                    last[parent] = last[word]
        self.first, self.last = first, last
        self.question_marks = [
            at for at, word in enumerate(self.words) if "?" in word and word[0] in "?!"
        ]

    def opening(self, head: int) -> int:
        """Returns the first word of a subtree that is no punctuation and no conjunction."""
        word = self.first[head]
        while word < head and (self.kinds[word] == "punct" or self.relations[word] == "cc"):
            word += 1
        return word

    def head_of(self, start: int, end: int) -> int:
        """Returns the highest word of a span. Punctuation is a last resort."""
        words = [word for word in range(start, end + 1) if self.kinds[word] != "punct"]
        return min(words, key=self.depths.__getitem__, default=start)

    def is_set_off(self, head: int) -> bool:
        """Whether a comma, a dash or a bracket comes before a subtree."""
        mark = self.opening(head) - 1
        # `Leeds–York Express` is one name.
        if self.lower[mark] == "–" and self.tags[mark - 1] == self.tags[mark + 1] == "PROPN":
            return f"–{self.words[mark + 1]}" not in (self.annotation.text or "")
        return self.lower[mark] in _BREAKS

    def quote_at(self, word: int) -> Quote | None:
        for quote in self.annotation.quotes:
            if quote.start <= word <= quote.end:
                return quote
        return None
