from datetime import datetime, timedelta
from pathlib import Path

import pytest

from insitu.errors import InputError
from insitu.files import read_yaml, validate
from insitu.sensor_csv import window, with_window
from insitu.world import Sensor, World
from insitu.world.pages import show_log

FOLDER = Path("depot")
SIX = 6 * 60


@pytest.fixture(autouse=True)
def _five_days():
    """Every half hour from 1 June 2025. A value is the day, then the hour after the point."""
    times = (datetime(2025, 6, 1) + timedelta(minutes=30 * n) for n in range(5 * 48))
    FOLDER.mkdir()
    save(*(f"{time:%Y-%m-%d %H:%M},{time.day}.{time:%H}" for time in times))


def save(*rows, top="time,temp (°C)"):
    (FOLDER / "log.csv").write_text("\n".join([top, *rows]), encoding="utf-8")


def drawn(*keys, file="log.csv", starts="06:00"):
    Path("sensor.yaml").write_text("\n".join([f"file: {file}", *keys]), encoding="utf-8")
    sensor = validate(Sensor, with_window(read_yaml(Path("sensor.yaml")), FOLDER, starts))
    return World(brief="Watch it.", starts=starts, sensors={"van": sensor})


def lines(world, now=SIX):
    return show_log(world, "van", 1, now).text.splitlines()[1:]


def test_the_agent_sees_the_file_from_the_evening_before_up_to_now():
    world = drawn("day: 2025-06-03", 'from: "22:00"')
    assert (lines(world)[0], lines(world)[-1]) == ("22:00  2.22°C", "06:00  3.06°C")
    assert lines(world, SIX + 29) == lines(world)
    assert lines(world, SIX + 30)[-1] == "06:30  3.06°C"


def test_only_the_window_is_kept_and_it_outlives_the_file():
    world = drawn("day: 2025-06-03")
    (FOLDER / "log.csv").unlink()
    stored = World.model_validate_json(world.model_dump_json())
    assert lines(stored, 24 * 60) == lines(world, 24 * 60)
    assert [value for _, value in stored.sensors["van"].recorded[::36]] == [3.0, 3.18]
    assert len(stored.sensors["van"].recorded) == 37


def test_the_default_day_is_the_last_that_the_file_covers_else_the_fullest():
    assert lines(drawn())[0] == "00:00  5.00°C"
    assert lines(drawn(starts="13:00"))[0] == "00:00  4.00°C"
    save("2025-06-01 23:00,1", "2025-06-02 05:00,2", "2025-06-02 21:00,3")
    assert lines(drawn('from: "20:00"')) == ["23:00  1°C", "05:00  2°C"]


def test_an_excursion_replaces_its_readings_and_leaves_the_rest_as_recorded():
    spell = 'excursions: [{at: "02:00", minutes: 30, level: 20, recovery_minutes: 60, mark: warm}]'
    plain, laid = (drawn("noise: 0.2", *keys).readings("van", SIX) for keys in ([], [spell]))
    changed = [after for before, after in zip(plain, laid, strict=True) if before != after]
    assert [(r.minute, r.clues) for r in changed] == [(120, ("warm",)), (150, ("warm",)), (180, ())]
    assert [r.value for r in changed] == pytest.approx([20, 20, 12.5], abs=0.25)
    assert plain[3].value == 5.01


def test_every_minutes_thins_a_dense_log():
    assert [line[:5] for line in lines(drawn("every_minutes: 180"))] == ["00:00", "03:00", "06:00"]


def test_the_second_pass_of_a_repeated_hour_is_not_shown_early():
    clock = ["00:30", "01:00", "01:30", "01:00", "01:30", "02:00"]
    save(*(f"2025-11-02 {time},{n}" for n, time in enumerate(clock)))
    assert lines(drawn(starts="01:10"), 70) == ["00:30  0°C", "01:00  1°C"]
    assert len(lines(drawn())) == 6


def test_the_file_is_parsed_once_for_all_draws_and_again_when_it_changes(monkeypatch):
    reads, read = [], window.read_export
    monkeypatch.setattr(window, "read_export", lambda *args: reads.append(args) or read(*args))
    for day in (2, 3, 4):
        drawn(f"day: 2025-06-0{day}")
    assert len(reads) == 1
    save("2025-06-01 05:00,7")
    assert lines(drawn()) == ["05:00  7°C"]


@pytest.mark.parametrize(
    ("row", "top", "hint", "key"),
    [
        ("05/06/2025 05:00,7", "time,temp", "dates: mdy  6 May 2025", "dates: mdy"),
        ("19/06/25 05:00,7", "time,temp", "dates: dmy  19 June 2025", "dates: dmy"),
        ("2025-06-01 05:00,1,7", "time,temp,temp", "column: 3  temp", "column: 3"),
    ],
)
def test_what_is_unclear_names_the_key_that_settles_it(row, top, hint, key):
    save(row, top=top)
    with pytest.raises(InputError, match=rf"(?s)sensor.yaml:1: depot.log.csv:.*\n  {hint}"):
        drawn()
    assert lines(drawn(key)) == ["05:00  7"]


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("day: 2025-07-01", "It runs from 2025-06-01 00:00 to 2025-06-05 23:30"),
        ("day: Monday", "not a day such as"),
        ("colum: 2", "Did you mean 'column'"),
        ("normal: 4", "leave out 'normal'"),
        ("unit: °F", "is in °C, and readings are not converted"),
        ("from: soon", "not a time"),
        ('excursions: [{at: "02:05", minutes: 10, level: 9}]', "no reading that could show 9°C"),
    ],
)
def test_a_wrong_key_is_refused_at_its_line(key, message):
    with pytest.raises(InputError, match=f"sensor.yaml:2: .*{message}"):
        drawn(key)


def test_the_file_cannot_lie_outside_the_worlds_folder():
    (FOLDER / "log.csv").rename("log.csv")
    (FOLDER / "log.csv").symlink_to(Path("log.csv").resolve())
    for file in ("../log.csv", "log.csv"):
        with pytest.raises(InputError, match=r"sensor.yaml:1: .* is outside the folder"):
            drawn(file=file)
