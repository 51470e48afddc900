"""Kinds of mistake that players repeat, each with a rule of thumb that avoids it."""
