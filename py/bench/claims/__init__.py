"""A second opinion on the coach's reasons. It shares no code with what picks and words them.

It takes a reason as a player sees it, a message with rounded figures, and works the claim out again
by rolling every die. Only the tables' figures for the turns after this one are taken on trust.
"""

from .check import check
from .reading import FalseClaim

__all__ = ["FalseClaim", "check"]
