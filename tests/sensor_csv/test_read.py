"""The files here are written for these tests, in the layouts that loggers and spreadsheets use."""

from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from insitu.errors import InputError
from insitu.sensor_csv import moment, read_export
from insitu.sensor_csv.read import MAX_BYTES, MAX_LINES

TIMES = [datetime(2025, 6, 19, 0, 5), datetime(2025, 6, 19, 12, 5), datetime(2025, 6, 19, 23, 35)]
VALUES = [-1.5, 4.0, 12.25]
LOG = list(zip(TIMES, VALUES, strict=True))
ISO = "{t:%Y-%m-%d %H:%M}"
# What stands above the rows, and the form of one. `c` is the value with a decimal comma.
LAYOUTS = {
    "HOBOware": (
        '"Plot Title: van, rear"\n"#","Date Time, GMT+02:00","RH, % (LGR S/N: 9)",'
        '"Temp, °C (LGR S/N: 9, LBL: by the alarm)","DewPt, °C (LGR S/N: 9)","Stopped"',
        "{n},{t:%m/%d/%y %I:%M:%S %p},55.125,{v:.3f},1.000,",
    ),
    "HOBOconnect": (
        "#,Date-Time (CEST),Ch: 1 - Temperature   (°C ),Ch: 2 - Light   (lux),End of File",
        "{n},{t:%m/%d/%Y %H:%M:%S},{v},120.5,",
    ),
    "SensorPush": (
        '"Timestamp","Temperature (°C)","Relative Humidity (%)"',
        '"' + ISO + '","{v:.4f}","40.0000"',
    ),
    "Govee": (
        "Timestamp for sample frequency every 1 min min, PM2.5(µg/m³), Temperature_Celsius",
        ISO + ":00, 3, {v}",
    ),
    "Lascar": (
        "Van 2,Time,Celsius(°C),High Alarm,Low Alarm,Humidity(%rh),Dew Point(°C),Serial Number",
        "{n},{t:%d/%m/%Y %H:%M:%S},{v},8.0,2.0,50.5,1.1",
    ),
    "iButton": (
        "Part Number: DS1922L\nHigh Temperature Alarm:  80 °C\n\nDate/Time,Unit,Value",
        "{t:%m/%d/%y %I:%M:%S %p},C,{v}",
    ),
    "a summary first": (
        "Start Time\t2025-06-19 00:05:00\tPoints\t3\nFirst time\tLast time\tMaximum\n"
        "2025-06-19 00:05\t2025-06-19 23:35\t12.25\n\nNo.\tTime\tTemperature°C\tHumidity%",
        "{n}\t" + ISO + "\t{v}\t60",
    ),
    "a row of units": (
        '"TIMESTAMP","RECORD","Batt","AirT"\n"TS","RN","V","Deg C"',
        ISO + ",{n},12,{v}",
    ),
    "decimal commas": ("sep=;\nDatum;Uhrzeit;Temperatur [°C]", "{t:%d.%m.%Y;%H:%M};{c}"),
    "quoted decimal commas": ("fecha,temperatura (ºC)", ISO + ',"{c}"'),
    "the time first": ("Time,Date,Temp C", "{t:%H:%M,%d-%b-%y},{v}"),
    "AM and PM apart": ("Date,Time,AM/PM,TempC", "{t:%m/%d/%Y,%I:%M,%p},{v}"),
    "a dotted time": ("Dato;Tid;Temp °C", "{t:%d.%m.%Y;%H.%M};{c}"),
    "the unit in the cells": ("when|reading", "{t:%A, %B %d, %Y at %I:%M %p}|{v} °C"),
    "no headings": ("", "{t:%Y-%m-%dT%H:%M:%S}.250+02:00,{v}°C"),
    "packed": ("time,temp_c", "{t:%Y%m%dT%H%M%S},{v}"),
    "Unix time": ("epoch,temp_c", "{unix},{v}"),
    "a spreadsheet's days": ("Date,Temp (C)", "{serial:.6f},{v}"),
    "a stray quote in the title": ('"Van 2\ntime,"Temp\n(°C)"', ISO + ",{v}"),
}


def read(text, encoding="utf-8", **settings):
    Path("log.csv").write_bytes(text.encode(encoding))
    return read_export(Path("log.csv"), **settings)


def series(export):
    return list(zip(map(moment, export.times), export.values, strict=True))


def written(top, row, log=LOG):
    rows = [
        row.format(
            n=n,
            t=t,
            v=v,
            c=str(v).replace(".", ","),
            unix=(t - datetime(1970, 1, 1)) // timedelta(seconds=1),
            serial=(t - datetime(1899, 12, 30)) / timedelta(days=1),
        )
        for n, (t, v) in enumerate(log, 1)
    ]
    return "\n".join([top, *rows, ""])


