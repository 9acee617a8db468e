"""Write an archive as a folder that labels fast, with no torch and no AllenNLP.

`srl label`, `srl_plugins.load` and the spaCy component open the folder. It appears only once its
scores are seen to match the archive's. The archive of a factuality head gives a copy of the model
that it was trained over, with that head.
"""

import argparse
from pathlib import Path

from srl_plugins import compat


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("archive", metavar="ARCHIVE", type=Path, help="a model.tar.gz")
    add("folder", metavar="DIR", type=Path, help="no file in it is replaced")
    add("--precision", choices=["int8", "float32"], default="int8", help="by default, int8")
    add("--calibrate-on", metavar="DEV", type=Path, help="fit the confidences on this corpus")


def run(arguments: argparse.Namespace) -> None:
    compat.require_allennlp()
    from srl_plugins.workshop.export.export import export

    distance = export(
        arguments.archive, arguments.folder, arguments.precision, arguments.calibrate_on
    )
    print(
        f"Wrote {arguments.folder}. Its probabilities are within {distance:.2g} of the archive's."
    )
