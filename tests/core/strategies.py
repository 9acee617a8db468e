"""Hypothesis strategies for spans and sentences, and the settings that keep them quick."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from srl_plugins.core.sentence import Proposition, Sentence, Span

quick = settings(
    max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)

ROLES = ("ARG0", "ARG1", "C-ARG1", "R-ARG0", "ARGM-TMP", "C-V")
words = st.sampled_from([":)", "(", "#", "*", "-", "0", "[", "{"]) | st.text(
    st.characters(categories=("L", "N", "P", "S")), min_size=1, max_size=5
)


@st.composite
def spans(draw, start, stop):
    """Spans in order and without overlap, within `range(start, stop)`."""
    drawn = []
    while start < stop:
        end = draw(st.integers(start, stop - 1))
        if role := draw(st.sampled_from((None, *ROLES))):
            drawn.append(Span(role, start, end))
        start = end + 1
    return tuple(drawn)


@st.composite
def phrases(draw, start, end):
    """The phrases of a tree over these words."""
    drawn = {(start, end)}
    if start < end:
        cut = draw(st.integers(start, end - 1))
        for part in ((start, cut), (cut + 1, end)):
            if draw(st.booleans()):
                drawn |= draw(phrases(*part))
    return frozenset(drawn)


@st.composite
def sentences(draw):
    """Labelled sentences, with a tree and parts of speech."""
    text = tuple(draw(st.lists(words, min_size=1, max_size=7)))
    predicates = sorted(draw(st.sets(st.integers(0, len(text) - 1), max_size=3)))
    propositions = tuple(
        Proposition(
            index,
            (*draw(spans(0, index)), Span("V", index, index), *draw(spans(index + 1, len(text)))),
            f"verb{index}.01",
        )
        for index in predicates
    )
    pos_tags = tuple("VBD" if index in predicates else "NN" for index in range(len(text)))
    return Sentence(text, propositions, True, draw(phrases(0, len(text) - 1)), pos_tags)


def bracket_column(labelled_spans, length):
    """Nested spans as the cells of a CoNLL column."""
    cells = ["*"] * length
    for label, start, end in sorted(labelled_spans, key=lambda span: span[2] - span[1]):
        cells[start] = f"({label}{cells[start]}"
        cells[end] += ")"
    return cells
