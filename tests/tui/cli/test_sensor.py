import json
import re
from datetime import datetime, timedelta
from pathlib import Path


def save(*rows, top="time,Temp (°F)"):
    Path("log.csv").write_text("\n".join([top, *rows]), encoding="utf-8")
    return "log.csv"


def plotted(printed):
    return [line for line in printed.out.splitlines() if "┤" in line or "│" in line]


def test_json_gives_the_files_own_unit_and_clock(cli):
    file = save("2025-06-19T10:10:00-05:00,36.5", "2025-06-19T10:00:00-05:00,40")
    assert json.loads(cli("sensor", file, "--json").out) == {
        "readings": 2,
        "unit": "°F",
        "first": "2025-06-19T10:00:00",
        "last": "2025-06-19T10:10:00",
        "min": 36.5,
        "max": 40,
    }


def test_what_is_unclear_stops_until_the_options_settle_it(cli):
    file = save("05/06/25 10:00,1,2", top="time,temp,temp")
    for options, needed in (([], "--column 3"), (["--column", "3"], "--dates dmy")):
        printed = cli("sensor", file, "--json", *options)
        assert (printed.status, printed.out, needed in printed.err) == (2, "", True)
    settled = json.loads(cli("sensor", file, "--json", "--column", "3", "--dates", "dmy").out)
    assert (settled["first"], settled["max"], settled["unit"]) == ("2025-06-05T10:00:00", 2, None)


def test_a_doubt_is_told_beside_the_json(cli):
    printed = cli("sensor", save("19/06/25 10:00,1"), "--json")
    assert json.loads(printed.out)["first"] == "2025-06-19T10:00:00"
    assert "--dates ymd" in printed.err


def test_the_account_says_what_was_read_and_left_out_in_plain_text(cli):
    rows = ["19.06.2025;10:10;2,5", "19.06.2025;10:05;", "19.06.2025;10:00;1,5"]
    printed = cli("sensor", save(*rows, top="Van\nTag;Zeit;Temp [/bold]\x1b[2J"))
    for said in ("Temp [/bold]", "day first", "decimal commas", "line 2", "newest first", "1 row"):
        assert said in printed.out
    assert "\x1b" not in printed.out


def test_the_plot_keeps_a_lone_spike_leaves_a_gap_empty_and_dates_its_axis(cli):
    minutes = [*range(0, 20_000, 10), *range(40_000, 60_000, 10)]
    start = datetime(2025, 1, 1)
    rows = [f"{start + timedelta(minutes=n)},{50 if n == 5010 else 35}" for n in minutes]
    printed = cli("sensor", save(*rows))
    top, *_, bottom = plotted(printed)
    assert top.startswith("50┤")
    assert len(top[3:].strip()) in (1, 2)
    assert " " * 35 in bottom.strip()
    assert printed.out.splitlines()[-1].split()[::4] == ["2025-01-01", "2025-02-11"]


def test_the_manuals_world_runs_and_its_episode_outlives_the_file(cli):
    page = (Path(__file__).parents[3] / "docs" / "sensors.md").read_text(encoding="utf-8")
    for name, body in re.findall(r"```\w+\n# (\S+)\n(.*?)```", page, re.DOTALL):
        Path(name).write_text(body, encoding="utf-8")
    for command in re.findall(r"```sh\ninsitu (.*)\n", page):
        assert cli(*command.split()).status == 0
    Path("van.csv").unlink()
    (episode,) = json.loads(cli("regrade", "--json").out)["episodes"]
    log = next(event["result"] for event in episode["events"] if event["kind"] == "tool")
    values = [float(value) for value in re.findall(r"  (\S+)°C", log)]
    assert episode["outcome"] == "passed"
    assert [value if value < 8 else round(value) for value in values] == [3.4, 11, 11, 3.6, 3.3]
