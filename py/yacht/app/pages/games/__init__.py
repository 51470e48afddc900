"""Opening, starting and resuming games."""
