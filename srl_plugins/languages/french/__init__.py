"""French. A model wrote these lists, and no speaker has checked them."""

from srl_plugins.languages.fact_words import Grammar
from srl_plugins.languages.listed import Listed, fact_words
from srl_plugins.languages.spelling import Spelling
from srl_plugins.languages.word_lists import groups, words


class French(Listed):
    spelling = Spelling(
        abbreviations=words(
            "apr art av bd cf chap dr env éd ex janv févr juil mgr mlle mm mme oct nov déc p pp pr "
            "réf st ste vol"
        ),
        elided=words("c d j l m n s t qu jusqu lorsqu puisqu quoiqu"),
        clitics=words(
            "t-il t-elle t-on il ils elle elles on je tu nous vous ce moi toi lui leur le la les y "
            "en"
        ),
        openers=words("Le La Les Il Elle Ils Un Une Ce Cette En Mais"),
    )
    glosses = groups(
        "in: dans en; on: sur; to: à; of: de; with: avec; for: pour; after: après; before: avant; "
        "at: chez; under: sous; between: entre; among: parmi; against: contre; without: sans; "
        "during: pendant durant lors; because: parce car puisque grâce; according: selon; towards: "
        "vers; despite: malgré; since: depuis dès; until: jusque; by: par; through: via; that: "
        "que; if: si; when: quand lorsque; while: tandis; although: quoique; as: comme; so: afin "
        "donc ainsi; be: être; have: avoir; not: pas; never: jamais; which: qui lequel dont; what: "
        "quoi; where: où; how: comment; why: pourquoi; he: il; i: je moi; you: vous tu; it: ce "
        "cela ça; also: aussi également; but: mais cependant toutefois pourtant; already: déjà; "
        "still: encore toujours; only: seulement; then: puis ensuite alors; can: pouvoir; must: "
        "devoir falloir"
    )
    fact_words = fact_words(
        reporting_links=words("comme"),
        modals=groups(
            "future: vais vas va allons allez vont; obligation: doit dois devons devez doivent "
            "devait devaient devra devront devrait devraient devrions dû devoir faut fallait "
            "faudra faudrait fallu; ability: peut peux pouvons pouvez peuvent pouvait pouvais "
            "pouvaient pourra pourront pu puisse puissent pouvoir; possibility: pourrait "
            "pourraient pourrais pourrions"
        ),
        duties=words("tenu tenue tenus tenues obligé* obligation engage engagent"),
        rights=words("droit autorisé*"),
        bans=words("interdit*"),
        hearsay_modals=words("aurait auraient serait seraient"),
        perfect_auxiliaries=words("aurait auraient serait seraient"),
        negators=words("ne n' pas jamais ni non nullement aucunement"),
        negative_starts=words("aucun aucune rien nul nulle ni"),
        false_negatives=words(
            "pas_seulement pas_uniquement non_seulement pas_moins pas_que rien_que sans_doute "
            "sans_cesse"
        ),
        weak_negators=words("guère rarement"),
        negative_links=words("sans au_lieu plutôt_que"),
        conditions=words("si s' à_condition à_moins au_cas pourvu sauf_si même_si en_cas tant_que"),
        saying=words(
            "dit dis dire disent disai* disant dira* déclar* affirm* annon* ajout* expliqu* "
            "indiqu* précis* écri* racont* confi* confirm* averti* prévien* prévenu soulign* "
            "assur* répond* rapport* estim* pens* croi* cru prétend* soutien* soutenu suggér* "
            "suggèr* poursui* conclu* tweet* insist*"
        ),
        denying=words("nie nié nier nient niai* niant dément* contest*"),
        asking=words("demand* interrog*"),
        reporting_hedges=words("apparemment prétendument soi-disant présumé présumée"),
        supposing_hedges=words(
            "peut-être probablement éventuellement vraisemblablement potentiellement presque"
        ),
        source_phrases=words("selon d'_après aux_dires"),
        conjunctions=groups("and: et puis; or: ou; nor: ni; but: mais"),
        complementizers=words("que qu'"),
        granting_links=words("parce puisque car bien_que quoique"),
        time_links=words("quand lorsque lorsqu' alors_que tandis après comme depuis"),
        question_links=words("si s'"),
        wants=words("cherch* recherch* besoin sans"),
        first_persons=words("je j' nous"),
        quantifiers=words("tout toute chaque quiconque ceux celui"),
        grammar=Grammar(
            relatives=words("qui dont lequel laquelle lesquels lesquelles"),
            reflexives=words("se s'"),
            has_concord=True,
            plain_negators=words("ne n'"),
            dummies=words("il ce c' -il -t-il -ce"),
            restrictors=words("que qu'"),
            completers=words("plus point guère personne"),
        ),
    )
