"""Vietnamese. A model wrote these lists, and no speaker has checked them."""

from srl_plugins.languages.fact_words import Grammar
from srl_plugins.languages.listed import Listed, fact_words
from srl_plugins.languages.spelling import Spelling
from srl_plugins.languages.word_lists import groups, words


class Vietnamese(Listed):
    spelling = Spelling(
        abbreviations=words("bs gs pgs ths tp ts tt"),
        openers=words("Ông Bà Anh Tôi Nhưng Trong"),
    )
    glosses = groups(
        "in: trong ở; on: trên vào; at: tại; to: đến tới sang; from: từ khỏi; of: của; with: với "
        "cùng bằng; for: cho để; about: về; after: sau sau_khi; before: trước trước_khi; under: "
        "dưới; between: giữa; because: vì do bởi_vì nhờ; according: theo; around: quanh; by: bởi; "
        "through: qua; that: rằng; if: nếu; when: khi lúc; although: dù tuy mặc_dù; as: như; so: "
        "nên vì_vậy; be: là bị được; will: sẽ; can: có_thể; must: phải; not: không chẳng chưa đừng "
        "chả không_thể; which: mà; who: ai; what: gì; where: đâu; why: tại_sao sao; he: anh ông "
        "hắn; i: tôi mình; you: bạn; it: nó; also: cũng; but: nhưng tuy_nhiên; already: đã rồi "
        "vừa; now: đang; still: vẫn còn; only: chỉ"
    )
    fact_words = fact_words(
        advising_modals=words("cần"),
        reporting_links=words("như"),
        modals=groups(
            "future: sẽ sắp; obligation: phải cần cần_phải; permission: được_phép; ability: có_thể "
            "không_thể; possibility: có_lẽ"
        ),
        lifted_duties=words("phải cần cần_phải"),
        duties=words("nghĩa_vụ trách_nhiệm buộc bắt_buộc cam_kết"),
        rights=words("quyền có_quyền"),
        bans=words("cấm nghiêm_cấm"),
        negators=words("không chẳng chưa đừng chả chớ"),
        negative_starts=words("không chẳng"),
        false_negatives=words(
            "không_chỉ không_những chẳng_những không_ít không_lâu chẳng_hạn không_ngừng không_khí "
            "không_gian không_quân không_kích không_muộn không_may"
        ),
        weak_negators=words("hiếm_khi ít_khi"),
        negative_links=words("thay_vì"),
        conditions=words("nếu nếu_như trừ_khi giả_sử miễn_là hễ"),
        saying=words(
            "nói cho cho_biết cho_rằng biết tuyên_bố khẳng_định thông_báo viết kể giải_thích "
            "xác_nhận cảnh_báo nhấn_mạnh thừa_nhận trả_lời báo_cáo đưa_tin chia_sẻ phát_biểu nghĩ "
            "tin bảo cáo_buộc nhận_định tiết_lộ"
        ),
        denying=words("phủ_nhận bác_bỏ chối"),
        asking=words("hỏi thắc_mắc"),
        reporting_hedges=words("dường_như hình_như nghe_nói"),
        supposing_hedges=words("có_lẽ chắc suýt hầu_như gần_như"),
        source_phrases=words("theo"),
        conjunctions=groups("and: và; or: hoặc hay; but: nhưng"),
        complementizers=words("rằng là"),
        granting_links=words("vì bởi_vì do mặc_dù dù tuy"),
        time_links=words("khi sau_khi trong_khi lúc như"),
        question_links=words("liệu"),
        first_persons=words("tôi chúng_tôi chúng_ta"),
        quantifiers=words("mọi mỗi bất_kỳ bất_cứ ai"),
        grammar=Grammar(
            drops_copulas=True,
            has_concord=True,
            plain_negators=words("không"),
            drops_subjects=True,
            has_tenses=False,
        ),
    )
