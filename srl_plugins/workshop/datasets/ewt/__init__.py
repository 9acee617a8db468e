"""EWT with PropBank's roles, joined from its three sources."""
