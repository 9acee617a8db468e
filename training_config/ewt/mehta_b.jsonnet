(import 'papers.libsonnet').b
