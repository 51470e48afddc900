"""Exporting the games, and keeping them safe."""
