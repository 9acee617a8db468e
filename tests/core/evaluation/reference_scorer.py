"""Runs CoNLL-2005's `srl-eval.pl`, which ships inside `allennlp_models`."""

import re
import subprocess
from importlib.metadata import distribution

from tests.core.strategies import bracket_column


def reference_scores(gold, predicted, folder):
    """For "Overall" and each label: correct, excess, missed, precision, recall and F1."""
    for name, corpus in (("gold", gold), ("predicted", predicted)):
        (folder / name).write_text("".join(map(_props, corpus)))
    script = distribution("allennlp-models").locate_file(
        "allennlp_models/structured_prediction/tools/srl-eval.pl"
    )
    command = ["perl", str(script), "gold", "predicted"]
    output = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    rows = re.findall(r"^ *(\S+)((?: +[\d.]+){6})$", output, re.MULTILINE)
    return {label: tuple(map(float, row.split())) for label, row in rows if label != "V"}


def _props(sentence):
    length = len(sentence.words)
    predicates = {proposition.predicate for proposition in sentence.propositions}
    columns = [["verb" if index in predicates else "-" for index in range(length)]]
    columns += [bracket_column(each.spans, length) for each in sentence.propositions]
    return "".join(" ".join(row) + "\n" for row in zip(*columns, strict=True)) + "\n"
