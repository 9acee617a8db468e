"""What people label: text, documents and tables."""
