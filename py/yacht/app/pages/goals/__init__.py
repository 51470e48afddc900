"""What a game is chasing, and what it has achieved when it ends."""
