"""Models on disk: exported ones, the ready ones and their cache, and a teacher's scores."""
