"""The list of habits. `locales/*/habits.ftl` has each one's name and rule of thumb in words."""

from collections.abc import Callable

from . import rolling, writing
from .situation import Fork, Situation

HabitId = str

# Stored grades go by this order, and so does a mistake that fits two habits equally well.
HABITS: dict[HabitId, Callable[[Situation], Fork]] = {
    habit.__name__: habit
    for habit in (
        rolling.two_pairs,
        rolling.low_pair,
        rolling.filled_face,
        rolling.stray_die,
        rolling.free_roll,
        writing.early_chance,
        rolling.early_full_house,
        rolling.stops_early,
        writing.lower_first,
        writing.short_upper,
        writing.saves_long_shot,
        writing.costly_zero,
        rolling.breaks_set,
        rolling.passes_straight,
        rolling.rolls_all,
        rolling.splits_set,
        rolling.breaks_made,
        writing.misses_box,
        rolling.high_dice,
        writing.from_the_top,
        writing.from_the_bottom,
        writing.upper_first,
        writing.upper_last,
        writing.most_points,
        rolling.no_plan,
    )
}

# Ways of filling the card. Every box that a player writes tells of them, mistake or not.
ORDERS = ("from_the_top", "from_the_bottom", "upper_first", "upper_last")
# Anyone makes such a move now and then for other reasons, so it is a habit only in a game that
# shows it at least this steadily.
WHOLE_GAME_HABITS = {"high_dice": 0.6, "most_points": 0.6} | dict.fromkeys(ORDERS, 0.7)
# It fits every bad hold, so no mistake is blamed on it. It stands in for the habits of holding
# when a player has so many of them that none describes how they play.
NO_PLAN = "no_plan"
WAYS_OF_HOLDING = (
    *("two_pairs", "low_pair", "filled_face", "stray_die", "breaks_set", "passes_straight"),
    *("rolls_all", "splits_set", "breaks_made", "high_dice"),
)
