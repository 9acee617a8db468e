"""The layouts that have a row for each word."""
