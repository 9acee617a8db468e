(import 'conll2012.libsonnet') + (import '../as_published.libsonnet').tuned([1, 2, 1], [1, 1, 0.1])
