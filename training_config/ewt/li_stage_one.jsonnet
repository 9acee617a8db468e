(import 'papers.libsonnet').stage_one
