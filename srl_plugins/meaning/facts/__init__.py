"""From frames to facts, in three passes: `reconcile`, `judge` and `word`. `reading` runs them."""
