"""The computer's move. It is handed only what everyone at the table can see, never the seed."""

from .player import LEVELS, choose

__all__ = ["LEVELS", "choose"]
