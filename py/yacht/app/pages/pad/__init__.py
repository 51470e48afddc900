"""Keeping the score of real dice."""
