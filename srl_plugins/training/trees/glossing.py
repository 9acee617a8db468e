"""Words a tree as English would, so that a teacher who learnt only English trees can read it."""

from collections.abc import Mapping
from dataclasses import replace

from srl_plugins.core.sentence import Sentence
from srl_plugins.training.trees.features import MARKER, rows_of

_FORMS = ("VerbForm=", "Voice=", "PronType=Rel")
# What each case of Universal Dependencies says of a noun that has no preposition.
_PREPOSITIONS = {
    "Abe": "without",
    "Abl": "from",
    "Ade": "with",
    "All": "to",
    "Com": "with",
    "Dat": "to",
    "Ela": "from",
    "Ess": "as",
    "Ill": "to",
    "Ine": "in",
    "Ins": "with",
    "Loc": "in",
    "Tra": "into",
}


def glossed(sentence: Sentence, glosses: Mapping[str, str] | None) -> Sentence:
    """Returns it with only such features as all languages have. English has no `glosses`. In any
    other language, a word that they lack has no lemma.
    """
    assert sentence.tree is not None
    lines = []
    for word, relation, row in zip(
        sentence.words, sentence.tree.relations, rows_of(sentence), strict=True
    ):
        lemma, tag = (word if row[2] == "_" else row[2]).lower(), row[3]
        features = [pair for pair in row[5].split("|") if pair.startswith(_FORMS)]
        if glosses is not None and tag != "PUNCT":
            tag = "AUX" if relation.startswith(("aux", "cop", "neg")) else tag
            lemma = "?" if tag in ("NOUN", "PROPN") else glosses.get(lemma, "?")
            # A modal that is a verb of its own is unlike any English one.
            lemma = "?" if tag == "VERB" and lemma not in ("be", "have") else lemma
        if lemma in ("not", "never") and tag != "VERB":
            tag, features = "PART", ["Polarity=Neg"]
        case = row[5].partition("Case=")[2][:3]
        if case in _PREPOSITIONS and relation.startswith(("obl", "nmod")):
            features.append(MARKER + _PREPOSITIONS[case])
        lines.append("\t".join(["1", "_", lemma, tag, tag, "|".join(features) or "_"]))
    return replace(sentence, conllu=tuple(lines))
