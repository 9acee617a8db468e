"""Training losses. Each takes `TagScores` and gives a number."""
