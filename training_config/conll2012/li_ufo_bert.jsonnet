// Its first stage has the same transformer.
(import 'li_ufo.jsonnet') { transformer:: 'google-bert/bert-base-cased', unique_weight:: 0.5 }
