"""Working out each ended game's loss by lesson, once, in the background."""
