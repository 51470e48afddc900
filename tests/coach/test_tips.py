"""What the help says of each game is what the coach does on a new card."""

import re

import pytest

from tasks import help_page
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
        ("console", (6, 6, 6, 6, 1), 0, "sixes"),
        ("console", (6, 6, 6, 5, 5), 0, "full_house"),
        ("console", (2, 2, 2, 3, 3), 0, "twos"),
        ("console", (3, 4, 5, 6, 6), 2, (6, 6)),
        ("yatzy", (6, 6, 6, 6, 1), 0, "sixes"),
        ("yatzy", (2, 3, 3, 5, 6), 0, "small_straight"),
    ],
)
def test_a_tip(rules, dice, rolls_left, best):
    choice = advise(Card(rules=rules), dice, rolls_left)[0]
    assert (choice.box or choice.keep) == best


def test_the_odds():
    page = help_page.page("en", [], "")
    games = dict(re.findall(r'data-rules="(\w+)">(.*?)</details>', page, re.DOTALL))
    for game in games.values():
        assert all(odds in game for odds in ("1 in 1,296<", "1 in 22<", "<td>4.6%</td>"))
    main = games["yacht13"]
    assert all(figure in main for figure in (">254.6<", "in 68% of games", ">34%<"))
    assert '<th scope="row">Chance</th>' not in main
