(import 'papers.libsonnet').b_j
