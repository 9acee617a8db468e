"""What `srl data` can fetch. Each takes the folder to write, and any folder of sources."""

from collections.abc import Callable
from pathlib import Path

from srl_plugins.workshop.datasets.coreference import build_coreference
from srl_plugins.workshop.datasets.ewt.build import build
from srl_plugins.workshop.datasets.finnish import build_finnish
from srl_plugins.workshop.datasets.it_happened import build_factuality
from srl_plugins.workshop.datasets.languages.build import build_languages
from srl_plugins.workshop.datasets.more_data import build_examples, build_speeches
from srl_plugins.workshop.datasets.open_names import build_names
from srl_plugins.workshop.datasets.treebanks import build_treebanks

CORPORA: dict[str, Callable[[Path, Path | None], None]] = {
    "ewt": build,
    "examples": build_examples,
    "speeches": build_speeches,
    "finnish": build_finnish,
    "factuality": build_factuality,
    "trees": build_treebanks,
    "coreference": build_coreference,
    "names": build_names,
    "languages": build_languages,
}
