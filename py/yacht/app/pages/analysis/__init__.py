"""Advice on a position that the player types in."""
