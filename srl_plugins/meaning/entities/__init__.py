"""Who and what a document speaks of: mentions, the entities that they name, and a graph of them."""
