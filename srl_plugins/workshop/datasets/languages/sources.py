"""Where the treebanks of `xx` and the corpora that score it come from, and whom to credit."""

from srl_plugins.workshop.datasets.ewt.sources import Source

_UD = "https://github.com/UniversalDependencies"
# Each one's name, its commit, what its files start with, and the splits that are taken.
_TABLE = """
Czech-CAC 383982b30ccf3cdacae2ade839416ee11960641a cs_cac dev+test
Czech-CLTT 06d88aa8f3dad28d95b931edb5ab422b87e60aea cs_cltt dev+test+train
Czech-PUD f68c66ccd8ab08fa343783a806fed446b905c07e cs_pud test
Dutch-Alpino 27a5367b6b674a5d59f7961727737fe4a6796ce4 nl_alpino dev+test
Dutch-LassySmall a93907c4c6d6f94efd2516edf868fb02968d03d3 nl_lassysmall dev+test
English-PUD f16eba4ae7f3d161870ed320676c5088b8fa476c en_pud test
Finnish-PUD fa2c5ad1df6b18333b29fe87d093051097f36365 fi_pud test
Finnish-TDT 53be582945da75afae3a9731180948b932395753 fi_tdt dev+test
French-GSD 931cb2dada871c57ae91baee2f5cc6fa76756383 fr_gsd dev+test
French-PUD c245786cfb3020d43bcfc96215ae531a1b07bcbc fr_pud test
German-GSD c95a196dd9ffbaa96cb374afb7140ccc423d57f0 de_gsd dev+test
German-PUD ff80846ae60a0a70fc4d6251ef73e6a483a620ee de_pud test
Indonesian-GSD 9ec9cecfd492c8807b4ce7845ae9264c08f00a24 id_gsd dev+test
Indonesian-PUD 765fb3fe486201f094cb177aff5aa84bc6b06800 id_pud test
Italian-PUD 71d932aa096368331ba2fd9bc906ec8dd853da8e it_pud test
Italian-TWITTIRO 53e53ed5a3e529e435419f65bb4d5c00c4b8c424 it_twittiro dev+test+train
Polish-PUD a726e5866e7f134763d734e6d915b8faf10f552f pl_pud test
Portuguese-PUD be08a756d76bd79bf5d4a492dfdc28b46b33e76e pt_pud test
Portuguese-Porttinari 87a07e1fb761d6d0a6e2a4d82b11b308344dabb9 pt_porttinari dev+test
Russian-GSD 5f7672472f7cd25218caf3c4aa6aa8392dfd7e6c ru_gsd dev+test
Russian-PUD da5b3816eeaa24283c1d81a48bb1de4d062fc5d5 ru_pud test
Russian-Taiga 9abb30667d900be65d079a1619955f558c4f558d ru_taiga dev+test
Spanish-GSD e8d1283ee4f8fad6f397f792155e8d6a278c4287 es_gsd dev+test
Spanish-PUD 818a82b8628c9cbec78750c7e83ccba34b9ce22b es_pud test
Vietnamese-VTB 498ccf484e08c9e52375b0789ac3a307bba363a6 vi_vtb dev+test+train
"""
TREEBANKS = [
    Source(
        f"ud-many-languages/UD_{name}",
        f"{_UD}/UD_{name}",
        commit,
        tuple(f"{stem}-ud-{split}.conllu" for split in splits.split("+")),
    )
    for name, commit, stem, splits in map(str.split, _TABLE.strip().splitlines())
]
VIETNAMESE = Source(
    "up2-gold-vietnamese",
    "https://github.com/UniversalPropositions/GOLD_Vietnamese-Tatoeba",
    "0b3cb751f272a09d585fcd32eaac146af89d8575",
    ("vi_tatoeba-gold.conllup",),
)
LATVIAN = Source(
    "latvian-propbank",
    "https://github.com/LUMII-AILab/FullStack",
    "1b24076eeb6f628a65578ea84022ede65f881cd4",
    ("PropBank/data/lv-up-test.conllu",),
)
CREDITS = f"""\
If you share them, keep their licences and credit their makers:
  train/ and kept/: CC BY-SA 3.0 or 4.0, or CC BY 4.0. The contributors whom each treebank's README
  names, at {_UD}
  roles/fi_*: CC BY-SA 4.0. TurkuNLP, https://github.com/TurkuNLP/Finnish_PropBank
  roles/vi*: CDLA-Sharing-1.0. Linh Ha and Huyen Nguyen, {VIETNAMESE.url}
  roles/lv*: CC BY-SA 4.0. AiLab, {LATVIAN.url}"""
