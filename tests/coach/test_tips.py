"""What the help says of each game is what the coach does on a new card."""

import pytest

from tasks.facts import facts
from yacht import Card, advise


@pytest.mark.parametrize(
    ("rules", "dice", "rolls_left", "best"),
    [
        ("yacht13", (6, 6, 6, 6, 1), 0, "sixes"),
        ("yacht13", (2, 3, 4, 5, 5), 2, (2, 3, 4, 5)),
        ("yacht13", (1, 2, 2, 4, 6), 0, "twos"),
        ("generala", (6, 6, 6, 6, 1), 2, (6, 6, 6, 6)),
        ("generala", (2, 3, 4, 5, 5), 2, (5, 5)),
        ("generala", (1, 2, 2, 4, 6), 0, "twos"),
        ("yacht12", (6, 6, 6, 6, 1), 0, "four_kind"),
        ("yacht12", (2, 2, 2, 2, 1), 0, "twos"),
        ("yacht12", (2, 3, 4, 5, 5), 2, (2, 3, 4, 5)),
        ("yatzy", (6, 6, 6, 6, 1), 0, "sixes"),
        ("yatzy", (2, 3, 3, 5, 6), 0, "small_straight"),
    ],
)
def test_a_tip(rules, dice, rolls_left, best):
    choice = advise(Card(rules=rules), dice, rolls_left)[0]
    assert (choice.box or choice.keep) == best


def test_the_odds():
    known = facts()
    assert known["yachtInARoll"] == 1296
    assert {game["inATurn"]["yacht"] for game in known["ruleSets"].values()} == {0.046}
    main = known["ruleSets"]["yacht13"]
    assert main["perfect"] == {"mean": 254.6, "upperBonus": 0.68, "yacht": 0.34}
    assert "chance" not in main["inATurn"]
