"""The recipe of the ready model `xx`. `training.recipe` runs it."""

from dataclasses import dataclass
from pathlib import Path

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.bio import TagSet
from srl_plugins.core.heads import with_trees_of
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.labelling.opening import open_pipeline
from srl_plugins.labelling.store import ready, teacher_scores
from srl_plugins.labelling.store.exported import read_exported
from srl_plugins.labelling.teaching import score, teach
from srl_plugins.languages import FOLDERS
from srl_plugins.training.trees.choosing import LONGEST, chosen
from srl_plugins.training.trees.foreign import english_labeller, label_trees
from srl_plugins.training.trees.teacher import role_numbers
from srl_plugins.workshop.recipes.recipe import Export, Fetch, Options, Recipe, Train

CONFIGS, WORK, DATA = Path("training_config/xx"), Path("runs/xx"), Path("data")
# As `xx.libsonnet` names it.
_ENCODER = "FacebookAI/xlm-roberta-base"
_WORDS_A_LANGUAGE = 44_000


def _trees(code: str) -> list[Sentence]:
    return list(read_corpus(DATA / "languages" / "train" / f"{code}.conllu"))


@dataclass(frozen=True)
class Teach:
    """Gives roles to each language's trees. The exported `network` has learnt only English."""

    network: Path
    folder: Path

    @property
    def result(self) -> Path:
        return self.folder / f"{ENGLISH_CODE}{teacher_scores.ENDING}"

    def run(self, options: Options) -> None:
        gold = read_corpus(DATA / "ewt/train.gold_conll")
        english = list(with_trees_of(gold, read_corpus(DATA / "trees/ewt/train.conllu"), True))
        frames = (frame for sentence in english for frame in sentence.propositions or ())
        tag_set = TagSet(sorted({span.role for frame in frames for span in frame.spans}))
        numbers = role_numbers(read_exported(ready.resolve(ready.ENGLISH)).assets)
        labeller = english_labeller(english, tag_set, numbers)
        network = open_pipeline(self.network).backend
        self.folder.mkdir(parents=True, exist_ok=True)
        for code in FOLDERS:
            sentences = list(chosen(_trees(code), _WORDS_A_LANGUAGE))
            advice = WORK / "network_scores" / code
            teach(network, list({one.words: one for one in sentences}.values()), advice)
            scored = label_trees(labeller, tag_set, code, sentences, advice)
            teacher_scores.write(self.result.with_stem(code), tag_set.tags, scored)
        large = open_pipeline(ready.resolve(ready.LARGE)).backend
        short = [sentence for sentence in _trees(ENGLISH_CODE) if len(sentence.words) <= LONGEST]
        teacher_scores.write(self.result, large.tag_set.tags, score(large, short))


_ENGLISH = Train(CONFIGS / "english.jsonnet", WORK / "english")
_TAUGHT = Train(CONFIGS / "taught.jsonnet", WORK / "taught")
_DEV = DATA / "ewt/dev.gold_conll"
RECIPE = Recipe(
    [
        *(Fetch(name, DATA / name) for name in ("ewt", "trees", "languages")),
        _ENGLISH,
        Export(_ENGLISH, WORK / "english_roles", None),
        Teach(WORK / "english_roles", WORK / "scores"),
        _TAUGHT,
        Export(_TAUGHT, WORK / ready.MULTILINGUAL, _DEV),
    ],
    _ENCODER,
    _TAUGHT.archive,
)
