"""Portuguese. A model wrote these lists, and no speaker has checked them."""

from srl_plugins.languages.fact_words import Grammar
from srl_plugins.languages.listed import Listed, fact_words
from srl_plugins.languages.spelling import Spelling
from srl_plugins.languages.word_lists import groups, words


class Portuguese(Listed):
    spelling = Spelling(
        abbreviations=words(
            "art av cap cf dr dra eng ex exa exmo gen ltda n nº p pág prof profa séc sr sra srs "
            "srta sta sto vol"
        ),
        openers=words("O A Os As Um Uma Ele Ela Eles Em No Na Mas"),
    )
    glosses = groups(
        "in: em; about: sobre; to: a; of: de; with: com; for: para; after: após depois; before: "
        "antes; under: sob; between: entre; against: contra; without: sem; during: durante; "
        "because: porque pois devido; according: segundo conforme; despite: apesar; since: desde; "
        "until: até; by: por; through: através; that: que; if: se caso; when: quando; while: "
        "enquanto; although: embora; as: como; so: portanto assim; be: ser estar; have: ter haver; "
        "will: ir; can: poder; must: dever; not: não; never: nunca jamais; which: qual cujo; who: "
        "quem; where: onde; he: ele; i: eu; you: você tu; it: isso isto; also: também; but: mas "
        "porém contudo; already: já; still: ainda; only: só apenas; then: então"
    )
    fact_words = fact_words(
        advising_modals=words("precisa preciso precisamos precisam"),
        reporting_links=words("como conforme"),
        modals=groups(
            "future: vou vai vamos vão irá irão irei iremos; obligation: deve devo devemos devem "
            "devia deviam deverá deverão deveria deveriam precisa preciso precisamos precisam; "
            "ability: pode posso podemos podem podia podiam pôde puderam poderá poderão possa "
            "possam poder; possibility: poderia poderiam"
        ),
        lifted_duties=words("precisa preciso precisamos precisam"),
        duties=words("obrigad* obriga obrigam obrigação compromete comprometem"),
        rights=words("direito autorizad* permitido"),
        bans=words("proibid* vedad*"),
        hearsay_modals=words("teria teriam terá terão"),
        perfect_auxiliaries=words("teria teriam terá terão"),
        negators=words("não nunca jamais nem tampouco"),
        negative_starts=words("ninguém nenhum nenhuma nada nem"),
        false_negatives=words("não_só não_apenas não_somente não_obstante nada_menos sem_dúvida"),
        weak_negators=words("raramente dificilmente mal"),
        negative_links=words("sem em_vez ao_invés"),
        conditions=words(
            "se caso desde_que a_menos contanto mesmo_que mesmo_se salvo_se a_não_ser"
        ),
        saying=words(
            "diz* disse* dito dirá afirm* declar* anunci* acrescent* explic* escrev* contou conta "
            "contaram relat* inform* confirm* alert* avis* advert* sublinh* salient* destac* "
            "ressalt* garant* respond* refer* aleg* acredit* ach* pens* suger* coment* conclu* "
            "adiant* insist*"
        ),
        denying=words("neg* desment*"),
        asking=words("pergunt* question* indag*"),
        reporting_hedges=words("supostamente alegadamente aparentemente suposto suposta alegado"),
        supposing_hedges=words("talvez provavelmente possivelmente eventualmente quase"),
        source_phrases=words("segundo conforme de_acordo_com"),
        conjunctions=groups("and: e; or: ou; nor: nem; but: mas porém"),
        complementizers=words("que"),
        granting_links=words("porque pois embora apesar já_que"),
        time_links=words("quando enquanto depois após como"),
        question_links=words("se"),
        wants=words("procur* busc* precis* sem"),
        first_persons=words("eu nós"),
        quantifiers=words("qualquer cada todo todos quem"),
        grammar=Grammar(
            relatives=words("que qual quais cujo cuja"),
            reflexives=words("se"),
            has_concord=True,
            plain_negators=words("não"),
            drops_subjects=True,
        ),
    )
