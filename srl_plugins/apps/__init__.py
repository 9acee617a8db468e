"""The ways in: the command, the server, and other libraries."""
