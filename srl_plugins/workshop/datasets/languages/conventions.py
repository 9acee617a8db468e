"""Gives every treebank the labels that English has, which are those that facts are read by."""

from srl_plugins.formats.corpora.conll.word_rows import EMPTY

_SUBTYPES = frozenset(
    "acl:relcl advcl:relcl aux:pass cc:preconj compound:prt csubj:pass nmod:poss nsubj:outer "
    "nsubj:pass obl:agent".split()
)
_RENAMED = {"det:poss": "nmod:poss", "obl:tmod": "obl:unmarked", "nmod:tmod": "nmod:unmarked"}
_VERBAL = ("Mood", "Polarity", "Tense", "VerbForm", "Voice")
_PRONOMINAL = ("Case", "Definite", "Polarity", "Poss", "PronType", "Reflex")
# The features that each part of speech keeps. The parser learns each combination as one label.
_KEPT = {
    "VERB": _VERBAL,
    "AUX": _VERBAL,
    "NOUN": ("Case", "Number"),
    "PROPN": ("Case", "Number"),
    "PRON": _PRONOMINAL,
    "DET": _PRONOMINAL,
    "ADJ": (),
}
_OTHERS_KEEP = ("Polarity", "PronType")
_UNMARKED = ("Polarity=Pos", "Voice=Act")


def harmonised(rows: list[list[str]]) -> list[list[str]]:
    """Takes and returns the first eight columns of CoNLL-U."""
    # Czech and Polish call the verb of a passive an adjective.
    passives = {row[6] for row in rows if row[7] == "aux:pass"}
    changed = []
    for number, form, lemma, tag, _, features, head, relation in rows:
        tag = "VERB" if tag == "ADJ" and number in passives else tag
        if relation not in _SUBTYPES:
            relation = _RENAMED.get(relation, relation.partition(":")[0])
        changed.append([number, form, lemma, tag, EMPTY, _features(tag, features), head, relation])
    return changed


def _features(tag: str, features: str) -> str:
    pairs = (pair.split("=") for pair in features.split("|") if pair not in (EMPTY, *_UNMARKED))
    own = {name: value for name, value in pairs if name in _KEPT.get(tag, _OTHERS_KEEP)}
    if "Rel" in own.get("PronType", ""):
        own["PronType"] = "Rel"
    if own.get("Tense") in ("Imp", "Pqp"):
        own["Tense"] = "Past"
    # Some of the parallel treebanks leave a verb's form unsaid.
    if "VerbForm" not in own and ("Mood" in own or "Tense" in own):
        own["VerbForm"] = "Fin" if "Mood" in own else "Part"
    return "|".join(f"{name}={value}" for name, value in sorted(own.items())) or EMPTY
