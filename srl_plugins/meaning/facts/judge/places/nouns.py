"""The rules for a clause that hangs from a noun: `the rumour that Bo left`, `the man who left`."""

from srl_plugins.core.facts import DENIED
from srl_plugins.languages.fact_words import FAILS, GERUND, HOLDS, OPEN
from srl_plugins.meaning.facts.judge import signs
from srl_plugins.meaning.facts.judge.modality import FUTURE
from srl_plugins.meaning.facts.judge.places.around import is_conditional, lets_through, parent_of
from srl_plugins.meaning.facts.judge.scope import GRANTED, LIVE, Scope, Verdicts
from srl_plugins.meaning.facts.reconcile.graph import Clause
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.tree import INFINITIVE, PAST


def content_of_noun(seen: Verdicts, clause: Clause) -> Scope:
    noun = parent_of(seen, clause)
    found, scope = signs.of_content(seen.graph, noun), seen.words[noun]._replace(rests=False)
    # `thanks for coming`, and `a history of lying`.
    signatures = (seen.parse.known.implications.get((at, GERUND)) for at in seen.parse.lemmas(noun))
    if HOLDS * 2 in signatures and not (clause.is_finite or scope.is_open):
        found = found._replace(sign=GRANTED)
    is_aim = not clause.is_finite and seen.parse.has(clause.tensed, INFINITIVE)
    return scope.under(OPEN, (noun,)) if is_aim and found.sign != FAILS else scope.under(*found)


def aside(seen: Verdicts, clause: Clause) -> Scope | None:
    """`Al, who left,` is a statement of its own."""
    return None if seen.parse.known.grammar.sets_off_all_clauses else likely_aside(seen, clause)


def likely_aside(seen: Verdicts, clause: Clause) -> Scope | None:
    """Where a comma does not show an aside, the rules on what need not exist come first."""
    parse, head = seen.parse, clause.anchor.head
    is_aside = parse.is_set_off(head) or parse.lower[parse.opening(head) - 1] == "-"
    return of_aside(seen, parent_of(seen, clause)) if is_aside else None


def of_aside(seen: Verdicts, noun: int) -> Scope | None:
    """Returns the scope of an aside on a noun, if the noun is known to exist."""
    outer = seen.words[noun]
    # In `According to Al, a nurse,` it is the writer who says what Al is.
    if outer.source == noun and outer.stance in LIVE:
        return Scope()
    is_known = seen.parse.tags[noun] == "PROPN" or outer.stance in LIVE
    is_through = lets_through(seen, outer) and not is_conditional(seen, outer)
    return outer.granted() if is_known or is_through else None


def any_such_thing(seen: Verdicts, clause: Clause) -> Scope | None:
    """`anyone who leaves` need not exist."""
    parse, noun = seen.parse, parent_of(seen, clause)
    has_happened = clause.is_finite and parse.has(clause.tensed, PAST)
    has_happened = has_happened and not seen.words[noun].is_open
    for word in (noun, *parse.dependents(noun, "det")):
        is_any = parse.lower[word] in parse.known.quantifiers and not has_happened
        if is_any or parse.lower[word] in parse.known.negative_starts:
            return seen.words[noun].under(OPEN, (word,))
    return None


def singled_out(seen: Verdicts, clause: Clause) -> Scope | None:
    """`It was Al who left` says that Al left only as surely as it says that it was Al."""
    outer = seen.words[parent_of(seen, clause)]
    is_sure = outer.stance in LIVE and not outer.is_open
    is_predicate = clause.above is not None and clause.above.is_copular and clause.is_finite
    return thing_in_doubt(seen, clause) if is_predicate and not is_sure else None


def thing_that_is_wanted(seen: Verdicts, clause: Clause) -> Scope | None:
    """In `needs a nurse who drives` and `without a plan that works`, there need be none."""
    parse, noun = seen.parse, parent_of(seen, clause)
    if parse.kinds[noun] not in ("obj", "obl", "nmod") or _is_known(parse, noun):
        return None
    above, link = parse.parents[noun], parse.lower[parse.opening(noun)]
    keys = (key for lemma in parse.lemmas(above) for key in (lemma, f"{lemma} {link}", link))
    is_wanted = above < noun and not parse.known.wants.isdisjoint(keys)
    return seen.words[noun].under(OPEN, (above,)) if is_wanted else None


def _is_known(parse: Parse, noun: int) -> bool:
    """Whether a noun names a particular thing: `Al`, `the key`, `what Al gave you`."""
    marks, known = ("Definite=Def", "PronType=Dem", "Poss=Yes"), parse.known
    if parse.tags[noun] == "PROPN" or parse.lower[noun] in known.free_relatives - known.quantifiers:
        return True
    return any(
        parse.has(at, mark) for at in parse.dependents(noun, "det", "nmod") for mark in marks
    )


def thing_that_exists(seen: Verdicts, clause: Clause) -> Scope | None:
    """`will meet people who lost their homes` says that some did. `met no one who` does not."""
    parse, noun = seen.parse, parent_of(seen, clause)
    outer, holder = seen.words[noun], seen.graph.owners[noun]
    has_happened = clause.is_finite and clause.modal is None and parse.has(clause.verb, PAST)
    is_foretold = holder and not holder.negators and seen.of[holder].modality == FUTURE
    is_real = not outer.is_open or (has_happened and is_foretold and not clause.is_passive)
    return outer._replace(is_open=False) if outer.stance in LIVE and is_real else None


def known_thing(seen: Verdicts, clause: Clause) -> Scope | None:
    """`Return the key that Al gave you` takes for granted that he did."""
    parse, noun = seen.parse, parent_of(seen, clause)
    outer, is_past = seen.words[noun], parse.has(clause.tensed, PAST) and clause.is_finite
    if (
        not _is_known(parse, noun)
        or clause.modal is not None
        or parse.has(clause.tensed, INFINITIVE)
    ):
        return None
    is_through = lets_through(seen, outer) and (is_past or not outer.rests)
    return outer.granted() if is_through or (is_past and outer.stance in LIVE) else None


def thing_in_doubt(seen: Verdicts, clause: Clause) -> Scope:
    noun = parent_of(seen, clause)
    holder = seen.graph.owners[noun]
    cue = (
        (*holder.negators, holder.verb if holder.modal is None else holder.modal) if holder else ()
    )
    return seen.words[noun].under(OPEN, cue[:1])


def attribute(seen: Verdicts, clause: Clause) -> Scope | None:
    """`the ruling party` is taken for granted, and `the alleged theft` is not."""
    outer = seen.words[parent_of(seen, clause)]
    is_hedge = seen.parse.lower[clause.anchor.head] in seen.parse.known.hedges
    return None if outer.stance == DENIED or is_hedge else outer.granted()
