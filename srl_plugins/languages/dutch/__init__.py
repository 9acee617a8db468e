"""Dutch. A model wrote these lists, and no speaker has checked them."""

from srl_plugins.languages.fact_words import Grammar
from srl_plugins.languages.listed import Listed, fact_words
from srl_plugins.languages.spelling import Spelling
from srl_plugins.languages.word_lists import groups, words


class Dutch(Listed):
    spelling = Spelling(
        abbreviations=words(
            "art bijv blz bv ca dhr dr drs enz ing ir jl mevr mr nr prof resp st vs zgn"
        ),
        openers=words("De Het Een Hij Zij Ze Dit Dat In Er"),
    )
    glosses = groups(
        "in: in te; on: op; to: naar aan tot; from: uit vanaf vanuit; of: van; with: met; for: "
        "voor om; about: over; after: na nadat; before: voordat; at: bij; under: onder; between: "
        "tussen; against: tegen; without: zonder; during: tijdens gedurende; because: omdat want "
        "wegens vanwege doordat; according: volgens; around: rond; despite: ondanks; since: sinds; "
        "within: binnen; by: door; through: via; that: dat; if: indien mits tenzij; when: toen "
        "wanneer; while: terwijl; although: hoewel; as: als zoals; whether: of; so: zodat dus; be: "
        "zijn worden; have: hebben; will: zullen; can: kunnen; must: moeten; may: mogen; not: "
        "niet; never: nooit; which: die welk; who: wie; what: wat; where: waar; how: hoe; why: "
        "waarom; he: hij; i: ik; you: je jij u; it: het; also: ook; but: maar echter toch; "
        "already: al; still: nog; only: alleen slechts; then: dan daarna; there: er daar"
    )
    fact_words = fact_words(
        reporting_links=words("zoals"),
        modals=groups(
            "future: zal zul zult zullen; obligation: moet moeten moest moesten hoeft hoef hoeven "
            "hoefde dient dienen; permission: mag mogen mocht mochten; ability: kan kun kunt "
            "kunnen kon konden"
        ),
        lifted_duties=words("hoeft hoef hoeven hoefde"),
        conditionals=words("zou zouden"),
        duties=words("verplicht gehouden verplichting verbindt"),
        rights=words("gerechtigd bevoegd recht toegestaan"),
        bans=words("verboden"),
        hearsay_modals=words("zou zouden schijnt schijnen"),
        perfect_auxiliaries=words("hebben zijn"),
        negators=words("niet nooit noch nimmer evenmin"),
        negative_starts=words("geen niemand niets niks nergens noch"),
        false_negatives=words(
            "niet_alleen niet_enkel niet_slechts niet_minder niet_lang geen_wonder"
        ),
        weak_negators=words("nauwelijks amper zelden"),
        negative_links=words("zonder in_plaats_van"),
        conditions=words("als indien mits tenzij wanneer zolang op_voorwaarde in_het_geval"),
        saying=words(
            "zeg* zei zeiden gezegd vertel* verklaar* verklar* beweer* bewer* meld* gemeld "
            "schrijf* schrijv* schreef schreven geschreven voeg* toegevoegd stelt stelde* gesteld "
            "bevestig* waarschuw* gewaarschuwd benadruk* kondig* aangekondigd antwoord* denk* "
            "dacht* geloof* gelov* vind* meen* aldus verwacht* suggereer* tweette"
        ),
        denying=words("ontken*"),
        asking=words("vraag* vrag* vroeg* gevraagd"),
        reporting_hedges=words(
            "vermoedelijk blijkbaar kennelijk zogenaamd schijnbaar vermeende verluidt"
        ),
        supposing_hedges=words(
            "misschien wellicht mogelijk waarschijnlijk hopelijk bijna eventueel"
        ),
        source_phrases=words("volgens aldus"),
        conjunctions=groups("and: en; or: of; nor: noch; but: maar doch"),
        complementizers=words("dat"),
        granting_links=words("omdat doordat aangezien hoewel want"),
        time_links=words("toen nadat terwijl sinds zoals"),
        question_links=words("of"),
        wants=words("zoek* zocht* zonder"),
        first_persons=words("ik we wij"),
        quantifiers=words("elk elke ieder iedere iedereen alle wie"),
        grammar=Grammar(
            relatives=words("die dat wat welke wie waarin waarbij waarop"),
            reflexives=words("zich"),
            dummies=words("het er"),
        ),
    )
