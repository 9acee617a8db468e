"""Ways to build `TagScores`: drawn by Hypothesis, or from given tags."""

from collections.abc import Sequence

import torch
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from srl_plugins.core.bio import TagSet, to_spans
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.modules.tag_scores import TagScores

quick = settings(
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)

# Few roles each, so that every path can be listed; between them, each kind in both spellings.
ROLE_SETS = (
    ("ARG0", "ARG1", "V"),
    ("A0", "AM-TMP", "A1"),
    ("ARG1", "C-ARG1", "R-ARG1"),
    ("R-A2", "A2", "C-V"),
    ("C-ARGM-LOC", "ARGM-LOC", "ARGA"),
    ("C-A0", "R-A1", "A5"),
    ("V", "C-V"),
    ("ARG0",),
)
FRAMES = {"fall.01": {"1": "thing falling"}, "fall.02": {"0": "agent", "2": "goal"}, "be.03": {}}
ROLESETS = (*FRAMES, "unknown.01", None)


@st.composite
def sentences(draw, tag_set: TagSet, max_words: int, max_propositions: int) -> Sentence:
    length = draw(st.sampled_from(range(max_words, 0, -1)))
    tags = st.lists(st.sampled_from(tag_set.tags), min_size=length, max_size=length)
    proposition = st.builds(
        Proposition, st.integers(0, length - 1), tags.map(to_spans), st.sampled_from(ROLESETS)
    )
    extents = [(start, end) for end in range(length) for start in range(end + 1)]
    return Sentence(
        words=("word",) * length,
        propositions=tuple(draw(st.lists(proposition, min_size=1, max_size=max_propositions))),
        labelled=True,
        parse_spans=draw(st.frozensets(st.sampled_from(extents)) | st.none()),
    )


@st.composite
def tag_scores(
    draw,
    max_words: int = 4,
    max_propositions: int = 2,
    transitions: st.SearchStrategy[bool] | None = None,
    role_sets: Sequence[Sequence[str]] = ROLE_SETS,
) -> TagScores:
    """A padded batch with noise in the padding. By default, some have transitions."""
    tag_set = TagSet(draw(st.sampled_from(role_sets)))
    batch = draw(st.lists(sentences(tag_set, max_words, max_propositions), min_size=1, max_size=3))
    rows = sum(len(sentence.propositions) for sentence in batch)
    width = max(len(sentence.words) for sentence in batch)
    if draw(st.booleans()):
        batch.insert(0, Sentence(("nothing",), (), labelled=True))

    generator = torch.Generator().manual_seed(draw(st.integers(0, 2**32)))
    logits = torch.randn(rows, width, len(tag_set), generator=generator)
    # A row leans to the same tags at every word, so that roles repeat and spans run on.
    logits += torch.randn(rows, 1, len(tag_set), generator=generator)
    logits *= draw(st.sampled_from([1.0, 2.0]))
    scores = TagScores(logits.log_softmax(2).requires_grad_(), batch, tag_set, frames=FRAMES)
    if draw(st.booleans() if transitions is None else transitions):
        shape = (len(tag_set), len(tag_set))
        scores.transitions = torch.randn(shape, generator=generator).requires_grad_()
    return scores


def leaning_to(
    *taggings: str, margin: float = 8.0, parse_spans=None, roleset: str | None = None
) -> TagScores:
    """One sentence, with a row for each tagging. The given tag's logit leads by `margin`."""
    rows = [tagging.split() for tagging in taggings]
    tag_set = TagSet(sorted({tag[2:] for row in rows for tag in row if tag != "O"}))
    paths = torch.tensor([[tag_set.index[tag] for tag in row] for row in rows])
    logits = margin * torch.nn.functional.one_hot(paths, len(tag_set)).float()
    sentence = Sentence(
        words=("word",) * len(rows[0]),
        propositions=tuple(Proposition(0, to_spans(row), roleset) for row in rows),
        labelled=True,
        parse_spans=None if parse_spans is None else frozenset(parse_spans),
    )
    return TagScores(logits.log_softmax(2).requires_grad_(), [sentence], tag_set, frames=FRAMES)
