"""The player's skill and the lessons that would raise it."""
