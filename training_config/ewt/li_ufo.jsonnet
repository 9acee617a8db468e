(import 'papers.libsonnet').stage_two { unique_weight:: 1, frame_weight:: 2, overlap_weight:: 1 }
