"""The first pass: one graph of clauses, from the tree, the frames and the language's words."""