def of(*rows, top="time,temp"):
    return "\n".join([top, *rows])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_log(layout):
    export = read(written(*LAYOUTS[layout]))
    assert (series(export), export.unit, export.doubt) == (LOG, "°C", None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_windows_file_reads_as_a_clean_one(encoding):
    export = read(written(*LAYOUTS["HOBOware"]).replace("\n", "\r\n"), encoding)
    assert (series(export), export.unit, export.zone) == (LOG, "°C", "GMT+02:00")


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    start=st.datetimes(datetime(2002, 1, 1), datetime(2030, 1, 1)),
    tenths=st.lists(st.integers(-400, 1200), min_size=1, max_size=9),
    step=st.sampled_from([1, 45, 1440, 44_640]),
    form=st.sampled_from(["%d/%m/%Y %H:%M", "%m/%d/%y %I:%M %p", "%y-%m-%d %H:%M", "%y/%m/%d %R"]),
    way=st.sampled_from([1, -1]),
)
def test_dates_are_read_rightly_or_asked_about(start, tenths, step, form, way):
    start = start.replace(second=0, microsecond=0)
    log = [(start + timedelta(minutes=step * n), v / 10) for n, v in enumerate(tenths)]
    text = written("time;temp", "{t:" + form + "};{c}", log[::way])
    try:
        export = read(text)
        asked = export.doubt
    except InputError as error:
        asked = error
    assert "--dates" in str(asked) if asked else series(export) == log
    assert series(read(text, dates=form)) == log


def test_an_ambiguous_date_stops_with_each_meaning_and_the_option():
    with pytest.raises(
        InputError, match=r"log.csv:2: .*\n.*--dates dmy  5 June 2025\n.*mdy  6 May"
    ):
        read(of("05/06/2025 10:00,1"))


@pytest.mark.parametrize("dates", ["dmy", "DD/MM/YYYY", "dd.MM.yy HH:mm", "%d/%m/%Y", "day-first"])
def test_the_order_can_be_given_in_any_usual_notation(dates):
    assert moment(read(of("05/06/2025 10:00,1"), dates=dates).times[0]).month == 6


@pytest.mark.parametrize(
    ("text", "month"),
    [
        (of("05/06/25 23:50,1", "06/06/25 00:00,1"), 6),
        (of("05/06/25 23:50,1", "05/07/25 00:00,1"), 5),
        (of("05/06/2025 10:00,1", "05/13/2025 10:00,1"), 5),
        (of("05/06/25 10:00,1", top="Date (MM/DD/YY),temp"), 5),
        (of("06/06/2025 10:00,1"), 6),
    ],
)
def test_the_file_settles_the_order_where_it_can(text, month):
    export = read(text)
    assert (moment(export.times[0]).month, export.doubt) == (month, None)


def test_a_year_that_could_be_first_is_read_last_with_a_doubt():
    export = read(of("19/06/25 10:00,1"))
    assert moment(export.times[0]).year == 2025
    assert "--dates ymd  25 June 2019" in str(export.doubt)


@pytest.mark.parametrize(
    ("top", "column", "value"),
    [
        ("time,Temp,Temp", "3", 2),
        ("time,Air temp,Core temp", "core", 2),
        ("time,Temp 1,Temp 10", "temp 1", 1),
        ("time,Flow,Level", "LEVEL", 2),
        ("time,Battery Temperature,Value", "value", 2),
    ],
)
def test_two_likely_columns_stop_until_one_is_named(top, column, value):
    text = of("2025-06-19 10:00,1,2", top=top)
    with pytest.raises(InputError, match=r"--column 2  .*\n  --column 3  "):
        read(text)
    assert list(read(text, column=column).values) == [value]


def test_the_only_measurement_is_read_whatever_it_measures():
    export = read(of("1,2025-06-19 10:00,7.125", top="No.,time,Flow (L/min)"))
    assert (list(export.values), export.unit) == ([7.125], "L/min")


def test_a_mark_that_could_group_thousands_stops_unless_another_value_tells():
    text = of('2025-06-19 10:00,"1,013"', top="time,pressure")
    with pytest.raises(InputError, match=r"--decimal point  1013\n  --decimal comma  1.013"):
        read(text)
    assert list(read(text, decimal="point").values) == [1013]
    assert list(read(text + "\n2025-06-19 10:10,998.5").values) == [1013, 998.5]


def test_rows_with_no_reading_are_counted_and_left_out():
    rows = [
        f"2025-06-19 10:0{n},{v}"
        for n, v in enumerate(["1", "", "N/A", "-888.88", "Err 4", "－２．０"])
    ]
    export = read(of(*rows, "time,temp", "Average,3.5", "End of report"))
    assert (list(export.values), export.skipped) == ([1, -2], 7)


