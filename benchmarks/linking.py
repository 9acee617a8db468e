"""The model card's figures on entities. It needs `srl data coreference data/coreference`.

Winogender's `data/all_sentences.tsv` may be given too. The last line is JSON.
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path
from statistics import mean

import numpy as np
from common import ROOT, record
from scipy.optimize import linear_sum_assignment

import srl_plugins
from srl_plugins.formats.corpora import coreference
from srl_plugins.formats.corpora.coreference import MarkedDocument
from srl_plugins.labelling.link_scoring import links_of, outcomes_of
from srl_plugins.labelling.marked import matched
from srl_plugins.languages import ENGLISH

WRITTEN = ("academic", "bio", "news", "speech", "textbook", "voyage")
DATA = ROOT / "data" / "coreference"


def percent(part: float, whole: float) -> float:
    return round(100 * part / max(whole, 1), 1)


def f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall or 1)


def resolvable(document: MarkedDocument) -> int:
    """How many of the pronouns have an earlier mention that is no pronoun."""
    named, count = set(), 0
    for mention in sorted(document.mentions):
        words = [
            word.lower()
            for word in document.sentences[mention.sentence][mention.start : mention.end + 1]
        ]
        known = ENGLISH.entity_words
        if len(words) == 1 and words[0] in known.pronouns:
            count += mention.entity in named
        elif " ".join(words) not in {*known.selves, *known.groups, "you", "your", "this", "that"}:
            named.add(mention.entity)
    return count


def links(network, documents: list[MarkedDocument], parsed: list) -> dict[str, float]:
    outcomes = [found for sentences in parsed for found in outcomes_of(network, sentences, "en")]
    pronouns = [one for one in outcomes if one.is_pronoun]
    pronouns.sort(key=lambda one: -one.proposal.confidence)
    right, gold = np.cumsum([one.is_right for one in pronouns]), sum(map(resolvable, documents))
    precise = right[right >= 0.9 * np.arange(1, len(right) + 1)]
    named = [one.is_right for one in pronouns if one.is_taken]
    nouns = [one.is_right for one in outcomes if not one.is_pronoun and one.is_taken]
    renamed = [one.is_right for one in outcomes if one.is_renamed and one.is_taken]
    return {
        "pronoun_recall_at_90": percent(max(precise, default=0), gold),
        "pronoun_precision": percent(sum(named), len(named)),
        "pronoun_recall": percent(sum(named), gold),
        "noun_precision": percent(sum(nouns), len(nouns)),
        "noun_links": len(nouns),
        "renaming_precision": percent(sum(renamed), len(renamed)),
        "renaming_links": len(renamed),
    }


def conll_f1(network, documents: list[MarkedDocument], parsed: list) -> float:
    """The mean of MUC, B-cubed and CEAF-e, by head words, without entities that have
    one mention.
    """
    counts = np.zeros((3, 4))
    for document, sentences in zip(documents, parsed, strict=True):
        gold, found = defaultdict(set), defaultdict(set)
        for mention in document.mentions:
            gold[mention.entity].add(mention)
        for at, (link, mark) in enumerate(links_of(network, sentences, "en")):
            if link.referent:
                found[link.referent].add(mark or at)
        sides = [[group for group in side.values() if len(group) > 1] for side in (gold, found)]
        shared = np.array([[len(one & other) for other in sides[1]] for one in sides[0]]).reshape(
            list(map(len, sides))
        )
        sizes = [np.array(list(map(len, side))) for side in sides]
        alike = 2 * shared / (sizes[0][:, None] + sizes[1])
        best = alike[linear_sum_assignment(-alike)].sum()
        for side, (table, size) in enumerate(zip((shared, shared.T), sizes, strict=True)):
            counts[0, 2 * side : 2 * side + 2] += (
                (table.sum() - (table > 0).sum()),
                (size - 1).sum(),
            )
            counts[1, 2 * side : 2 * side + 2] += ((table**2).sum(1) / size).sum(), size.sum()
            counts[2, 2 * side : 2 * side + 2] += best, len(size)
    return round(100 * mean(f1(c / d, a / b) for a, b, c, d in counts), 1)


def likeliest(link):
    """A pronoun's entity, however unsure."""
    return link.referent or (link.proposal and link.proposal.referent)


def gap_f1(backend) -> float:
    """A pronoun is a name if its likeliest entity, however unsure, is that name's."""
    documents, counts = coreference.read(DATA / "gap_dev.jsonl"), np.zeros(3)
    for document, sentences in zip(documents, matched(backend, documents), strict=True):
        referents = {
            mark: likeliest(link) for link, mark in links_of(backend.linking, sentences, "en")
        }
        *names, pronoun = document.mentions
        for name in names:
            is_found = (
                referents.get(pronoun) is not None and referents.get(name) is referents[pronoun]
            )
            is_true = name.entity == pronoun.entity
            counts += is_found and is_true, is_found, is_true
    return percent(2 * counts[0], counts[1] + counts[2])


def winogender(backend, file: Path) -> dict[str, float]:
    """The share of pronouns whose likeliest entity is right, by gender, and of pairs
    that differ.
    """
    with file.open(encoding="utf-8") as stream:
        rows = [
            (row["sentid"].split("."), row["sentence"])
            for row in csv.DictReader(stream, delimiter="\t")
        ]
    rows = [(name, text) for name, text in rows if name[3] != "neutral" and name[1] != "someone"]
    texts = [tuple(text[a:b] for a, b in ENGLISH.word_offsets(text)) for _, text in rows]
    documents, chosen = [MarkedDocument("", [words], []) for words in texts], {}
    for (name, _), sentences in zip(rows, matched(backend, documents), strict=True):
        found = [link for link, _ in links_of(backend.linking, sentences, "en")]
        link = next((link for link in found if link.candidate.gender in ("he", "she")), None)
        chosen[tuple(name[:4])] = likeliest(link).name.lower() if link and likeliest(link) else ""
    figures = {
        gender: percent(
            sum(key[int(key[2])] in name for key, name in chosen.items() if key[3] == gender),
            len(chosen) / 2,
        )
        for gender in ("male", "female")
    }
    differ = sum(
        name != chosen[(*key[:3], "female")] for key, name in chosen.items() if key[3] == "male"
    )
    return figures | {"differ": percent(differ, len(chosen) / 2)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default="en")
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--winogender", type=Path)
    parser.add_argument("--save", type=Path, help="a results file, such as results/en.json")
    options = parser.parse_args()
    backend = srl_plugins.load(options.model).pipeline.backend
    documents = coreference.read(DATA / f"gum_{options.split}.jsonl")
    parsed, network = list(matched(backend, documents)), backend.linking
    written = [at for at, document in enumerate(documents) if document.id.split("_")[1] in WRITTEN]
    figures = {
        "gum": links(network, documents, parsed),
        "gum_written": links(
            network, *([items[at] for at in written] for items in (documents, parsed))
        ),
        "gum_conll_f1": conll_f1(network, documents, parsed),
    }
    if options.split == "dev":
        figures["gap_f1"] = gap_f1(backend)
    if options.winogender:
        figures["winogender"] = winogender(backend, options.winogender)
    record(figures, options.save, f"entities_{options.split}")


if __name__ == "__main__":
    main()
