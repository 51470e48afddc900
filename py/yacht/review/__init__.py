"""What a game's decisions were worth. These names are public; the modules inside are not."""

from .aims import Aim, Levels, can_aim, choices_for, win_chance
from .grades import GRADES, Assessment, Grade, Weight, assess, grade, weigh
from .luck import Decision, Review, decisions, judge, perfect_card, review

__all__ = [
    "GRADES",
    "Aim",
    "Assessment",
    "Decision",
    "Grade",
    "Levels",
    "Review",
    "Weight",
    "assess",
    "can_aim",
    "choices_for",
    "decisions",
    "grade",
    "judge",
    "perfect_card",
    "review",
    "weigh",
    "win_chance",
]
