(import 'conll2012.libsonnet') + (import '../as_published.libsonnet').b_j
