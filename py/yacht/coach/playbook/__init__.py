"""A strategy that a person can learn, and what it says in a position. See docs/teaching.md."""

from .book import PARS, UPPER_DOUBLE, USE_ROLLS, Playbook, Split, playbook

__all__ = ["PARS", "UPPER_DOUBLE", "USE_ROLLS", "Playbook", "Split", "playbook"]
