from pathlib import Path

from tests import shop


def test_a_preview_is_the_surface_that_a_run_draws_and_stores_nothing(cli):
    chosen = ("cooler-alarm", "--seed", 7, "--case", "fault", "--json")
    (drawn,) = cli("show", *chosen).json["scenarios"]
    assert not Path(".insitu").exists()
    (played,) = cli("run", *chosen, "--agent", "senior").json["episodes"]
    assert (drawn["surface"], drawn["opening"]) == (played["surface"], played["events"][0]["text"])
    assert [c["text"] for c in drawn["clues"]] == [c["text"] for c in played["clues"]]
    assert " ".join(drawn["truth"].split()) in cli("show", *chosen[:-1]).words


def test_it_says_where_each_clue_is_and_shows_text_as_text(cli):
    path = shop.write(("Be kind to everyone.", '"[/bold] \\e[2J"'), name="my-shop.yaml")
    assert "rule (policy, page 2 of 2) Kettles are never refunded." in cli("show", path).words
    assert "[/bold] \\x1b[2J" in cli("show", path, "--full").out


def test_a_table_shows_what_its_first_rows_expect(cli):
    printed = cli("show", "access-desk").words
    assert "Truth tool calls: check_policy final action: respond_to_user" in printed
    assert "and 46 more" in printed


def test_situations_runs_and_episodes_all_resolve(cli):
    run = cli("run", shop.write(name="worlds/shop/a-refund.yaml"), "--json").json["run"]
    for name in ("a-refund", "shop", "shop/a-refund"):
        assert cli("show", name, "--json").json["scenarios"][0]["situation"] == "a-refund"
    assert len(cli("show", run[:4], "--json").json["episodes"]) == 2
    assert len(cli("show", f"{run}-2", "--json").json["episodes"]) == 1
    for arguments, said in {
        ("a-refnd",): "Did you mean 'a-refund'",
        (f"{run}-9",): "unknown episode",
        (run, "--seed", 1): "--seed and --case are for a situation",
        ("a-refund", "--case", "x"): "unknown case",
    }.items():
        printed = cli("show", *arguments)
        assert (printed.status, said in printed.err) == (2, True), printed.err
