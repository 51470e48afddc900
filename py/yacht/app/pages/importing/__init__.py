"""Taking in a backup."""
