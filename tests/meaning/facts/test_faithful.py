"""Facts that say what the sentence says. Each case that once failed stands with its neighbours."""

import unicodedata
from dataclasses import replace

import pytest

from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.saved import from_record
from tests.frozen import label


def triples(text, language="en"):
    return [(fact.subject, fact.relation, fact.object) for fact in label(text, language).facts]


def shown(fact):
    return " ".join([fact.subject, fact.relation, fact.object or "", *fact.modifiers]).split()


@pytest.mark.parametrize(
    ("text", "inner", "stance"),
    [
        ("What history tells us is that prices fall.", ("prices", "fall"), "reported"),
        ("What is certain is that the dam will hold.", ("the dam", "will hold"), "asserted"),
        ("What we learned at the meeting is that costs rose.", ("costs", "rose"), "asserted"),
        ("What is clear is that the plan failed.", ("the plan", "failed"), "asserted"),
        ("The trouble is that I think that Bo left.", ("I", "think"), "asserted"),
        ("The problem is that the roof leaks.", ("the roof", "leaks"), "asserted"),
        ("The claim is that the mayor lied.", ("the mayor", "lied"), "reported"),
        ("What worries me is that the bank lied.", ("the bank", "lied"), "asserted"),
        ("What the audit found was that costs had doubled.", ("costs", "had doubled"), "reported"),
        ("The hope is that the rain stops.", ("the rain", "stops"), "supposed"),
    ],
)
def test_a_clause_after_a_copula_is_a_fact_of_its_own(text, inner, stance):
    facts = label(text).facts
    assert [fact.stance for fact in facts if (fact.subject, fact.relation) == inner] == [stance]
    assert not any(fact.subject == "What" or "that" in fact.relation.split() for fact in facts)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Cycling is not just good for you.", "just"),
        ("The plan is not merely late but wrong.", "merely"),
        ("We have not just copied the design.", "just"),
        ("The fee isn't just a tax.", "just"),
        ("The shop sells not only bread but also milk.", "only"),
        ("Not only did the firm lie, it stole.", "only"),
    ],
)
def test_not_just_never_becomes_just(text, word):
    facts = label(text).facts
    assert facts and not any(fact.negated for fact in facts)
    for words in map(" ".join, map(shown, facts)):
        assert (word in words) == (f"not {word}" in words or f"n't {word}" in words)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "Net profits rose 12% from a year ago to reach $40m, ahead of forecasts of $38m.",
            ("Net profits", "rose", "12%"),
        ),
        ("Hale to star in new play", ("Hale", "to star in", "new play")),
        ("Council to close two schools", ("Council", "to close", "two schools")),
        (
            "The heap of broken, discarded phones has reached 90 million.",
            ("The heap of broken, discarded phones", "has reached", "90 million"),
        ),
        (
            "The low wages in Moldova, which is one of the poorest countries in Europe, keep "
            "prices down.",
            ("Moldova", "is", "one of the poorest countries in Europe"),
        ),
        ("The mayor denied taking the money.", ("The mayor", "denied taking", "the money")),
        ("Norvex has agreed to merge with Talco.", ("Norvex", "has agreed to merge with", "Talco")),
        ("The bank acted to curb inflation.", ("The bank", "acted to curb", "inflation")),
        ("The council plans to sell the park.", ("The council", "plans to sell", "the park")),
        ("The firm was paying him just before it went bankrupt.", ("it", "went", "bankrupt")),
        ("Ann lived there until the mill closed.", ("the mill", "closed", None)),
        ("Return the key that Al gave you.", ("Al", "gave", "the key")),
        ("If you leave, return the key that Al gave you.", ("Al", "gave", "the key")),
    ],
)
def test_a_plain_statement_is_asserted_in_whole_phrases(text, wanted):
    facts = dict(zip(triples(text), label(text).facts, strict=True))
    assert (facts[wanted].stance, facts[wanted].negated) == ("asserted", False)


def test_a_free_relative_is_a_whole_subject():
    subject, inner = label("What buyers do with the vans shows that people want cheap fuel.").facts
    assert (subject.subject, subject.relation) == ("What buyers do with the vans", "shows")
    assert (inner.subject, inner.attributed_to) == ("people", None)


@pytest.mark.parametrize(
    ("text", "verb", "stance"),
    [
        ("Ann was the first woman to win the race.", "was", "asserted"),
        ("The film explores how the firm sold the mine.", "sold", "asserted"),
        ("Ann will meet people who lost their homes.", "lost", "asserted"),
        ("Ann did not meet people who lost their homes.", "lost", "supposed"),
        ("While some rows can be settled, this one cannot.", "settled", "asserted"),
        ("While you wait, chop the onions.", "wait", "supposed"),
        ("The vase fell, but who pushed it?", "fell", "asserted"),
        ("The vase fell, didn't it?", "fell", "asked"),
        ('"If it rains, we stay," Ann said.', "said", "asserted"),
    ],
)
def test_what_is_taken_for_granted_is_asserted(fact, text, verb, stance):
    assert fact(text, verb).stance == stance


