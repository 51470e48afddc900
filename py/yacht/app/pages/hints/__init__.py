"""Hints at the table, the aim that they serve, and the learning mode."""
