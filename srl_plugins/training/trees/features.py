"""What a dependency tree says about a predicate's possible arguments, as named features.

No feature belongs to one language. A tree with other relations than Universal Dependencies' only
lacks the few features that name one.
"""

from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple

from srl_plugins.core.dependencies import ROOT
from srl_plugins.core.sentence import Sentence

# Candidates are sought under so many of the predicate's ancestors.
_ANCESTORS = 3
# Labels and a treebank may follow different versions of Universal Dependencies, so what either
# version renamed or split has one name here.
_ONE_NAME = {
    "dobj": "obj",
    "obl": "nmod",
    "nsubjpass": "nsubj:pass",
    "csubjpass": "csubj:pass",
    "auxpass": "aux:pass",
    "name": "flat",
    "flat:name": "flat",
    "mwe": "fixed",
    "CONJ": "CCONJ",
}
_FAMILIES = {"obl": "nmod", "csubj": "nsubj", "neg": "aux"}
_MARKERS = ("case", "mark")
# As a word's last feature, it names the preposition that the word's case stands for.
MARKER = "Marker="
# Whether the predicate has such a dependent says much about the roles of the others.
_TELLING = ("nsubj", "obj", "aux:pass", "cop", "iobj", "xcomp", "ccomp", "expl")
_INFLECTIONS = ("Case", "VerbForm", "Voice", "PronType")
_LEMMA, _UNIVERSAL_TAG, _OWN_TAG, _MORPHOLOGY = 2, 3, 4, 5


class Candidate(NamedTuple):
    """A word that may head an argument. The `path` of relations leads to it from the predicate."""

    word: int
    path: str
    # The path with the relations' families, and without conjuncts.
    rough_path: str
    # The word's parent, or else the word itself if it is above the predicate.
    ancestor: int


