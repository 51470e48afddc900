"""The list of stored games, and deleting them."""
