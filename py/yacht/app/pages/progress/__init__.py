"""The player's skill and costliest habits."""
