"""What a sentence needs from its document: its genre, its quotations, and its list's lead-in."""
