"""The figures on the help page that depend on the player's games."""
