"""Solves the game and writes the coach's tables. Needs NumPy and Numba, and is never shipped."""