def test_a_date_given_once_a_day_and_a_bare_midnight_are_understood():
    once = read(of("2025-06-19,23:50,1", ",24:00,2", top="date,time,temp"))
    bare = read(of("2025-06-19 23:50,1", "2025-06-20,2"))
    assert series(once)[1] == series(bare)[1] == (datetime(2025, 6, 20), 2)


def test_overlapping_downloads_are_sorted_and_only_true_repeats_go():
    rows = ["10:00,1", "10:10,2", "10:20,3", "10:10,2", "10:20,9", "10:30,4"]
    export = read(of(*(f"2025-06-19 {row}" for row in rows)))
    assert list(export.values) == [1, 2, 3, 9, 4]
    assert (export.order.repeats, export.order.clashes) == (1, 1)


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("offsets", [[""] * 6, ["-04:00"] * 3 + ["-05:00"] * 3])
def test_both_passes_of_a_repeated_hour_are_kept_in_order(way, offsets):
    clock = ["00:30", "01:00", "01:30", "01:00", "01:30", "02:00"]
    rows = map("2025-11-02 {}{},{}".format, clock, offsets, [1, 2, 3, 2, 5, 6])
    export = read(of(*list(rows)[::way]))
    assert [f"{time:%H:%M}" for time, _ in series(export)] == clock
    assert list(export.values) == [1, 2, 3, 2, 5, 6]


GOOD = "2025-06-19 10:00,1"


@pytest.mark.parametrize(
    ("text", "settings", "message"),
    [
        ("", {}, ":1: has no row with a date and a reading"),
        (of("10:00,1"), {}, ":1: has no row with a date and a reading"),
        (of(GOOD, "2025-06-31 10:00,2"), {}, ":3: '2025-06-31 10:00' is not a date and time"),
        (of(GOOD, "2025-06-19 25:00,2"), {}, ":3: '2025-06-19 25:00' is not a date and time"),
        (of(GOOD, ",2"), {}, ":3: the reading 2 has no date"),
        (of(GOOD, "2025-06-19 10:10,2.3.4"), {}, ":3: '2.3.4' under 'temp' is not a number"),
        (of(GOOD, "2025-06-19 10:10,about 2.5"), {}, ":3: 'about 2.5' under 'temp' is not"),
        (of(GOOD, "2025-06-19 10:10,2,5"), {}, ":3: has 3 cells under 2 headings"),
        (of(GOOD, '2025-06-19 10:10,"2', GOOD), {}, ":3: a quotation mark opens"),
        (of(GOOD + "°C", GOOD + "°F"), {}, ":3: this reading is in °F, and the log in °C"),
        (of(GOOD, "time,humidity", GOOD), {}, ":3: another table starts here"),
        (of(GOOD + ",a", GOOD + ",b", top="time,temp,SensorId"), {}, ":3: 'SensorId' changes"),
        (of("13/06/2025,1", "06/14/2025,1"), {}, ":3: the dates above have the day first"),
        (of(GOOD + ",", top="time,rh,temp"), {}, ":1: the column 'temp' has no readings"),
        (of(GOOD), {"column": "rh"}, ":1: no column of readings can be 'rh'"),
        (of(GOOD), {"dates": "soon"}, ":1: 'soon' is no order of dates"),
        (of(GOOD), {"decimal": "dot"}, ":1: 'dot' is no decimal mark"),
        (of("13/06/2025,1"), {"dates": "mdy"}, ":2: 13/06/2025 is not a date with the month first"),
    ],
)
def test_a_bad_file_is_refused_at_its_line(text, settings, message):
    with pytest.raises(InputError) as refusal:
        read(text, **settings)
    assert f"log.csv{message}" in str(refusal.value)


def test_a_file_past_a_limit_is_refused():
    with pytest.raises(InputError, match="limit of 1,100,000 lines"):
        read("a\n" * (MAX_LINES + 1))
    with Path("log.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="limit of 64,000,000 bytes"):
        read_export(Path("log.csv"))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_time_of_day_that_comes_again_keeps_its_own_date(layout):
    log = [(time + timedelta(days=day), value) for day in range(3) for time, value in LOG]
    assert series(read(written(*LAYOUTS[layout], log))) == log


def test_a_log_of_many_blocks_keeps_its_line_numbers():
    log = [(TIMES[0] + timedelta(minutes=n), 1.5) for n in range(8000)]
    with pytest.raises(InputError, match=r"log.csv:8002: "):
        read(written("time,temp", ISO + ",{v}", log) + ",2")
