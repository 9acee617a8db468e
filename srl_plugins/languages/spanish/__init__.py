"""Spanish. A model wrote these lists, and no speaker has checked them."""

from srl_plugins.languages.fact_words import Grammar
from srl_plugins.languages.listed import Listed, fact_words
from srl_plugins.languages.spelling import Spelling
from srl_plugins.languages.word_lists import groups, words


class Spanish(Listed):
    spelling = Spelling(
        abbreviations=words(
            "aprox art av avda cap cía dr dra ee ej gral ing lic núm p pág prof sr sra sres srta "
            "sta sto ud uds vol"
        ),
        openers=words("El La Los Las Un Una En Pero Este Esta Se"),
    )
    glosses = groups(
        "in: en; about: sobre acerca; to: a; of: de; with: con; for: para; after: tras después; "
        "before: antes ante; under: bajo; between: entre; against: contra; without: sin; during: "
        "durante; because: porque pues debido; according: según; towards: hacia; despite: pese; "
        "from: desde; until: hasta; by: por; through: mediante; that: que; if: si; when: cuando; "
        "while: mientras; although: aunque; as: como; so: así; be: ser estar; have: haber tener; "
        "will: ir; can: poder; must: deber; would: querer soler; not: no; never: nunca jamás; "
        "which: cual cuyo; who: quien quién; what: qué; where: donde dónde; how: cómo; he: él; i: "
        "yo; you: usted tú; it: eso esto; also: también además; but: pero; already: ya; still: "
        "todavía aún; only: solo sólo; then: luego entonces"
    )
    fact_words = fact_words(
        reporting_links=words("como según"),
        modals=groups(
            "future: voy vas va vamos van; obligation: debe debo debes debemos deben debía debían "
            "deberá deberán debería deberían deberíamos deba deban debió; ability: puede puedo "
            "puedes podemos pueden podía podían pudo pudieron podrá podrán pueda puedan podido "
            "poder; possibility: podría podrían podríamos pudiera"
        ),
        duties=words("obligad* obliga obligan obligación compromete comprometen"),
        rights=words("derecho autorizad* facultad* permitido"),
        bans=words("prohibid* prohíbe"),
        hearsay_modals=words("habría habrían"),
        perfect_auxiliaries=words("habría habrían"),
        negators=words("no nunca jamás ni tampoco"),
        negative_starts=words("nadie ningún ninguno ninguna nada ni"),
        false_negatives=words(
            "no_solo no_sólo no_solamente no_obstante nada_menos nada_más no_más_tarde sin_duda "
            "sin_embargo"
        ),
        weak_negators=words("apenas raramente difícilmente"),
        negative_links=words("sin en_vez en_lugar"),
        conditions=words("si siempre_que a_menos en_caso salvo_que con_tal incluso_si"),
        saying=words(
            "dic* dij* decir decía* digo dirá* afirm* declar* anunci* añad* agreg* explic* escrib* "
            "contó cuenta contaron inform* indic* señal* confirm* advirt* adviert* advert* asegur* "
            "respond* sostien* sostuv* aleg* cree* creo creí* piens* pens* sugi* suger* coment* "
            "conclu* manifest* expres* insist* tuite* destac*"
        ),
        denying=words("neg* nieg* desmint* desmient* desment*"),
        asking=words("pregunt*"),
        reporting_hedges=words(
            "supuestamente presuntamente aparentemente presunto presunta supuesto"
        ),
        supposing_hedges=words("quizá quizás probablemente posiblemente acaso casi ojalá tal"),
        source_phrases=words("según de_acuerdo_con a_juicio"),
        conjunctions=groups("and: y e; or: o u; nor: ni; but: pero sino"),
        complementizers=words("que"),
        granting_links=words("porque aunque pues ya_que puesto_que"),
        time_links=words("cuando mientras después tras como"),
        question_links=words("si"),
        wants=words("busc* necesit* sin"),
        first_persons=words("yo nosotros"),
        quantifiers=words("cualquier cualquiera cada todo todos quien quienes"),
        grammar=Grammar(
            relatives=words("que cual cuales quien quienes"),
            reflexives=words("se"),
            has_concord=True,
            plain_negators=words("no"),
            drops_subjects=True,
        ),
    )
