"""The review of an ended game."""
