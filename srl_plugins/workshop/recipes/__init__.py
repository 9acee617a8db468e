"""The recipes of the ready models, which `srl build` runs."""
