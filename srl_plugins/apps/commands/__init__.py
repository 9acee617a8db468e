"""The `srl` script: one module a subcommand."""
