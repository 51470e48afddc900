"""The stored progress of practice."""
