import pytest

from yacht import profile
from yacht.rules import RULE_SETS, find


def test_the_profile_of_some_cards():
    rows = [[3, 6, 9, 12, 15, 18, 20, 30, 40, 50, 0, 0, 0], [0] * 9 + [0, 0, 0, 0]]
    found = profile.in_bands(find("generala"), rows, [0, 100, 200])
    assert (found["games"], found["mean"], found["deviation"]) == (2, 101.5, 101.5)
    assert (found["yacht"], found["upperBonus"], found["boxes"]["straight"]) == (0.5, 0, 10)
    assert [band for band in found["bands"] if band["share"]] == [
        {"from": 0, "share": 0.5},
        {"from": 200, "share": 0.5},
    ]


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_perfect_games_agree_with_the_exact_mean(rules):
    perfect = profile.perfect(rules)
    assert list(perfect["boxes"]) == list(rules.boxes)
    assert all(0 < band["share"] < 0.5 for band in perfect["bands"])
    assert sum(band["share"] for band in perfect["bands"]) == pytest.approx(1)
    if not rules.yacht_bonus:
        played = sum(perfect["boxes"].values()) + rules.upper_bonus * perfect["upperBonus"]
        error = perfect["deviation"] / perfect["games"] ** 0.5
        assert played == pytest.approx(perfect["mean"], abs=3 * error)
