import pytest

from support.texts import worded
from yacht.app.vocabulary.charts import Point, line_chart, round_scale, round_ticks
from yacht.app.vocabulary.messages import verbatim

NAME = verbatim("name")


def chart(*values, **options):
    points = [Point(place, value, NAME) for place, value in enumerate(values)]
    return line_chart(NAME, (NAME, NAME), points, **options)


def test_a_scale_is_round_and_spans_its_values():
    assert round_scale([-3, 11]) == [-5, 0, 5, 10, 15]
    assert round_scale([0, 0]) == [0, 0.5]
    assert round_scale([200, 200]) == [200, 250]


def test_the_bottom_axis_has_round_whole_numbers():
    assert round_ticks(1, 3) == [1, 2, 3]
    assert round_ticks(42.5, 4978.5) == [1000, 2000, 3000, 4000]


def test_higher_values_are_drawn_higher_and_the_reference_fits_too():
    drawn = chart(100, 150, 125, reference=200)
    assert [(point["x"], point["y"]) for point in drawn["points"]] == [
        (0, 100),
        (50, 50),
        (100, 75),
    ]
    assert drawn["reference"] == 0


@pytest.mark.parametrize(
    ("shares", "ticks"),
    [
        ((1, 1), ["0%", "50%", "100%"]),
        ((0, 0.07), ["0%", "2%", "4%", "6%", "8%"]),
        ((0.99, 1), ["99.0%", "99.5%", "100.0%"]),
    ],
)
def test_the_axis_of_a_share_has_distinct_percentages_up_to_100(shares, ticks):
    labels = [tick["label"] for tick in chart(*shares, is_share=True)["down"]]
    assert worded(labels, "en") == ticks
