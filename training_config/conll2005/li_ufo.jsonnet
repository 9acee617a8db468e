(import 'conll2005.libsonnet') + (import '../as_published.libsonnet').tuned([2, 0.5, 0.5], [1, 0.5, 0.1])
