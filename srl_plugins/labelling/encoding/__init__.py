"""What both backends give a transformer: the pieces of words, and the distances between them."""