@pytest.mark.parametrize(
    ("text", "verb", "source"),
    [
        ("Ann plans to visit Rome on Sunday, according to an aide.", "visit", "an aide"),
        ("Bo is the third man hurt at the mine, according to the union.", "is", "the union"),
        ("The tools that his firm has, he added, are old.", "are", "he"),
        ("Ann Lee said that she thinks the video should be released.", "released", "Ann Lee"),
        ("''The mill is shut,'' Bo said. ''The men went home.''", "went", "Bo"),
    ],
)
def test_a_source_reaches_its_whole_statement(fact, text, verb, source):
    assert (fact(text, verb).stance, fact(text, verb).attributed_to) == ("reported", source)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Ann spent most of her life in Oslo.", ("Ann", "spent", "most of her life")),
        (
            "The club is well-known for its parties.",
            ("The club", "is well-known for", "its parties"),
        ),
        ("Built in 1920, the ship is a museum.", ("the ship", "is", "a museum")),
        ("Bo became impressed by the plan.", ("Bo", "became impressed by", "the plan")),
        ("Ann was shocked by what Bo saw.", ("Ann", "was shocked by", "what Bo saw")),
        ("Ann Lee, a nurse who lives in Oslo, won.", ("Ann Lee", "lives in", "Oslo")),
        ("Ian Cole, one of the lawyers, resigned.", ("Ian Cole", "is", "one of the lawyers")),
        ("Bo was too weak to lift the box.", ("Bo", "was too weak to lift", "the box")),
    ],
)
def test_a_part_is_a_whole_phrase(text, wanted):
    assert wanted in triples(text)


@pytest.mark.parametrize(
    ("text", "absent"),
    [
        ("Bo is careful when it comes to tax.", "it comes"),
        ("About 500 targets were hit in Syria and Iraq.", "targets were hit in Iraq"),
        ("Ann set the hours, which we expect will be long.", "we expect"),
        ("Child actor and entrepreneur Bo Lee ran.", "Child entrepreneur"),
        ("Thank you for the flowers.", "Thank"),
        ("Walking is more useful than driving a car.", "Walking driving"),
        ("Ann hired Bo Lee, who built Kent Hall, the home of her aunt.", "Bo Lee is"),
    ],
)
def test_no_fact_is_made_up(text, absent):
    assert not any(absent in " ".join(filter(None, triple)) for triple in triples(text))


def test_what_was_kept_from_happening_is_not_asserted(fact):
    assert fact("Police caught him before he reached the border.", "reached").stance == "supposed"


@pytest.mark.parametrize(
    ("text", "verb", "names"),
    [
        ("Coach Ben Ito and striker Leo Marr left the club.", "left", ["Ito", "Marr"]),
        ("Director Ann Lee and actor Tom Reed won prizes.", "won", ["Lee", "Reed"]),
        ("Shadow transport secretary Paul Hale said the plan was late.", "said", ["Hale"]),
    ],
)
def test_a_title_is_no_subject_of_its_own(text, verb, names):
    subjects = [subject for subject, relation, _ in triples(text) if relation == verb]
    assert [subject.split()[-1] for subject in subjects] == names


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ('"We won the case!" Maria Lopez told reporters.', "Maria Lopez"),
        ('"Where did you hide the key?" Helen asked.', "Helen"),
        ("“The dam has burst!” Mr Reed shouted.", "Mr Reed"),
    ],
)
def test_a_cry_or_a_question_is_one_sentence_with_its_speaker(text, speaker):
    result = label(text)
    assert len(result.sentences) == 1 and result.facts[0].attributed_to == speaker


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Ann Lee did not sue Acme Corp. Bo Diaz sold the shares.", 2),
        ("We bought Tarn Ltd. Profits rose.", 2),
        ("We met Acme Corp. Chairman Bo Diaz there.", 1),
        ("Ann sued Acme Corp. Tuesday over the leak.", 1),
        ('"We won!" Maria Lopez left the court.', 2),
        ('"Who won?" Helen said that nobody had.', 2),
    ],
)
def test_where_a_sentence_ends(text, count):
    assert len(split_document(text).sentences) == count


@pytest.mark.parametrize(
    ("text", "negated"), [("No 2 people agree.", True), ("No 10 denied the story.", False)]
)
def test_no_before_a_number(text, negated):
    assert [fact.negated for fact in label(text).facts] == [negated]


@pytest.mark.parametrize(
    ("text", "modality"),
    [
        ("The deal should close next month.", "possibility"),
        ("Prices should fall soon.", "possibility"),
        ("Drivers should wear a belt.", "obligation"),
    ],
)
def test_should_may_only_foretell(text, modality):
    assert [(fact.modality, fact.norm) for fact in label(text).facts] == [(modality, None)]


def test_a_message_that_a_mail_quotes_is_its_senders():
    document = split_document("Ann sold the van.")
    sources = tuple(replace(source, quoted_from="Bo Lee") for source in document.sources)
    (fact,) = label(replace(document, sources=sources)).facts
    assert (fact.stance, fact.attributed_to) == ("reported", "Bo Lee")


