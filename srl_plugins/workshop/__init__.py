"""What makes models: open corpora, experiments, exports and the ready models' recipes."""
