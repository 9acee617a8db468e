"""Writes the data of the grid `selection` to data/selection: 1% of EWT's labels, and as many
propositions again, chosen at random, as `srl select` does, or strictly by doubt.

It first trains the grid's 1% models, in runs/ewt. They see the pool's words and trees, and neither
its predicates nor its roles.
"""

import random
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from common import ROOT, corpus

import srl_plugins.plugin
from srl_plugins.core.evaluation.held_out import without
from srl_plugins.core.evaluation.sampling import split_corpus
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora import jsonl
from srl_plugins.labelling.selection import doubts, in_order_of_worth
from srl_plugins.workshop.experiments.grid import Grid
from srl_plugins.workshop.experiments.runs import Run


def write(name: str, labelled: list[Sentence], ranked: Iterable[Sentence]) -> None:
    left, chosen = sum(len(each.propositions or ()) for each in labelled), []
    for sentence in ranked:
        if left <= 0:
            break
        if (cost := len(sentence.propositions or ())) <= left:
            chosen.append(sentence)
            left -= cost
    folder = ROOT / "data" / "selection"
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.jsonl").write_text(jsonl.write(labelled + chosen))
    print(f"{name}: {len(chosen)} more sentences, {sum(len(s.words) for s in chosen):,} words")


if __name__ == "__main__":
    grid, train = Grid(ROOT / "training_config" / "grids" / "selection.jsonnet"), corpus("train")
    first = grid.regimes[0]
    for seed in first.seeds:
        settings = {"seed": seed, "labelled_fraction": first.fractions[0]}
        run = Run(Path("runs/ewt"), grid.config(first, settings))
        run.train()
        labelled = split_corpus(train, first.fractions[0], 0, seed)
        pool = list(without(train, labelled))
        hidden = [replace(each, propositions=None, labelled=False) for each in pool]
        doubted = list(doubts(srl_plugins.load(run.folder).pipeline, hidden))
        for name, options in (("quarter", {}), ("selected", {"shuffled": 0})):
            order = in_order_of_worth(hidden, doubted, labelled, seed, **options)
            write(f"{name}_{seed}", labelled, (pool[at] for at in order))
        write(f"random_{seed}", labelled, random.Random(seed).sample(pool, len(pool)))
