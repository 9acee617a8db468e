"""German. A model wrote these lists, and no speaker has checked them."""

from srl_plugins.languages.fact_words import Grammar
from srl_plugins.languages.listed import Listed, fact_words
from srl_plugins.languages.spelling import Spelling
from srl_plugins.languages.word_lists import groups, words


class German(Listed):
    spelling = Spelling(
        abbreviations=words(
            "abs allg art bd bspw bzgl bzw ca co dr evtl ff geb gem ggf hr inkl jh kap max mind "
            "mio mrd nr prof sog st str tel usw vgl zzgl z"
        ),
        openers=words(
            "Der Die Das Ein Eine Er Sie Es Wir Ich Im In Am Aber Doch Und Dies Diese Dieser"
        ),
        has_ordinal_stops=True,
    )
    glosses = groups(
        "in: in; on: auf; to: zu; from: aus ab; of: von; with: mit; for: für um; about: über; "
        "after: nach nachdem; before: vor bevor; at: an bei; under: unter; between: zwischen; "
        "against: gegen; without: ohne; during: während; because: weil denn wegen aufgrund da; "
        "according: laut zufolge gemäß; despite: trotz; since: seit; until: bis; within: "
        "innerhalb; through: durch; that: dass daß; if: wenn falls sofern; although: obwohl; as: "
        "als wie; whether: ob; so: damit also daher deshalb; be: sein werden; have: haben; can: "
        "können; must: müssen; may: dürfen mögen; should: sollen; would: wollen; not: nicht; "
        "never: nie niemals; which: der welcher; who: wer; what: was; where: wo; why: warum; he: "
        "er; i: ich; you: du; it: es; also: auch; but: aber jedoch doch allerdings; already: schon "
        "bereits; still: noch; only: nur; then: dann danach"
    )
    fact_words = fact_words(
        advising_modals=words("soll sollen sollte sollten solle"),
        reporting_links=words("wie"),
        modals=groups(
            "future: wird werde wirst werden werdet; obligation: muss muß musst müssen müsst "
            "musste mussten müsse müsste müssten soll sollen sollte sollten solle; permission: "
            "darf darfst dürfen dürft durfte durften dürfe; ability: kann kannst können könnt "
            "konnte konnten könne; possibility: könnte könnten dürfte dürften mag will wollen "
            "wollte wollten wolle möchte möchten"
        ),
        lifted_duties=words("muss muß musst müssen müsst musste mussten müsse müsste müssten"),
        conditionals=words("würde würden würdest"),
        duties=words("verpflichtet verpflichten pflicht verpflichtung"),
        rights=words("berechtigt befugt recht erlaubt gestattet"),
        bans=words("verboten untersagt"),
        hearsay_modals=words("soll sollen solle"),
        reporting_forms=words(
            "sei seien habe werde könne müsse wolle dürfe gebe gehe wisse komme stehe liege bleibe"
        ),
        perfect_auxiliaries=words("haben sein"),
        negators=words("nicht nie niemals weder keineswegs keinesfalls"),
        negative_starts=words(
            "kein keine keinen keinem keiner keines keinerlei niemand niemanden niemandem nichts "
            "nirgends nirgendwo weder"
        ),
        false_negatives=words(
            "nicht_nur nicht_bloß nicht_zuletzt nicht_weniger kein_wunder nichts_als"
        ),
        weak_negators=words("kaum selten"),
        negative_links=words("ohne statt anstatt"),
        conditions=words("wenn falls sofern soweit solange vorausgesetzt es_sei_denn"),
        saying=words(
            "sag* gesagt erklär* behaupt* bericht* teilt* mitgeteilt füg* hinzugefügt schreib* "
            "schrieb* geschrieben erzähl* beton* bestätig* warn* gewarnt kündig* angekündigt "
            "antwort* mein* glaub* denk* dacht* meld* gemeldet äußer* heißt hieß versicher* "
            "twitter* vermut* argumentier*"
        ),
        denying=words("bestreit* bestritt* leugn* geleugnet dementier*"),
        asking=words("frag* gefragt"),
        reporting_hedges=words("angeblich offenbar anscheinend mutmaßlich scheinbar vermeintlich"),
        supposing_hedges=words(
            "vielleicht möglicherweise wahrscheinlich vermutlich eventuell hoffentlich wohl fast "
            "beinahe"
        ),
        source_phrases=words(
            "laut nach_angaben nach_aussage nach_aussagen nach_ansicht nach_informationen"
        ),
        conjunctions=groups("and: und sowie; or: oder; nor: noch weder; but: aber sondern doch"),
        complementizers=words("dass daß"),
        granting_links=words("weil da obwohl obgleich denn"),
        time_links=words("als nachdem während seit seitdem wie"),
        question_links=words("ob"),
        wants=words("such* gesucht brauch* benötig* ohne"),
        first_persons=words("ich wir"),
        quantifiers=words("jeder jede jedes alle wer"),
        grammar=Grammar(
            sets_off_all_clauses=True,
            relatives=words("der die das dem den denen welche welcher welches"),
            reflexives=words("sich"),
            dummies=words("es"),
            later_sources=words("zufolge"),
        ),
    )
