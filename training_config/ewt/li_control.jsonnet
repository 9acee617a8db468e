(import 'papers.libsonnet').stage_two
