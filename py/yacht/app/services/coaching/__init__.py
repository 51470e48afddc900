"""The coach's advice, as a player reads it."""
