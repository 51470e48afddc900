"""Working out each ended game's loss and habits, once, in the background."""
