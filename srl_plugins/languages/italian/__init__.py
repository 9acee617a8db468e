"""Italian. A model wrote these lists, and no speaker has checked them."""

from srl_plugins.languages.fact_words import Grammar
from srl_plugins.languages.listed import Listed, fact_words
from srl_plugins.languages.spelling import Spelling
from srl_plugins.languages.word_lists import groups, words


class Italian(Listed):
    spelling = Spelling(
        abbreviations=words(
            "art artt avv ca cfr co dott dr ecc es gen ing mons n on pag prof sen sig sigg st vol"
        ),
        elided=words(
            "l d un all dall dell nell sull coll quest quell c m n s t v com dov anch cos nessun "
            "ciascun qualcos senz quand"
        ),
        openers=words("Il La Lo Le I Gli Un Una Ma In Questo Questa"),
    )
    glosses = groups(
        "in: in; on: su; to: a; of: di; from: da; with: con; for: per; after: dopo; before: prima; "
        "at: presso; under: sotto; between: tra fra; against: contro; without: senza; during: "
        "durante; because: perché poiché siccome; according: secondo; towards: verso; despite: "
        "nonostante; until: fino finché; within: entro; through: attraverso tramite; that: che; "
        "if: se qualora; when: quando; while: mentre; although: sebbene benché; as: come; so: "
        "affinché quindi; be: essere venire stare; have: avere; can: potere; must: dovere; would: "
        "volere; not: non; never: mai; which: cui quale; who: chi; what: cosa; where: dove; he: "
        "lui egli; i: io; you: tu voi; it: ciò; also: anche; but: ma però tuttavia; already: già; "
        "still: ancora; only: solo; then: poi allora"
    )
    fact_words = fact_words(
        reporting_links=words("come"),
        modals=groups(
            "obligation: deve devo devi dobbiamo dovete devono doveva dovevano dovrà dovranno "
            "dovrebbe dovrebbero dovremmo dovuto debba debbano dover bisogna; ability: può posso "
            "puoi possiamo potete possono poteva potevano potrà potranno potuto possa possano "
            "poter; possibility: potrebbe potrebbero potrei potremmo vuole voglio vogliamo "
            "vogliono voleva volevano voluto vorrebbe vorrei"
        ),
        duties=words("tenuto tenuta tenuti tenute obbligat* obbligo impegna impegnano obbliga"),
        rights=words("diritto facoltà autorizzat* consentito"),
        bans=words("vietat* proibit*"),
        hearsay_modals=words("avrebbe avrebbero sarebbe sarebbero"),
        perfect_auxiliaries=words("avrebbe avrebbero sarebbe sarebbero"),
        negators=words("non né neanche nemmeno neppure"),
        negative_starts=words("nessuno nessuna nessun nessun' niente nulla né"),
        false_negatives=words(
            "non_solo non_soltanto non_appena non_meno non_lontano non_più_tardi senza_dubbio"
        ),
        weak_negators=words("raramente difficilmente"),
        negative_links=words("senza invece anziché piuttosto"),
        conditions=words("se qualora purché a_meno a_condizione a_patto nel_caso anche_se solo_se"),
        saying=words(
            "dic* dett* disse* dire dirà afferm* dichiar* annunci* aggiun* spieg* scri* raccont* "
            "riferi* conferm* avvert* sottoline* assicur* rispo* riport* sostien* sosten* ritien* "
            "riten* pens* cred* sugger* comment* conclu* prosegu* precis* twitt* ribad*"
        ),
        denying=words("nega* negò smenti*"),
        asking=words("chied* chies* domand*"),
        reporting_hedges=words("presumibilmente apparentemente presunto presunta"),
        supposing_hedges=words("forse probabilmente magari possibilmente eventualmente quasi"),
        source_phrases=words("secondo stando_a a_detta"),
        conjunctions=groups("and: e ed; or: o oppure; nor: né; but: ma però bensì"),
        complementizers=words("che"),
        granting_links=words("perché poiché siccome sebbene benché nonostante"),
        time_links=words("quando mentre dopo come"),
        question_links=words("se"),
        wants=words("cerc* bisogno senza"),
        first_persons=words("io noi"),
        quantifiers=words("ogni chiunque qualsiasi qualunque tutti chi coloro"),
        grammar=Grammar(
            relatives=words("che cui quale quali"),
            reflexives=words("si s'"),
            has_concord=True,
            plain_negators=words("non"),
            drops_subjects=True,
        ),
    )
