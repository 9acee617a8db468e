"""A language that one folder describes, with lists of words and no code."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar

from srl_plugins.core.documents import Offsets
from srl_plugins.core.facts import REPORTED, SUPPOSED
from srl_plugins.languages import fact_words as links
from srl_plugins.languages.fact_words import DENIES, OPEN, SAYS, FactWords, Force, Words
from srl_plugins.languages.language import Language
from srl_plugins.languages.spelling import Spelling

# An entry such as `sag*` stands for every word that adds no more than so many letters to it.
_LONGEST_ENDING, _SHORTEST_STEM = 7, 3
_LINKS = (links.THAT, links.PASSIVE_THAT, links.OBJECT_TO, links.GERUND, links.PASSIVE_TO)


class Listed(Language):
    spelling: ClassVar[Spelling]
    # The English for the lemma of each small word, so that a teacher of English can read its trees.
    glosses: ClassVar[Mapping[str, str]] = {}

    def __init_subclass__(cls) -> None:
        cls.openers = cls.spelling.openers

    def word_offsets(self, text: str) -> Iterator[tuple[int, int]]:
        return self.spelling.word_offsets(text)

    def sentences(self, text: str, words: Iterable[tuple[int, int]]) -> Iterator[Offsets]:
        return self.spelling.sentences(text, words)

    def entries(self, word: str) -> Iterator[str]:
        yield word
        shortest = max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING)
        yield from (f"{word[:end]}*" for end in range(len(word), shortest - 1, -1))


class Many(Listed):
    """It stands in until a text's own language is found, and for one that has no folder."""

    spelling = Spelling()
    fact_words = FactWords(grammar=links.Grammar(is_known=False))


def fact_words(
    *,
    modals: Mapping[str, str],
    saying: Words,
    denying: Words,
    reporting_hedges: Words,
    supposing_hedges: Words,
    weak_negators: Words,
    duties: Words,
    rights: Words,
    bans: Words,
    lifted_duties: Words = frozenset(),
    conditionals: Words = frozenset(),
    **lists: Any,
) -> FactWords:
    """The other `lists` are those of `FactWords`.

    `modals` has the modality of each form, whether it is an auxiliary or a verb above its clause.
    Negated, one of `lifted_duties` sets no ban, as `need not` does not. `conditionals` are such as
    `would`. `duties`, `rights` and `bans` set one with no modal, as `obliged` and `the right` do.
    A clause under a verb of `saying` is reported, and one under a verb of `denying` is
    denied. Under any other word it is only supposed.
    """
    signs = dict.fromkeys(saying, SAYS + OPEN) | dict.fromkeys(denying, DENIES + OPEN)
    hedges = dict.fromkeys(reporting_hedges, REPORTED)
    # Many a word for `hardly` also means `probably not`.
    hedges |= dict.fromkeys(supposing_hedges | weak_negators, SUPPOSED)
    forces = dict.fromkeys(duties, Force("obligation")) | dict.fromkeys(rights, Force("permission"))
    forces |= dict.fromkeys(bans, Force("obligation", negates=True))
    return FactWords(
        impositions=forces,
        modals={**modals, **dict.fromkeys(conditionals, "possibility")},
        semi_modals={word: Force(modality) for word, modality in modals.items()} | forces,
        negated_modals=dict.fromkeys(lifted_duties, "possibility"),
        conditional_modals=conditionals,
        implications={(word, link): sign for word, sign in signs.items() for link in _LINKS},
        hedges=hedges,
        weak_negators=weak_negators,
        **lists,
    )
