"""The teachers that a model learns from, and the seeding of its steps."""
