"""It Happened: whether the events of EWT's sentences happened, joined to their dependency trees."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from srl_plugins.core.errors import InputError, located
from srl_plugins.core.evaluation.factuality import JUDGEMENT_KEY, SUREST
from srl_plugins.core.evaluation.held_out import sentence_key
from srl_plugins.formats.corpora.conll.word_rows import EMPTY, read_blocks
from srl_plugins.formats.lines import read_lines
from srl_plugins.formats.staging import staged
from srl_plugins.workshop.datasets.ewt.sources import WORDS, Source
from srl_plugins.workshop.datasets.mega_attitude import MEGA, made_sentences
from srl_plugins.workshop.datasets.unpacked import source_file, unpacked

JUDGEMENTS = Source(
    "it-happened",
    "https://github.com/njjiang/factuality_bert",
    "03c67193240a24806c9065acd757196681d941fe",
    ("glue_data/UDS_IH2/*.jsonl",),
)
_SPLITS = ("train", "dev", "test")
# A sentence's words, and the judgement of each word that has one.
Judged = tuple[tuple[str, ...], dict[int, float]]


def build_factuality(directory: Path, sources: Path | None = None) -> None:
    with staged(directory) as stage, unpacked(sources, (JUDGEMENTS, WORDS, MEGA)) as sources:
        splits = {split: list(_read_judgements(sources, split)) for split in _SPLITS}
        held_out = {sentence_key(words) for words, _ in splits["dev"] + splits["test"]}
        splits["train"] = [
            (words, events)
            for words, events in splits["train"]
            if sentence_key(words) not in held_out
        ]
        trees, report = _read_trees(sources), []
        for split, sentences in splits.items():
            blocks = (_block(words, events, trees.get(words)) for words, events in sentences)
            (stage / f"{split}.conllu").write_bytes("".join(blocks).encode())
            report.append(
                f"{split}.conllu: {sum(len(events) for _, events in sentences):,} events in "
                f"{len(sentences):,} sentences, "
                f"{sum(words in trees for words, _ in sentences):,} of them with a tree"
            )
        made = [
            _block(words, {at: SUREST * truth}, None)
            for words, at, truth in made_sentences(sources)
        ]
        (stage / "attitudes.conllu").write_bytes("".join(made).encode())
        report.append(f"attitudes.conllu: {len(made):,} sentences that were made from judged ones")
    print(f"{directory} holds:", *report, sep="\n  ")
    print("Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/")
    print(
        "If you share them, keep that licence and credit their makers:",
        "Judgements: the Decompositional Semantics Initiative (Rudinger, White and Van Durme "
        f"2018), as kept in {JUDGEMENTS.url}",
        f"Words and dependency trees: Universal Dependencies English EWT r2.1, {WORDS.url}",
        "Attitudes: MegaVeridicality (White and Rawlins 2018) and MegaNegRaising (An and White "
        f"2020), {MEGA.url}",
        sep="\n  ",
    )


def _read_judgements(sources: Path, split: str) -> Iterator[Judged]:
    name = f"{JUDGEMENTS.name}/{JUDGEMENTS.patterns[0].replace('*', split)}"
    file = source_file(sources, name)
    for number, line in read_lines(file):
        with located(file, number):
            try:
                record = json.loads(line)
                events = {event["span1"][0]: float(event["label"]) for event in record["targets"]}
                words = tuple(record["text"].split())
            except (ValueError, LookupError, TypeError, AttributeError) as error:
                raise InputError(f"not a line of It Happened: {error!r}") from None
        yield words, events


def _read_trees(sources: Path) -> dict[tuple[str, ...], list[list[str]]]:
    files = sorted((sources / WORDS.name).rglob("[!.]*.conllu"))
    if not files:
        raise InputError(f"{sources} has no {WORDS.name} with CoNLL-U files. Unpack it there")
    return {block.column(1): block.rows for file in files for block in read_blocks(file)}


def _block(
    words: Sequence[str], events: dict[int, float], rows: Sequence[Sequence[str]] | None
) -> str:
    """The judgements were made on an earlier release, and a few sentences are now split otherwise.
    Those get no tree.
    """
    lines = []
    for at, word in enumerate(words):
        syntax = rows[at][2:8] if rows else [EMPTY] * 6
        misc = f"{JUDGEMENT_KEY}={events[at]:g}" if at in events else EMPTY
        lines.append("\t".join([str(at + 1), word, *syntax, EMPTY, misc]))
    return "\n".join(lines) + "\n\n"
