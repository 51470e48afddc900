"""Rivals: friends' games on the same dice."""
