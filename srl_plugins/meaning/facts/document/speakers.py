"""Finds, within one sentence, who speaks a quotation."""

from typing import NamedTuple

from srl_plugins.core.annotation import Annotation, Quote
from srl_plugins.core.dependencies import ROOT
from srl_plugins.core.entities import Mention
from srl_plugins.meaning.facts.reconcile.clauses import graph_of
from srl_plugins.meaning.facts.reconcile.graph import Clause, Graph
from srl_plugins.meaning.facts.reconcile.phrases import source_phrase
from srl_plugins.meaning.facts.reconcile.subjects import says_things, speaker_of
from srl_plugins.meaning.facts.wording import Wording


class Speaker(NamedTuple):
    text: str
    mention: Mention | None = None
    # A proper name; or, for a pronoun, the description that it refers to.
    name: str | None = None
    confidence: float | None = None

    def quoted(self, start: int, end: int) -> Quote:
        return Quote(start, end, self.text, self.name, self.confidence)


def speaker_of_quote(annotation: Annotation, start: int, end: int) -> Speaker | None:
    """The verb beside a quotation tells, whatever it is: `"It fell," sighed Al`."""
    if start <= 1 and end >= len(annotation.words) - 2:
        return None
    parse, clauses, _ = graph = graph_of(annotation)
    outside = [
        clause
        for clause in clauses.values()
        if parse.tags[clause.head] == "VERB" and not parse.quote_at(clause.head)
    ]
    head, lower = parse.head_of(start, end), parse.lower
    is_set_off = (
        lower[start - 2] in (",", ":") or lower[end] in (",", "!", "?") or lower[end + 2] == ","
    )

    def rank(clause: Clause) -> tuple[int, int]:
        holds = parse.parents[head] == clause.head and parse.kinds[head] in ("ccomp", "parataxis")
        hangs = parse.parents[clause.head] == head and parse.kinds[clause.head] == "parataxis"
        says = says_things(parse, clause.head) and (is_set_off or parse.is_under(head, clause.head))
        is_next = is_set_off and min(abs(clause.head - start), abs(clause.head - end)) <= 4
        return 2 * says + 2 * (holds or hangs) + is_next, -abs(clause.head - head)

    best = max(outside, key=rank, default=None)
    return _speaker(graph, best) if best and rank(best)[0] else None


def speaker_before(previous: Annotation, is_same_paragraph: bool) -> Speaker | None:
    """Returns who is still speaking when a quotation opens the next sentence. In a new paragraph it
    may be anyone, unless a colon announced it.
    """
    if not (previous.words and (is_same_paragraph or previous.words[-1] == ":")):
        return None
    if previous.quotes and previous.words[-1] != ":":
        quote = previous.quotes[-1]
        found = speaker_of_quote(previous, quote.start, quote.end)
        if found or not quote.speaker:
            return found
        return Speaker(quote.speaker, None, quote.name, quote.confidence)
    parse, clauses, _ = graph = graph_of(previous)
    root = clauses[parse.children[ROOT][0]]
    return _speaker(graph, root) if says_things(parse, root.head) else None


def _speaker(graph: Graph, clause: Clause) -> Speaker | None:
    parse, head, annotation = graph.parse, speaker_of(graph, clause), graph.parse.annotation
    # In `sighed Al`, the tree may take the speaker for an object.
    if head is None and clause.subject is None and parse.quote_at(clause.head - 2):
        head = parse.dependent(clause.head, "obj")
    if head is None or parse.quote_at(head) or parse.lower[head] in parse.known.first_persons:
        return None
    text = Wording(annotation.words, annotation.text)(source_phrase(parse, head))
    is_list = parse.dependent(head, "conj") is not None
    mentions = (mention for mention in annotation.mentions or () if mention.head == head)
    mention = None if is_list else next(mentions, None)
    if mention and (mention.proper or parse.tags[head] == "PRON"):
        return Speaker(text, mention, mention.name, mention.confidence)
    return Speaker(text, mention)
