(import 'conll2012.libsonnet') + (import '../as_published.libsonnet').stage_one
