"""Indonesian. A model wrote these lists, and no speaker has checked them."""

from srl_plugins.languages.fact_words import Grammar
from srl_plugins.languages.listed import Listed, fact_words
from srl_plugins.languages.spelling import Spelling
from srl_plugins.languages.word_lists import groups, words


class Indonesian(Listed):
    spelling = Spelling(
        abbreviations=words("bpk dkk dll dr drs dsb h hj ir jl no prof pt rp sdr st tn ny yth"),
        openers=words("Dia Ia Mereka Ini Itu Pada Di Namun"),
    )
    glosses = groups(
        "in: di dalam; on: pada atas; to: ke kepada; from: dari; with: dengan bersama; for: untuk "
        "bagi; about: tentang mengenai; after: setelah sesudah usai; before: sebelum; between: "
        "antara; against: terhadap; without: tanpa; during: selama; because: karena sebab akibat; "
        "according: menurut berdasarkan; around: sekitar; since: sejak; until: hingga sampai; by: "
        "oleh; through: melalui lewat; that: bahwa; if: jika kalau apabila bila; when: ketika "
        "saat; while: sementara sambil; although: meskipun walaupun meski; as: sebagai seperti; "
        "so: agar sehingga supaya; be: adalah ialah sedang; have: telah sudah; will: akan; can: "
        "dapat bisa; must: harus; may: mungkin boleh; not: tidak tak bukan belum jangan; which: "
        "yang; who: siapa; what: apa; where: mana; how: bagaimana; why: mengapa; he: dia ia; i: "
        "saya aku; you: anda kamu; it: itu; also: juga; but: tetapi namun tapi; still: masih; "
        "only: hanya; then: kemudian lalu"
    )
    fact_words = fact_words(
        advising_modals=words("seharusnya sebaiknya perlu"),
        reporting_links=words("seperti"),
        modals=groups(
            "future: akan bakal; obligation: harus mesti wajib perlu seharusnya sebaiknya; "
            "permission: boleh berhak; ability: dapat bisa mampu; possibility: mungkin"
        ),
        lifted_duties=words("harus perlu wajib"),
        duties=words("berkewajiban diwajibkan diharuskan kewajiban"),
        rights=words("diperbolehkan diizinkan hak"),
        bans=words("dilarang"),
        negators=words("tidak tak bukan bukanlah tidaklah belum jangan tiada nggak"),
        negative_starts=words("tidak tak tiada"),
        false_negatives=words(
            "tidak_hanya tak_hanya bukan_hanya tidak_saja bukan_saja tak_lama tidak_lama"
        ),
        weak_negators=words("jarang"),
        negative_links=words("tanpa alih-alih daripada"),
        conditions=words("jika kalau apabila bila jikalau seandainya asalkan andai kecuali"),
        saying=words(
            "kata katanya berkata mengatakan dikatakan menyatakan dinyatakan ujar ujarnya ucap "
            "ucapnya tutur tuturnya ungkap ungkapnya mengungkapkan menambahkan tambah tambahnya "
            "menjelaskan jelasnya mengumumkan diumumkan melaporkan dilaporkan menulis tulis "
            "tulisnya mengklaim diklaim menegaskan mengonfirmasi memperingatkan mengaku mengakui "
            "menyebutkan menyebut memberi memberitahu berpendapat percaya yakin berpikir pikir "
            "menduga diduga menuduh menyampaikan bilang"
        ),
        denying=words("membantah dibantah menyangkal menampik"),
        asking=words("bertanya menanyakan ditanya tanya"),
        reporting_hedges=words("konon kabarnya tampaknya rupanya diduga katanya"),
        supposing_hedges=words("barangkali kemungkinan hampir nyaris semoga"),
        source_phrases=words("menurut menurutnya"),
        conjunctions=groups(
            "and: dan serta; or: atau; nor: maupun; but: tetapi tapi namun melainkan"
        ),
        complementizers=words("bahwa"),
        granting_links=words("karena sebab meskipun walaupun meski"),
        time_links=words("ketika saat setelah sementara sejak seperti"),
        question_links=words("apakah"),
        first_persons=words("saya aku kami kita"),
        quantifiers=words("setiap semua siapa"),
        grammar=Grammar(
            drops_copulas=True,
            relatives=words("yang"),
            has_concord=True,
            plain_negators=words("tidak tak"),
            drops_subjects=True,
            has_tenses=False,
        ),
    )
