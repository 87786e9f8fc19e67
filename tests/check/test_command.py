from pathlib import Path

import pytest

from insitu.situation import library
from tests import shop
from tests.provider import Fault

UNDECLARED = ("[read_rule, no_refund,", "[read_rule,")


def test_a_fair_situation_exits_0_and_lists_what_needs_a_judge(cli):
    printed = cli("check", shop.write())
    assert printed.status == 0
    assert "rule: within 2 turns and 2 min, by search" in printed.words
    assert "Needs a judge A judge agrees with the phrases" in printed.words
    assert not Path(".insitu").exists()


def test_a_problem_exits_1_and_names_the_file_the_seed_and_the_mend(cli):
    printed = cli("check", shop.write(UNDECLARED), "--seed", 7)
    assert printed.status == 1
    assert "shop.yaml:48 seed 7, case default" in printed.words
    assert "Mend Add 'no_refund' to 'misses: default'" in printed.words


def test_json_counts_the_surfaces_that_can_be_drawn(cli):
    draw = ("state:", "draw: {who: [A, B, C]}\nstate:"), ("name: Pat", 'name: "{{ who }}"')
    printed = cli("check", shop.write(UNDECLARED, *draw), "--surfaces", 2, "--json")
    (found,) = printed.json["situations"]
    assert [found[key] for key in ("name", "world", "surfaces", "ok")] == ["shop", "shop", 3, False]
    (problem,) = found["problems"]
    assert (problem["file"], problem["seed"], problem["surfaces"]) == ("shop.yaml", 0, 2)
    assert printed.status == 1


def test_a_broken_file_hides_no_other_unless_it_is_the_target(cli, monkeypatch):
    Path("judges").mkdir()
    senior = "judges/senior-practitioner.yaml"
    Path(senior).write_bytes((library.BUNDLED / senior).read_bytes())
    Path("personas").mkdir()
    Path("personas/curt.yaml").write_text("{voice: Curt., temperament: Calm.}")
    monkeypatch.setattr(library, "BUNDLED", Path.cwd())
    shop.write(("saw: rule", "saw: rul"), name="worlds/shop/bad.yaml")
    shop.write(name="worlds/shop/good.yaml")
    printed = cli("check", "--json")
    bad, good = printed.json["situations"]
    assert (printed.status, bad["ok"], bad["surfaces"], good["ok"]) == (1, False, None, True)
    assert bad["problems"][0]["line"] == 33
    assert "Did you mean 'rule'?" in cli("check").words
    assert cli("check", "bad").status == 2


@pytest.mark.parametrize(
    "arguments", ["--surfaces 0", "--seed -1", "--max-turns 1", "--judge ofline", "coolr-alarm"]
)
def test_bad_usage_exits_2(cli, arguments):
    printed = cli("check", shop.write(), *arguments.split())
    assert (printed.status, printed.out) == (2, "")
    assert printed.err.startswith("Error: ")


def test_a_judge_that_cannot_be_reached_exits_3(cli, provider):
    provider.script("judge", Fault(401))
    printed = cli("check", shop.write(), "--judge", provider.spec("url", "judge"))
    assert (printed.status, printed.out) == (3, "")


def test_markup_in_a_file_stays_text(cli):
    otherwise = ("{refund: none}}", '{refund: none}, otherwise: "[/bold] \\e[2J"}')
    assert "[/bold] \\x1b[2J" in cli("check", shop.write(UNDECLARED, otherwise)).words
