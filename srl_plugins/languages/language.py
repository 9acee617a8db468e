"""What the rest of the package asks of a language. The answers here suit any language."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from srl_plugins.core.documents import Offsets
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.sentence import Sentence
from srl_plugins.languages import spacy_rules
from srl_plugins.languages.date_words import DateWords
from srl_plugins.languages.entity_words import EntityWords
from srl_plugins.languages.fact_words import FactWords
from srl_plugins.languages.statement_words import StatementWords


@dataclass(frozen=True)
class Language:
    # As spaCy names it.
    code: str

    # A word's ending, and what its lemma has in its place.
    endings: ClassVar[Sequence[tuple[str, str]]] = (("", ""),)
    auxiliary_rolesets: ClassVar[frozenset[str]] = frozenset()
    # The kind of predicate that a part of speech makes. Any other makes a verb.
    tag_kinds: ClassVar[Mapping[str, PredicateKind]] = {
        "AUX": PredicateKind.AUXILIARY,
        "NOUN": PredicateKind.NOUN,
        "PROPN": PredicateKind.NOUN,
        "ADJ": PredicateKind.ADJECTIVE,
    }
    # Groups of a treebank's labels that the `sisters` loss need not tell apart.
    alike_labels: ClassVar[Sequence[Sequence[str]]] = ()
    # Capitalised words that start sentences, and are no part of a name.
    openers: ClassVar[frozenset[str]] = frozenset()
    # No sentence or headline ends with one of these.
    joining_words: ClassVar[re.Pattern[str]] = re.compile("(?!)")
    fact_words: ClassVar[FactWords] = FactWords()
    entity_words: ClassVar[EntityWords] = EntityWords()
    date_words: ClassVar[DateWords] = DateWords()
    statement_words: ClassVar[StatementWords] = StatementWords()

    def check(self) -> None:
        """Raises an error if its raw text cannot be split."""
        if type(self) is Language:
            spacy_rules.check_code(self.code)

    def word_offsets(self, text: str) -> Iterator[tuple[int, int]]:
        return spacy_rules.word_offsets(self.code, text)

    def sentences(self, text: str, words: Iterable[tuple[int, int]]) -> Iterator[Offsets]:
        """Groups the places of the words of one paragraph."""
        return spacy_rules.sentences(text, words)

    def lemmas(self, word: str) -> Iterator[tuple[str, int]]:
        """Those that a lower-case word's ending suggests, each with its index in `endings`."""
        yield word, 0

    def entries(self, word: str) -> Iterator[str]:
        """What a lower-case word may be listed under in `fact_words`, the likeliest first."""
        yield from self.irregular_forms().get(word, ())
        yield from (lemma for lemma, _ in self.lemmas(word))

    def irregular_forms(self) -> Mapping[str, Sequence[str]]:
        """The lemmas of the forms that no ending leads back from."""
        return {}

    def predicate_kinds(self, sentence: Sentence) -> list[PredicateKind]:
        """One kind a word. With no roleset or part of speech to go by, a predicate is a verb."""
        kinds = [PredicateKind.NONE] * len(sentence.words)
        for proposition in sentence.propositions or ():
            tag = sentence.pos_tags[proposition.predicate] if sentence.pos_tags else ""
            kind = self.tag_kinds.get(tag, PredicateKind.VERB)
            if proposition.roleset in self.auxiliary_rolesets:
                kind = PredicateKind.AUXILIARY
            # Universal Dependencies calls a copula an auxiliary too.
            elif (
                tag == "AUX"
                and sentence.tree
                and sentence.tree.relations[proposition.predicate] == "cop"
            ):
                kind = PredicateKind.VERB
            kinds[proposition.predicate] = kind
        return kinds
