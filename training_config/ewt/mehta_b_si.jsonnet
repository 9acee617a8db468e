(import 'papers.libsonnet').b_si
