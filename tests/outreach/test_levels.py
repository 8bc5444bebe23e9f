import pytest
from hypothesis import given
from hypothesis import strategies as st

from sfprint.outreach.charts import scanned_charts
from sfprint.outreach.levels import level_at, range_at

CHARTS = scanned_charts()
TABLE_2 = [250, 700, 850, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2500, 2800, 3000, 3300, 3700, 4000, 4400]
TABLE_2 += [4700, 5100, 5500, 6000, 6500, 7000, 7500, 8000]


@given(st.integers(0, 30))
def test_each_level_takes_twice_the_last(level):
    points = 250 * 2**level
    assert (level_at(CHARTS, points - 1), level_at(CHARTS, points)) == (level - 1, level)


@pytest.mark.parametrize(("reach", "points"), [*enumerate(TABLE_2, 1), (26, 8569), (36, 16_000), (100, 256_000)])
def test_range_follows_table_2_and_then_the_formula(reach, points):
    assert (range_at(CHARTS, points - 1), range_at(CHARTS, points)) == (reach - 1, reach)
