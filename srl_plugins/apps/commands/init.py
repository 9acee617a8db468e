"""Write the training configs, the sample corpus and a test of a tiny model into a folder."""

import argparse
from pathlib import Path

import srl_plugins
from srl_plugins.core.errors import InputError

# Where each of our folders goes.
_FOLDERS = {"training_config": "training_config", "sample": "sample", "starter": "."}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="no file in it is replaced")


def run(arguments: argparse.Namespace) -> None:
    package = Path(srl_plugins.__file__).parent
    # A wheel carries its own copy; an editable install has the checkout's.
    source = package / "bundled" if (package / "bundled").is_dir() else package.parent
    files = {
        arguments.folder / place / file.relative_to(source / name): file.read_bytes()
        for name, place in _FOLDERS.items()
        for file in sorted((source / name).rglob("*"))
        if file.is_file() and "__pycache__" not in file.parts
    }
    for target, content in files.items():
        if target.exists() and target.read_bytes() != content:
            raise InputError(f"{target} is there already, with other content. Nothing was written")
    plugins = arguments.folder / ".allennlp_plugins"
    if not plugins.exists():
        files[plugins] = b"srl_plugins.plugin\n"
    for target, content in files.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    print(f"Ready. In {arguments.folder}, run:")
    print("  allennlp train training_config/joint_ssl.jsonnet -s runs/demo")
    print("  pytest tests/test_srl_model.py")
