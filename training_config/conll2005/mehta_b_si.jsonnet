(import 'conll2005.libsonnet') + (import '../as_published.libsonnet').b_si
