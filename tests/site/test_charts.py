"""The pins on a review's graph."""

from twenty48_web.views.charts import spread_out


def test_pins_that_are_apart_stay_on_the_curve() -> None:
    apart = [(10.0, 50.0), (30.0, 50.0), (30.0, 80.0)]
    assert spread_out(apart) == apart


def test_pins_on_one_spot_are_stacked_inside_the_chart() -> None:
    assert spread_out([(99, 95), (98, 96), (100, 94)]) == [(99, 95), (98, 79), (100, 63)]
    assert spread_out([(0, 2), (1, 0)]) == [(0, 2), (1, 18)]
