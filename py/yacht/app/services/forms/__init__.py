"""The new-game form and its house rules."""