class TreeReading:
    """One sentence. `numbers` has the numbered roles of a lemma, where frame files give them."""

    def __init__(self, sentence: Sentence, numbers: Mapping[str, str]) -> None:
        assert sentence.tree is not None
        self.tree, self._numbers = sentence.tree, numbers
        rows = rows_of(sentence)
        self.relations = list(map(_relation, self.tree.relations, rows))
        kinds = (name.partition(":")[0] for name in self.relations)
        self._families = [_FAMILIES.get(kind, kind) for kind in kinds]
        self.lemmas = [
            (word if row[_LEMMA] == "_" else row[_LEMMA]).lower().replace("#", "")
            for word, row in zip(sentence.words, rows, strict=True)
        ]
        self._tags = [_ONE_NAME.get(row[_UNIVERSAL_TAG], row[_UNIVERSAL_TAG]) for row in rows]
        self._forms = list(map(_form, rows))
        self._markers = [
            "+".join(self.lemmas[child] for child in children if self._families[child] in _MARKERS)
            or row[_MORPHOLOGY].partition(MARKER)[2]
            for children, row in zip(self.tree.children, rows, strict=False)
        ]
        self._has = [
            {name for child in children for name in (self.relations[child], self._families[child])}
            for children in self.tree.children[:-1]
        ]
        # The first and last word of each word's subtree.
        self.extents = [(word, word) for word in range(len(rows))]
        for word in reversed(self.tree.depths):
            if (parent := self.tree.parents[word]) != ROOT:
                (start, end), (first, last) = self.extents[parent], self.extents[word]
                self.extents[parent] = min(start, first), max(end, last)

    def candidates(self, predicate: int) -> list[Candidate]:
        """The predicate's dependents, and its nearest ancestors with theirs."""
        found: list[Candidate] = []
        word, below, path, rough = predicate, ROOT, "", ""
        for _ in range(_ANCESTORS + 1):
            if word != predicate:
                found.append(Candidate(word, path, rough, word))
            found += [
                Candidate(
                    child,
                    f"{path}>{self.relations[child]}",
                    f"{rough}>{self._families[child]}",
                    word,
                )
                for child in self.tree.children[word]
                if child != below and not self.tree.is_link(child)
            ]
            path += f"<{self.relations[word]}"
            rough += "" if self._families[word] == "conj" else f"<{self._families[word]}"
            word, below = self.tree.parents[word], word
            if word == ROOT:
                break
        return found

    def argument_features(self, predicate: int, candidate: Candidate) -> tuple[Hashable, ...]:
        word, path, rough, ancestor = candidate
        lemma, own_lemma = self.lemmas[predicate], self.lemmas[word]
        tag, own_tag = self._tags[predicate], self._tags[word]
        form, own_form = self._forms[predicate], self._forms[word]
        marker, side = self._markers[word], word < predicate
        last = "above" if word == ancestor else self._families[word]
        climb = path.partition(">")[0]
        height = climb.count("<")
        has = self._has[predicate]
        passive = "aux:pass" in has or "Voice=Pass" in form
        numbers = self._numbers.get(lemma, "")
        return (
            path,
            rough,
            (climb, tag),
            (last, height),
            (last, height, tag, side),
            (last, height, "nsubj" in has, tag),
            (path, lemma),
            (path, own_lemma),
            (path, tag),
            (path, own_tag),
            (path, marker),
            (path, side),
            (rough, form),
            (rough, own_form),
            (rough, tag, own_tag, side),
            (rough, self.lemmas[ancestor]),
            (rough, self._tags[ancestor], "obj" in self._has[ancestor]),
            (rough, self._markers[predicate]),
            *((rough, name in has) for name in _TELLING),
            (last, passive, tag),
            (last, numbers, passive),
            (last, numbers[:1], passive, "obj" in has),
            (last, marker),
            (last, own_form),
            (last, lemma),
            (lemma, marker, own_form),
            (numbers, marker),
            (lemma, self.relations[predicate]),
            (self.relations[predicate], tag),
            own_lemma,
            own_lemma[-2:],
            own_tag,
            own_form,
            (marker, own_tag),
            (side, min(abs(word - predicate), 8) // 2, height),
        )

    def outwards(self, predicate: int, head: int) -> Iterator[list[int]]:
        """On the left and then on the right, the dependents that the head's span may take in."""
        children = self.tree.children[head]
        before = [child for child in children if child < head]
        for side in (before[::-1], children[len(before) :]):
            reach = []
            for child in side:
                start, end = self.extents[child]
                if min(start, head) <= predicate <= max(end, head):
                    break
                reach.append(child)
            yield reach

    def extent_features(
        self, predicate: int, candidate: Candidate, side: list[int]
    ) -> list[tuple[Hashable, ...]]:
        """For each dependent of one `side`."""
        head = candidate.word
        place = candidate.rough_path if head == candidate.ancestor else "below"
        rows: list[tuple[Hashable, ...]] = []
        for position, child in enumerate(side):
            relation, before = self._families[child], child < head
            # A comma or a conjunction goes with what follows it.
            beyond = next((word for word in side[position:] if not self.tree.is_link(word)), None)
            decisive = "nothing" if beyond is None else self._families[beyond]
            above = place != "below"
            values = (
                place,
                (above, decisive),
                (above, decisive, before),
                (above, self.relations[child], before),
                (place, decisive),
                (place, relation, before),
                (place, relation, self.lemmas[child]),
                (above, relation, self.lemmas[child]),
                (above, decisive, self._tags[head]),
                (place, decisive, self._markers[child]),
                (above, decisive, self._has[child] & {"nsubj", "cop"} != set()),
                (above, decisive, before == (predicate < head)),
                (self._families[head], decisive, before),
            )
            rows.append(values)
        return rows


def rows_of(sentence: Sentence) -> list[list[str]]:
    """The first six columns of CoNLL-U, for a sentence of any format."""
    rows = [line.split("\t") for line in sentence.conllu or ()]
    if rows := [row for row in rows if row[0].isdigit()]:
        return rows
    blank = ("_",) * len(sentence.words)
    columns = zip(sentence.lemmas or blank, sentence.pos_tags or blank, strict=True)
    return [["_", "_", lemma, tag, "_", "_"] for lemma, tag in columns]


def _relation(name: str, row: list[str]) -> str:
    """Version 2 has no `neg`, and marks such a word by its polarity."""
    negates = name in ("aux", "advmod") and "Polarity=Neg" in row[_MORPHOLOGY]
    return "neg" if negates else _ONE_NAME.get(name, name)


def _form(row: list[str]) -> str:
    kept = [pair for pair in row[_MORPHOLOGY].split("|") if pair.startswith(_INFLECTIONS)]
    return "|".join(kept) or row[_OWN_TAG]
