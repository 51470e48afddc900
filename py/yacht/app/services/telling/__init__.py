"""A game on the table in words: its prompt, its events and its result."""
