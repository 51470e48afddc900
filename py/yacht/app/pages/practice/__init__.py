"""Rounds of positions to practise, and when each comes back."""
