"""What a player's decisions are worth, with luck taken out."""
