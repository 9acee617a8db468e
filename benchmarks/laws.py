"""Counts how often facts break the six laws of `docs/facts.md`. The last line is JSON.

    python benchmarks/laws.py saved/*.jsonl --show 5

Laws 1 to 4 are checked on every fact. Laws 5 and 6 label sentences again in other forms, so they
are checked on `--rewritten` English sentences, drawn at random.
"""

import argparse
import html
import random
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import stored
from common import record

import srl_plugins
from srl_plugins.core.facts import ASSERTED
from srl_plugins.meaning.facts.reading import facts_of
from srl_plugins.workshop import laws

# One plain statement, with no mark that would end an embedding early.
_PLAIN = re.compile(r"[A-Z][^\"“”:;?!\n*_<\[]{40,240}[a-z]\.")
_FORMATS = {"html": lambda text: f"<p>{html.escape(text)}</p>", "md": lambda text: text}


def rewritten(labeller: srl_plugins.Labeller, texts: Sequence[str]) -> dict[str, list[int]]:
    """Returns, for each form, how many facts broke its law, and how many could have."""
    results, counts = labeller.label(list(texts)), {}
    before = [result.facts for result in results]
    for name, rewrite in laws.REWRITINGS.items():
        pairs = [(at, rewrite(text)) for at, text in enumerate(texts) if rewrite(text) != text]
        after = labeller.label([text for _, text in pairs])
        lost = [
            laws.changed(before[at], one.facts) for (at, _), one in zip(pairs, after, strict=True)
        ]
        counts[f"5: {name}"] = [sum(map(len, lost)), sum(len(before[at]) for at, _ in pairs)]
    with tempfile.TemporaryDirectory() as folder:
        for ending, write in _FORMATS.items():
            lost = []
            for text, facts in zip(texts, before, strict=True):
                (file := Path(folder, f"text.{ending}")).write_text(write(text), "utf-8")
                lost += laws.changed(facts, labeller.label(srl_plugins.read_document(file)).facts)
            counts[f"5: {ending}"] = [len(lost), sum(map(len, before))]
    for name, embed in laws.EMBEDDINGS.items():
        kept = [
            laws.still_asserted(fact, after)
            for result, embedded in zip(results, labeller.label([*map(embed, texts)]), strict=True)
            for after in [embedded.facts]
            for fact in result.facts
            if fact.stance == ASSERTED and laws.is_main(result.sentences[0].annotation, fact)
        ]
        counts[f"6: {name}"] = [sum(kept), len(kept)]
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    stored.add_options(parser)
    parser.add_argument("--model", default="en", help="the one that labelled the lines")
    parser.add_argument("--rewritten", type=int, default=300, help="0 leaves out laws 5 and 6")
    parser.add_argument("--show", type=int, default=0, help="print so many breaches of each kind")
    options = parser.parse_args()
    counts, kinds, plain = Counter(), defaultdict(list), []
    for sentence in stored.sentences(options):
        facts = facts_of(sentence)
        found = list(laws.breaches(sentence, facts))
        counts.update(f"law_{breach.law}" for breach in found)
        counts.update(words=len(sentence.words), facts=len(facts))
        counts["main_clauses"] += len(laws.main_clauses(sentence))
        counts["facts_in_breach"] += len({id(one.fact) for one in found if one.fact})
        for breach in found:
            kinds[f"{breach.law}: {breach.kind}"].append(f"<{breach.word}> {sentence.text}")
        if sentence.language == "en" and _PLAIN.fullmatch(sentence.text):
            plain.append(sentence.text)
    commonest = sorted(kinds, key=lambda kind: -len(kinds[kind]))
    for kind in commonest if options.show else ():
        shown = kinds[kind][:: len(kinds[kind]) // options.show + 1]
        print(kind, *shown, sep="\n  ")
    figures = {**counts, "kinds": {kind: len(kinds[kind]) for kind in commonest}}
    if options.rewritten:
        labeller = srl_plugins.load(options.model, any_language=True)
        figures["rewritten"] = rewritten(
            labeller, random.Random(0).sample(plain, options.rewritten)
        )
    record(figures, options.save, "laws")


if __name__ == "__main__":
    main()
