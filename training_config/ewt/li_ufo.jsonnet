(import 'papers.libsonnet').stage_two { unique_weight:: 2, frame_weight:: 0.5, overlap_weight:: 0.5 }
