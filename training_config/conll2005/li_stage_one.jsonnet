(import 'conll2005.libsonnet') + (import '../as_published.libsonnet').stage_one
