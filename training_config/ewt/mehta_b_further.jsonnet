(import 'papers.libsonnet').b_further