@pytest.mark.parametrize(
    ("language", "text", "source"),
    [
        ("de", "Der Minister soll Geld angenommen haben.", None),
        ("de", "Der Polizei zufolge floh der Fahrer.", "Der Polizei"),
        ("de", "Nach Angaben der Polizei floh der Fahrer.", "der Polizei"),
        ("de", "Laut Präsident Karl Weber floh der Fahrer.", "Präsident Karl Weber"),
        ("cs", "Ministr prý přijal peníze.", None),
        ("es", "El ministro habría aceptado dinero.", None),
        ("fi", "Poliisin mukaan kuljettaja pakeni.", "Poliisin"),
        ("fr", "Le ministre aurait accepté de l'argent.", None),
        ("id", "Menurut polisi, sopir itu kabur.", "polisi"),
        ("it", "Il ministro avrebbe accettato denaro.", None),
        ("nl", "De minister zou geld hebben aangenomen.", None),
        ("pl", "Minister miał przyjąć pieniądze.", None),
        ("pt", "O ministro teria aceitado dinheiro.", None),
        ("ru", "По словам полиции, водитель сбежал.", "полиции"),
        ("vi", "Theo cảnh sát, tài xế đã bỏ chạy.", "cảnh sát"),
    ],
)
def test_hearsay_is_reported_in_each_language(language, text, source):
    found = [(fact.stance, fact.attributed_to, fact.norm) for fact in label(text, language).facts]
    assert found == [("reported", source, None)]


@pytest.mark.parametrize(
    ("language", "text", "norm", "party"),
    [
        ("de", "Der Käufer ist verpflichtet, den Preis zu zahlen.", "duty", "Der Käufer"),
        ("de", "Der Käufer verpflichtet sich, den Preis zu zahlen.", "duty", "Der Käufer"),
        ("de", "Der Mieter ist berechtigt, den Garten zu nutzen.", "right", "Der Mieter"),
        ("de", "Der Mieter darf Katzen halten, aber nicht Hunde.", "right", "Der Mieter"),
        ("nl", "De huurder mag katten houden, maar geen honden.", "right", "De huurder"),
        ("nl", "De koper is verplicht de prijs te betalen.", "duty", "De koper"),
        ("fr", "Le vendeur est tenu de livrer la voiture.", "duty", "Le vendeur"),
        ("es", "El comprador está obligado a pagar el precio.", "duty", "El comprador"),
        ("it", "Il venditore è tenuto a consegnare la merce.", "duty", "Il venditore"),
        ("pt", "O comprador tem o direito de devolver o carro.", "right", "O comprador"),
        ("pl", "Kupujący jest zobowiązany zapłacić cenę.", "duty", "Kupujący"),
        ("ru", "Покупатель обязан оплатить товар.", "duty", "Покупатель"),
    ],
)
def test_a_norm_in_another_language(language, text, norm, party):
    found = [(fact.norm, fact.party, fact.negated) for fact in label(text, language).facts]
    assert found == [(norm, party, False)]


@pytest.mark.parametrize(
    ("language", "text", "subject"),
    [
        ("pt", unicodedata.normalize("NFD", "Ana não vendeu o carro."), "Ana"),
        ("fr", "Marie n’a pas vendu la voiture.", "Marie"),
        ("nl", "DE BANK DEKT HET VERLIES VAN DE KAART NIET.", "DE BANK"),
        ("ru", "Он не врач.", "Он"),
        ("ru", "Это не правда.", "Это"),
        ("id", "Dia bukan dokter.", "Dia"),
    ],
)
def test_a_negation_holds_however_it_is_written(language, text, subject):
    (fact,) = label(text, language).facts
    assert (fact.subject, fact.negated, fact.modifiers) == (subject, True, ())


def test_a_fact_with_no_verb_is_read_from_saved_lines_too():
    result = label("Он не врач.", "ru")
    assert from_record(result.to_records()[0]).facts == result.facts != ()


def test_a_clause_that_says_which_thing_is_meant_is_kept_in_german():
    facts = label("Mieter, die Hunde halten, zahlen eine Gebühr.", "de").facts
    (fact,) = (fact for fact in facts if fact.relation == "zahlen")
    assert "Hunde" in " ".join(shown(fact))


def test_a_french_quotation_ends_at_its_spaced_mark():
    facts = label("« Le pont est fermé », a déclaré le maire.", "fr").facts
    assert [fact.stance for fact in facts] == ["reported", "asserted"]


@pytest.mark.parametrize(
    ("language", "text", "verb"),
    [
        ("en", "If you don't want to hear from us, tell Bo.", "hear"),
        ("en", "Ann asked whether Bo did not plan to sell the van.", "sell"),
        ("cs", "Nechci prodat auto.", "prodat"),
    ],
)
def test_a_chain_of_verbs_keeps_its_negation_whatever_its_stance(language, text, verb):
    facts = label(text, language).facts
    assert [fact.negated for fact in facts if verb in fact.relation] == [True]
