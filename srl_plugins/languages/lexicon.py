"""The rolesets that a word could have."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from srl_plugins.core.rolesets import IRREGULAR, PARTICLE_REACH, Candidate, Particle, lemma_of
from srl_plugins.languages import ENGLISH, Language

ENDINGS = ENGLISH.endings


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
        # Lemma, then roleset, then the words that follow the lemma in each of its aliases.
        self._rolesets: dict[str, dict[str, set[tuple[str, ...]]]] = {}
        self._seen: dict[str, list[str]] = {}
        for alias, rolesets in aliases.items():
            for roleset in rolesets:
                self._add(alias, roleset)
        for word, roleset in seen:
            self._add(lemma_of(roleset), roleset)
            self._seen.setdefault(word.replace("’", "'"), []).append(roleset)
        tails = (tails for rolesets in self._rolesets.values() for tails in rolesets.values())
        self._particles = frozenset().union(*frozenset().union(*tails))
        self._usual_sense = None if aliases else self._commonest_sense()
        self._cached = lru_cache(maxsize=20_000)(self._candidates)

    def _add(self, alias: str, roleset: str) -> None:
        lemma, *tail = alias.lower().split("_")
        self._rolesets.setdefault(lemma, {}).setdefault(roleset, set()).add(
            tuple(filter(None, tail))
        )

    def _commonest_sense(self) -> str | None:
        """None if the rolesets are not named after the words, as English ones for German."""
        rolesets = {each for own in self._seen.values() for each in own}
        named = sorted(each for each in rolesets if lemma_of(each) in self._seen and "." in each)
        senses = Counter(each.rpartition(".")[2] for each in named)
        return senses.most_common(1)[0][0] if 2 * len(named) > len(rolesets) else None

    def candidates(
        self, words: Sequence[str], index: int, lemma: str | None = None
    ) -> tuple[Candidate, ...]:
        later = [each.lower() for each in words[index + 1 : index + 1 + self._reach]]
        # Only particles matter, so most uses of a word share one answer.
        following = later[0] if later and later[0] in self._particles else None
        word = words[index].lower().replace("’", "'")
        return self._cached(word, following, self._particles.intersection(later), lemma)

    def _candidates(
        self, word: str, following: str | None, later: frozenset[str], given: str | None
    ) -> tuple[Candidate, ...]:
        seen, lemmas = self._seen.get(word, []), list(self._language.lemmas(word))
        if given:
            seen = seen + self._seen.get(given.lower(), [])
            lemmas.append((given.lower(), IRREGULAR))
        lemmas += [(lemma, IRREGULAR) for lemma in self._irregular.get(word, ())]
        inflected = {lemma for lemma, _ in lemmas}
        # `took` was seen as take.01, so it may be any other sense of `take`.
        lemmas += [(lemma_of(roleset).partition("_")[0], IRREGULAR) for roleset in seen]
        found: dict[str, Candidate] = {}
        unfitting: dict[str, Candidate] = {}
        for lemma, ending in dict.fromkeys(lemmas):
            for roleset, tails in self._rolesets.get(lemma, {}).items():
                # `kick box` is a compound, kickbox.05, and nothing comes between its words.
                separable = lemma_of(roleset).partition("_")[0] == lemma
                particles = {tail[0] for tail in tails if tail and later.issuperset(tail)}
                if following in particles:
                    particle = Particle.NEXT, following or ""
                elif particles and separable:
                    particle = Particle.LATER, min(particles)
                # `pickup` holds its particle, and `picked` does not.
                elif () in tails or (roleset in seen and lemma not in inflected):
                    particle = Particle.NONE, ""
                else:
                    if roleset in seen:
                        unfitting.setdefault(roleset, Candidate(roleset, ending, Particle.NONE))
                    continue
                found.setdefault(roleset, Candidate(roleset, ending, *particle))
        found = found or unfitting
        if given and self._usual_sense and not found:
            return (Candidate(f"{given}.{self._usual_sense}", IRREGULAR, Particle.NONE),)
        return tuple(found.values())
