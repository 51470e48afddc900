"""Solves each rule set and writes its tables. Needs NumPy and Numba, and is never shipped."""
