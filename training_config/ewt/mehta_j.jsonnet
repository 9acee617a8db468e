(import 'papers.libsonnet').j
