"""When a fact holds: the date that its words fix, together with the document's own."""
