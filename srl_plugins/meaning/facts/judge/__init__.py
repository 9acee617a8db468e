"""The second pass: each clause's stance, source and norm, by ordered tables of named rules."""
