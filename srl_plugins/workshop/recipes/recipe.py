"""Runs the recipe of a ready model: a table of steps, each of which makes one file or folder.

A step whose result is there is passed over, so a killed build goes on where it was.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.formats.stream import InputReader
from srl_plugins.labelling.opening import open_pipeline
from srl_plugins.labelling.store import checksums
from srl_plugins.labelling.teaching import LONGEST, Restyle, teach
from srl_plugins.workshop.datasets.corpora import CORPORA
from srl_plugins.workshop.recipes.judging import judge_text
from srl_plugins.workshop.recipes.rare_trees import rare_trees
from srl_plugins.workshop.recipes.raw_text import choose_text, first_words, sources_in

_DONE = "done"


class Options(NamedTuple):
    """Those of `srl build`."""

    sources: Path | None = None
    # It has a file for each source of raw text.
    text: Path | None = None
    held_out: Sequence[Path] = ()
    words: int | None = None


class Step(Protocol):
    @property
    def result(self) -> Path: ...

    def run(self, options: Options) -> None: ...


@dataclass(frozen=True)
class Fetch:
    corpus: str
    result: Path

    def run(self, options: Options) -> None:
        CORPORA[self.corpus](self.result, options.sources)


@dataclass(frozen=True)
class ChooseText:
    """Raw text that repeats no `gold` sentence, and shares no run of words with a
    `held_out` one.
    """

    result: Path
    folders: Sequence[Path]
    gold: Path
    held_out: Sequence[Path]
    words: int
    headline: Callable[[Sentence], Sentence | None]

    def run(self, options: Options) -> None:
        sources = [*(sources_in(options.text) if options.text else ()), *self.folders]
        held_out = [sentence for path in self.held_out for sentence in read_corpus(path)]
        held_out += [
            found.sentence for path in options.held_out for found in InputReader().read(path)
        ]
        gold, words = list(read_corpus(self.gold)), options.words or self.words
        chosen = choose_text(sources, gold, held_out, words, self.headline)
        self.result.parent.mkdir(parents=True, exist_ok=True)
        checksums.replace(self.result, jsonl.write(chosen).encode())


@dataclass(frozen=True)
class MarkNames:
    """The `teacher` marks the names in the `treebanks`, and in so many `words` of those sentences
    of the chosen `text` that seem to have any.
    """

    teacher: str
    treebanks: Sequence[Path]
    text: Path
    words: int
    folder: Path

    @property
    def result(self) -> Path:
        return self.folder / "text.jsonl"

    def run(self, options: Options) -> None:
        from srl_plugins.workshop.recipes.naming import NameTeacher, may_have_names

        teacher = NameTeacher(self.teacher)
        trees = [sentence for path in self.treebanks for sentence in read_corpus(path)]
        text = first_words(filter(may_have_names, read_corpus(self.text)), self.words)
        self.folder.mkdir(parents=True, exist_ok=True)
        for file, sentences in ((self.folder / "trees.jsonl", trees), (self.result, text)):
            if not file.exists():
                checksums.replace(file, jsonl.write(teacher.name(sentences)).encode())


@dataclass(frozen=True)
class MakeTrees:
    """So many trees of each rare kind, made from those of the `treebanks`."""

    treebanks: Sequence[Path]
    count: int
    result: Path

    def run(self, options: Options) -> None:
        trees = [sentence for path in self.treebanks for sentence in read_corpus(path)]
        self.result.parent.mkdir(parents=True, exist_ok=True)
        checksums.replace(self.result, rare_trees(trees, self.count).encode())


@dataclass(frozen=True)
class Train:
    config: Path
    folder: Path
    overrides: Mapping[str, Any] = field(default_factory=dict)

    @property
    def result(self) -> Path:
        return self.folder / _DONE

    @property
    def archive(self) -> Path:
        return self.folder / "model.tar.gz"

    def run(self, options: Options) -> None:
        if not self.config.is_file():
            raise InputError(f"there is no {self.config} here. `srl init .` writes it")
        print(f"Training {self.folder.name}. The log is {self.folder / 'out.log'}", flush=True)
        train(
            self.config, self.folder, any(self.folder.glob("training_state_*.th")), self.overrides
        )
        self.result.touch()


def train(config: Path, folder: Path, recover: bool, overrides: Mapping[str, Any]) -> None:
    command = [sys.executable, "-m", "allennlp", "train", str(config), "-s", str(folder)]
    command += ["--recover" if recover else "--force", "--include-package", "srl_plugins.plugin"]
    command += ["--overrides", json.dumps(overrides), "--file-friendly-logging"]
    if status := subprocess.run(command, stdout=subprocess.DEVNULL).returncode:
        raise InputError(f"training {config} ended with status {status}")


@dataclass(frozen=True)
class Export:
    trained: Train
    result: Path
    dev: Path | None

    def run(self, options: Options) -> None:
        from srl_plugins.workshop.export.export import export

        export(self.trained.archive, self.result, dev=self.dev)


@dataclass(frozen=True)
class Score:
    """The `teacher` scores the chosen `text`, and `corpora` that keep their trees and names."""

    teacher: Path
    text: Path
    corpora: Sequence[Path]
    folder: Path
    restyle: Restyle

    @property
    def result(self) -> Path:
        return self.folder / _DONE

    def run(self, options: Options) -> None:
        sentences = [
            Sentence(sentence.words, tree=sentence.tree, names=sentence.names)
            for path in (self.text, *self.corpora)
            for sentence in read_corpus(path)
            if len(sentence.words) <= LONGEST
        ]
        teach(open_pipeline(self.teacher).backend, sentences, self.folder, self.restyle)
        self.result.touch()


@dataclass(frozen=True)
class Judge:
    """The `teacher` judges the events in so many `words` of the chosen `text`."""

    teacher: Path
    text: Path
    words: int
    result: Path

    def run(self, options: Options) -> None:
        judged = judge_text(self.teacher, first_words(read_corpus(self.text), self.words))
        checksums.replace(self.result, judged.encode())


class Recipe(NamedTuple):
    """The last step's result is the model. `encoder` names on the hub what it started from. If that
    was trained as low-rank changes, `low_rank` is the archive that has them.
    """

    steps: Sequence[Step]
    encoder: str
    low_rank: Path | None = None


def build(recipe: Recipe, options: Options, bundle: Path | None = None) -> Path:
    """Returns the model's folder. In `bundle` go the files that the package holds of it."""
    for step in recipe.steps:
        if not step.result.exists():
            step.run(options)
    model = recipe.steps[-1].result
    if bundle:
        from srl_plugins.workshop.export.bundle import write_bundle

        write_bundle(model, bundle, recipe.encoder, recipe.low_rank)
    return model
