"""English, split as the English Web Treebank is, with the Penn Treebank's labels."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar

from srl_plugins.core.documents import Offsets
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.languages.english import forms, sentences, words
from srl_plugins.languages.english.date_words import DATE_WORDS
from srl_plugins.languages.english.entity_words import ENTITY_WORDS
from srl_plugins.languages.english.fact_words import FACT_WORDS
from srl_plugins.languages.english.statement_words import STATEMENT_WORDS
from srl_plugins.languages.language import Language


class English(Language):
    endings = forms.ENDINGS
    auxiliary_rolesets = frozenset({"be.03", "become.03", "do.01", "get.03", "have.01"})
    tag_kinds: ClassVar[Mapping[str, PredicateKind]] = {
        **Language.tag_kinds,
        **dict.fromkeys(("NN", "NNS", "NNP", "NNPS"), PredicateKind.NOUN),
        **dict.fromkeys(("JJ", "JJR", "JJS"), PredicateKind.ADJECTIVE),
    }
    alike_labels = tuple(
        group.split(",")
        for group in "NP,NML,NX PP S,SINV,SQ SBAR,SBARQ VP ADVP,RB ADJP,JJ WHNP,WHADVP,WHPP PRT MD "
        "TO IN CC NN,NNS,NNP,NNPS DT PRP$ VB,VBD,VBG,VBN,VBP,VBZ".split()
    )
    openers = sentences.OPENERS
    joining_words = sentences.JOINING_WORDS
    fact_words = FACT_WORDS
    entity_words = ENTITY_WORDS
    date_words = DATE_WORDS
    statement_words = STATEMENT_WORDS

    def word_offsets(self, text: str) -> Iterator[tuple[int, int]]:
        return words.word_offsets(text)

    def sentences(self, text: str, words: Iterable[tuple[int, int]]) -> Iterator[Offsets]:
        return sentences.sentences(text, words)

    def lemmas(self, word: str) -> Iterator[tuple[str, int]]:
        # The frame files spell `cofound` with no hyphen.
        for spelling in dict.fromkeys((word, word.replace("-", ""), forms.american(word))):
            yield from forms.regular_lemmas(spelling)

    def irregular_forms(self) -> Mapping[str, Sequence[str]]:
        return forms.irregular_forms()
