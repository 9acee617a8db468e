"""What `srl label` writes."""
