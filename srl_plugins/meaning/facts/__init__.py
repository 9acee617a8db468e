"""From frames to facts. `clauses` reads each predicate's grammar, and `triples` words the facts."""
