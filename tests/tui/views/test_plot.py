from hypothesis import given, settings
from hypothesis import strategies as st

from insitu.world import Reading, Sensor
from insitu_tui.views.plot import plot

SENSOR = Sensor(normal=0, limit=5)


def readings(values, clue=None):
    return [Reading(n, value, "", ("x",) * (n == clue)) for n, value in enumerate(values)]


def test_one_reading_among_thousands_still_crosses_the_limit_line():
    values = [0.0] * 5000
    values[2500] = 10.0
    top, *_, axis, _ = lines = [t.plain for t in plot(SENSOR, readings(values, 2500), 45, 10)]
    spike = len(top.rstrip()) - 1
    assert top.startswith("10.0")
    assert axis.index("▀") == spike
    assert [line.split("┤")[0].strip() for line in lines if "╌" in line] == ["5.0"]


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.lists(st.floats(-999, 999), min_size=1), st.integers(20, 90), st.integers(4, 20))
def test_a_plot_fits_the_room_that_it_is_given(values, width, height):
    lines = plot(SENSOR, readings(values), width, height)
    assert len(lines) == height
    assert max(line.cell_len for line in lines) == width
