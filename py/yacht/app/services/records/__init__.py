"""A player's bests, goals and feats."""
