"""The rolesets that a word could have."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from srl_plugins.core.rolesets import IRREGULAR, PARTICLE_REACH, Candidate, Particle, lemma_of
from srl_plugins.languages import ENGLISH, Language

ENDINGS = ENGLISH.endings
# A roleset; the word's ending; what follows the lemma in each of its aliases; whether other words
# may come between; whether it needs none of them; and whether training showed the word with it.
_Sense = tuple[str, int, tuple[tuple[str, ...], ...], bool, bool, bool]
_NONE: frozenset[str] = frozenset()


class Lexicon:
    """A word's candidates are those of its own lemmas, and those that training showed it with.

    `aliases` maps a frame file's form (`destruction`, `pick_up`) to rolesets. `seen` pairs
    lower-case training words with rolesets. `irregular` gives the lemmas of forms such as `took`.
    An alias of several words needs them all, within `reach` words after the verb.

    With no frame files, a given lemma that training never saw gets the commonest sense.
    """

    def __init__(
        self,
        aliases: Mapping[str, Sequence[str]],
        seen: Iterable[tuple[str, str]],
        irregular: Mapping[str, Sequence[str]] | None = None,
        reach: int = PARTICLE_REACH,
        language: Language = ENGLISH,
    ) -> None:
        self._irregular, self._reach, self._language = irregular or {}, reach, language
        self._seen: dict[str, tuple[str, ...]] = {}
        # Each lemma's aliases with their rolesets. The garbage collector passes over tuples of
        # strings, and would spend a twentieth of labelling's time on lists or sets.
        self._aliases: dict[str, tuple[tuple[str, str], ...]] = {}
        for alias, rolesets in aliases.items():
            for roleset in rolesets:
                self._add(alias, roleset)
        for word, roleset in seen:
            self._add(lemma_of(roleset), roleset)
            word = word.replace("’", "'")
            self._seen[word] = (*self._seen.get(word, ()), roleset)
        self._usual_sense = None if aliases else self._commonest_sense()
        self._cached_senses = lru_cache(maxsize=20_000)(self._senses)
        self._cached = lru_cache(maxsize=20_000)(self._candidates)

    def _add(self, alias: str, roleset: str) -> None:
        lemma, _, tail = alias.lower().partition("_")
        if (tail, roleset) not in (known := self._aliases.get(lemma, ())):
            self._aliases[lemma] = (*known, (tail, roleset))

    def _commonest_sense(self) -> str | None:
        """None if the rolesets are not named after the words, as English ones for German."""
        rolesets = {each for own in self._seen.values() for each in own}
        named = sorted(each for each in rolesets if lemma_of(each) in self._seen and "." in each)
        senses = Counter(each.rpartition(".")[2] for each in named)
        return senses.most_common(1)[0][0] if 2 * len(named) > len(rolesets) else None

    def candidates(
        self, words: Sequence[str], index: int, lemma: str | None = None
    ) -> tuple[Candidate, ...]:
        word = words[index].lower().replace("’", "'")
        if not (particles := self._cached_senses(word, lemma)[1]):
            return self._cached(word, None, (), lemma)
        # Only the word's own particles matter, so most of its uses share one answer.
        later = [each.lower() for each in words[index + 1 : index + 1 + self._reach]]
        following = later[0] if later and later[0] in particles else None
        return self._cached(word, following, tuple(sorted(particles.intersection(later))), lemma)

    def _senses(self, word: str, given: str | None) -> tuple[tuple[_Sense, ...], frozenset[str]]:
        """All that the word could have in any sentence, and the words that their aliases need."""
        seen, lemmas = self._seen.get(word, ()), list(self._language.lemmas(word))
        if given:
            seen += self._seen.get(given.lower(), ())
            lemmas.append((given.lower(), IRREGULAR))
        lemmas += [(lemma, IRREGULAR) for lemma in self._irregular.get(word, ())]
        inflected = {lemma for lemma, _ in lemmas}
        # `took` was seen as take.01, so it may be any other sense of `take`.
        lemmas += [(lemma_of(roleset).partition("_")[0], IRREGULAR) for roleset in seen]
        senses: list[_Sense] = []
        for lemma, ending in dict.fromkeys(lemmas):
            rolesets: dict[str, list[tuple[str, ...]]] = {}
            for tail, roleset in self._aliases.get(lemma, ()):
                rolesets.setdefault(roleset, []).append(tuple(filter(None, tail.split("_"))))
            for roleset, tails in rolesets.items():
                # `kick box` is a compound, kickbox.05, and nothing comes between its words.
                separable = lemma_of(roleset).partition("_")[0] == lemma
                # `pickup` holds its particle, and `picked` does not.
                alone = () in tails or (roleset in seen and lemma not in inflected)
                needs = tuple(filter(None, tails))
                senses.append((roleset, ending, needs, separable, alone, roleset in seen))
        particles = frozenset(each for sense in senses for tail in sense[2] for each in tail)
        return tuple(senses), particles or _NONE

    def _candidates(
        self, word: str, following: str | None, later: tuple[str, ...], given: str | None
    ) -> tuple[Candidate, ...]:
        found: dict[str, Candidate] = {}
        unfitting: dict[str, Candidate] = {}
        senses, there = self._cached_senses(word, given)[0], set(later)
        for roleset, ending, tails, separable, alone, was_seen in senses:
            particles = {tail[0] for tail in tails if there.issuperset(tail)} if there else _NONE
            if following in particles:
                particle = Particle.NEXT, following or ""
            elif particles and separable:
                particle = Particle.LATER, min(particles)
            elif alone:
                particle = Particle.NONE, ""
            else:
                if was_seen:
                    unfitting.setdefault(roleset, Candidate(roleset, ending, Particle.NONE))
                continue
            if roleset not in found:
                found[roleset] = Candidate(roleset, ending, *particle)
        found = found or unfitting
        if given and self._usual_sense and not found:
            return (Candidate(f"{given}.{self._usual_sense}", IRREGULAR, Particle.NONE),)
        return tuple(found.values())
