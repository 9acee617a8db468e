"""What `srl data ewt` does: fetch three sources, join them, and put the result in place."""
