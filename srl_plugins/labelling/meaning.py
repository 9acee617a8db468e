"""The last step of labelling: each frame's negation, modality, parent and factuality."""

from collections.abc import Sequence
from dataclasses import replace

from srl_plugins.core.results import Result, changed
from srl_plugins.facts.clauses import Text
from srl_plugins.facts.factuality import bounded, queries_of
from srl_plugins.facts.lead_ins import find_joint
from srl_plugins.facts.reading import Completion, SentenceReading, understand, with_meaning
from srl_plugins.facts.wording import Wording
from srl_plugins.labelling.backend import Judge
from srl_plugins.languages import Language


def with_meanings(
    results: Sequence[Result], language: Language, judge: Judge | None
) -> list[Result]:
    """For one batch. With no `judge` there is no factuality, and no tree to find lists by."""
    texts = [Text(result.words, language.fact_words) for result in results]
    found = [understand(text, result.frames) for text, result in zip(texts, results, strict=True)]
    if judge:
        queries = [queries_of(text, clauses) for text, clauses in zip(texts, found, strict=True)]
        scores = iter(judge.factuality(queries))
    understood = []
    for at, (result, text, clauses) in enumerate(zip(results, texts, found, strict=True)):
        syntax = judge.syntax[at] if judge else None
        values = [bounded(next(scores), query) for query in queries[at]] if judge else []
        frames = {
            clause.index: with_meaning(text, syntax, clause, values[row] if judge else None)
            for row, clause in enumerate(clauses)
        }
        ordered = tuple([frames[frame.index] for frame in result.frames])
        reading = SentenceReading(language.code, ordered, syntax)
        understood.append(changed(result, frames=ordered, reading=reading))
    return understood


def completed_words(item: Result, language: Language) -> Completion | None:
    """A list's item as one sentence with its lead-in, still to be labelled."""
    lead_in = item.source.lead_in
    if not (lead_in and item.words and isinstance(item._reading, SentenceReading)):
        return None
    opening = [lead_in[start:end] for start, end in language.word_offsets(lead_in)]
    joint = find_joint(opening, item.words, item._reading.frames, language.fact_words)
    if joint is None:
        return None
    kept, skipped = joint
    rest = list(item.words)
    if rest[skipped].istitle() and any(frame.index == skipped for frame in item._reading.frames):
        rest[skipped] = rest[skipped].lower()
    ending = Wording(item.words, item.text)(range(skipped, len(rest)))
    text = f"{Wording(opening, lead_in)(range(kept))} {rest[skipped]}{ending[len(rest[skipped]) :]}"
    return Completion(Result((*opening[:kept], *rest[skipped:]), (), text), kept - skipped, kept)


def with_completion(item: Result, completion: Completion) -> Result:
    """The item's frames keep their roles, and mean what they do in the whole sentence."""
    whole = {frame.index - completion.shift: frame for frame in completion.result.frames}
    frames = tuple(
        changed(frame, negated=same.negated, modality=same.modality, factuality=same.factuality)
        if (same := whole.get(frame.index))
        else frame
        for frame in item.frames
    )
    assert isinstance(item._reading, SentenceReading)
    return changed(item, frames=frames, reading=replace(item._reading, completion=completion))
