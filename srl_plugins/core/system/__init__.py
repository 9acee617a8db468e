"""What the package needs of the process that it runs in."""
