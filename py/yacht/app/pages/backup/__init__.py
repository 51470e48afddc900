"""Exporting and importing the games, and keeping them safe."""
