"""Changing a sheet of real dice."""
