"""What the word above a clause implies for it, by the lists of `languages.fact_words`."""

from collections.abc import Iterable

from srl_plugins.core.facts import REPORTED
from srl_plugins.languages import fact_words as links
from srl_plugins.languages.fact_words import DENIES, FAILS, HOLDS, OPEN, SAYS
from srl_plugins.meaning.facts.judge.scope import GRANTED, Scope, Sign
from srl_plugins.meaning.facts.reconcile.graph import Clause, Graph
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.subjects import speaker_of
from srl_plugins.meaning.facts.reconcile.tree import INFINITIVE

_FACTIVE = HOLDS * 2


def signature_of(parse: Parse, clause: Clause, governor: Clause) -> str | None:
    """Returns two signs: for when the governor holds, and when not. None if it is not listed."""
    known, is_done_to = parse.known, governor.is_passive or governor.is_copular
    is_done_to = is_done_to or parse.tags[governor.head] == "ADJ"
    link = parse.lower[clause.link[-1]] if clause.link else ""
    is_infinitive = parse.has(clause.tensed, INFINITIVE)
    if clause.is_finite:
        subject = governor.subject
        is_fact = subject is not None and (
            parse.tags[subject] == "PRON" and parse.lower[subject] not in known.persons
        )
        if is_fact and parse.is_one_of(governor.head, known.entailing):
            return HOLDS + OPEN
        names = [links.PASSIVE_THAT, links.THAT] if is_done_to else [links.THAT]
    elif not link and is_infinitive:
        names = [links.OBJECT_TO]
    elif not link and parse.tags[clause.verb] not in ("VERB", "AUX"):
        names = [links.GERUND, links.OBJECT_TO, links.TO]
    elif link != known.infinitive_marker or not is_infinitive:
        names = [links.GERUND]
    elif is_done_to:
        names = [links.PASSIVE_TO]
    else:
        names = [links.TO if governor.object is None else links.OBJECT_TO]
    for name in names:
        for lemma in parse.lemmas(governor.head):
            for key in (f"{lemma} {link}", lemma):
                if signature := known.implications.get((key, name)):
                    return signature
    is_noun = parse.tags[governor.head] == "NOUN" and clause.is_finite
    return parse.look_up(governor.head, known.content_nouns) if is_noun else None


def governed(graph: Graph, signature: str | None, governor: Clause) -> Sign:
    """Returns what a clause gets from a governor of this signature, as that is worded."""
    parse = graph.parse
    cue = tuple(sorted({*(governor.negators + governor.weakeners)[:1], governor.head}))
    # `wrongly said that`
    for word in parse.dependents(governor.head, "advmod"):
        if parse.known.verdicts.get(parse.lower[word]) == FAILS:
            return Sign(OPEN if governor.negators else DENIES, tuple(sorted({word, governor.head})))
    if signature == _FACTIVE:
        return Sign(GRANTED, cue)
    sign = signature[len(governor.negators) % 2] if signature and not governor.weakeners else OPEN
    source = speaker_of(graph, governor) if sign in SAYS + DENIES else None
    # `Nobody expected that` names no one who denies it.
    if source is not None and parse.opening(source) in governor.negators:
        return Sign(OPEN, cue)
    # `It is certain that` has no speaker but the writer.
    sign = HOLDS if sign == SAYS and source is None and governor.is_copular else sign
    return Sign(sign, cue, _unless_writer(parse, source))


def saying(graph: Graph, reporter: Clause) -> Sign:
    """Returns what a clause gets from a verb that is known to report it, such as `sighed`."""
    table = graph.parse.known.implications
    found = (table.get((lemma, links.THAT), "") for lemma in graph.parse.lemmas(reporter.head))
    signature = next((signs for signs in found if signs[:1] in (SAYS, DENIES)), SAYS + OPEN)
    return governed(graph, signature, reporter)


def of_content(graph: Graph, noun: int) -> Sign:
    """Returns what a clause gets from a noun whose content it is, as in `the claim that`."""
    parse, known = graph.parse, graph.parse.known
    holder = graph.clauses.get(noun) or graph.clauses.get(parse.parents[noun])
    signature = parse.look_up(noun, known.content_nouns) or OPEN * 2
    sign = signature[0]
    # `no doubt` negates no verb, but it does negate its noun.
    negators = [
        at for at in parse.dependents(noun, "det") if parse.lower[at] in known.negative_starts
    ]
    if negators or (holder and holder.head == noun and holder.negators):
        return Sign(signature[1] if negators else OPEN, (*negators, noun))
    for word in parse.dependents(noun, "amod"):
        if parse.look_up(word, known.verdicts) == FAILS:
            return Sign(FAILS, (word, noun))
    if holder and holder.head != noun and (verdict := parse.look_up(holder.head, known.verdicts)):
        if holder.negators or holder.modal is not None or sign in FAILS + DENIES:
            return Sign(OPEN, (noun,))
        source = speaker_of(graph, holder) if verdict == DENIES else None
        return Sign(verdict, (holder.head,), _unless_writer(parse, source))
    owners = (word for word in parse.children[noun] if parse.relations[word] == "nmod:poss")
    source = _unless_writer(parse, next(owners, None))
    return Sign(GRANTED if sign == HOLDS else sign, (noun,), source)


def hedged(parse: Parse, words: Iterable[int], scope: Scope) -> Scope | None:
    """Returns the scope under the first of the words that hedges, as `allegedly` does."""
    for word in words:
        if stance := parse.known.hedges.get(parse.lower[word]):
            return scope.under(SAYS if stance == REPORTED else OPEN, (word,))
    return None


def _unless_writer(parse: Parse, source: int | None) -> int | None:
    """`I` is the writer, or whoever is quoted."""
    is_writer = source is not None and parse.lower[source] in parse.known.first_persons
    return None if is_writer else source
