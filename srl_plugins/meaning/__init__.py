"""From a sentence's tree and frames to facts and entities, and the views that users get of them."""
