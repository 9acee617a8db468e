"""MegaVeridicality and MegaNegRaising: whether people take a clause for true under each verb."""

import csv
import io
import random
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from srl_plugins.core.errors import InputError
from srl_plugins.languages.fact_words import OBJECT_TO, PASSIVE_THAT, PASSIVE_TO, THAT, TO
from srl_plugins.workshop.datasets.ewt.sources import Source

MEGA = Source(
    "mega-attitude",
    "https://github.com/MegaAttitude/megaattitude.github.io",
    "d4f8450b07a056f30a794b03be840259c5aba031",
    (
        "projects/mega-veridicality/mega-veridicality-v2.1.zip",
        "projects/mega-negraising/mega-negraising-v1/mega-negraising-v1-normalized.tsv",
    ),
)
_MEMBER = "mega-veridicality-v2.1/mega-veridicality-v2.1.tsv"
# The frames that are used, each with its link.
LINKS = {
    "NP Ved that S": THAT,
    "NP was Ved that S": PASSIVE_THAT,
    "NP Ved to VP[+eventive]": TO,
    "NP Ved NP to VP[+eventive]": OBJECT_TO,
    "NP was Ved to VP[+eventive]": PASSIVE_TO,
}
_ANSWERS = {"yes": 1.0, "maybe": 0.0, "no": -1.0}
# On their scales: of 1 to 7, and of 0 to 1.
_ACCEPTABLE, _ACCEPTABLE_SHARE = 4.5, 0.7

_PEOPLE = "he,she,the coach,my aunt,the clerk,Rosa,Imran,the agency,her lawyer,our guide".split(",")
_THINGS = "the bridge,the tickets,a table,his report,the samples,the old barn,the engine".split(",")
_DEEDS = [
    pair.split("/")
    for pair in "fix/fixed move/moved check/checked hide/hid order/ordered break/broke".split()
]


class Item(NamedTuple):
    verb: str
    frame: str
    is_positive: bool
    sentence: str
    # From −1 (the clause is false) to 1.
    answer: float
    acceptability: float


def read_veridicality(file: Path) -> Iterator[Item]:
    """Yields each raw answer, from the zip or from the table in it."""
    if file.suffix == ".zip":
        with zipfile.ZipFile(file) as members:
            text = members.read(_MEMBER).decode()
    else:
        text = file.read_text(encoding="utf-8")
    for row in csv.DictReader(io.StringIO(text), delimiter="\t"):
        is_plain = row["frame"] in LINKS and row["conditional"] == "False"
        if is_plain and row["veridicality"] in _ANSWERS and row["acceptability"].isdigit():
            sentence, answer = row["sentence"].replace("\\", ""), _ANSWERS[row["veridicality"]]
            is_positive, acceptability = row["polarity"] == "positive", float(row["acceptability"])
            yield Item(row["verb"], row["frame"], is_positive, sentence, answer, acceptability)


def made_sentences(sources: Path) -> Iterator[tuple[list[str], int, float]]:
    """Yields the judged sentences, with everyday words for their `someone` and `a particular
    thing`. Each comes with the index of its inner verb, and that clause's truth, from −1 to 1.
    """
    choose = random.Random(0).choice
    for sentence, truth in _judged_sentences(sources).items():
        (plain, past), thing = choose(_DEEDS), choose(_THINGS)
        sentence = re.sub(r"(?i)someone|a particular person", lambda _: choose(_PEOPLE), sentence)
        sentence = sentence.replace(
            "a particular thing happened", f"{choose(_PEOPLE)} *{past} {thing}"
        )
        sentence = sentence.replace("do a particular thing", f"*{plain} {thing}").rstrip(".")
        words = f"{sentence[0].upper()}{sentence[1:]} .".replace("n't", " n't").split()
        if marked := [at for at, word in enumerate(words) if word[0] == "*"]:
            yield [word.lstrip("*") for word in words], marked[0], truth


def _judged_sentences(sources: Path) -> dict[str, float]:
    """Returns the sentences that people found natural, each with its clause's truth: −1 to 1."""
    files = [sources / MEGA.name / name for name in MEGA.patterns]
    if missing := [file for file in files if not file.is_file()]:
        raise InputError(f"{sources} has no {missing[0].relative_to(sources)}. Unpack it there")
    items: dict[str, list[Item]] = defaultdict(list)
    for item in read_veridicality(files[0]):
        items[item.sentence].append(item)
    judged = {
        sentence: mean(item.answer for item in answers)
        for sentence, answers in items.items()
        if mean(item.acceptability for item in answers) >= _ACCEPTABLE
    }
    with files[1].open(encoding="utf-8") as stream:
        return judged | dict(_raised(csv.DictReader(stream, delimiter="\t")))


def _raised(rows: Iterable[dict[str, str]]) -> Iterator[tuple[str, float]]:
    """`I don't think that it happened` doubts it as far as people moved the negation down."""
    for row in rows:
        share, is_natural = (
            float(row["negraising"]),
            float(row["acceptability"]) > _ACCEPTABLE_SHARE,
        )
        if row["frame"] in ("NP V that S", "NP V to VP[+eventive]") and is_natural and share > 0.6:
            yield row["sentence1"].rstrip("."), -share
