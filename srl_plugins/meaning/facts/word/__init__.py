"""The third pass: the graph and its verdicts, worded as facts."""
