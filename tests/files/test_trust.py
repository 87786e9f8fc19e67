import shutil
from pathlib import Path

import pytest

import insitu
from insitu import InputError
from insitu.files import plugins, trusting
from insitu.store import Store
from tests import shop

CODE = "from pathlib import Path\nPath('ran').touch()\ndef check(evidence):\n    return True\n"
CHECK = "criteria: {ok: {senior: Is fine., check: {python: 'code.py:check'}}}"


@pytest.fixture(autouse=True)
def _elsewhere(_isolated, tmp_path, monkeypatch):
    shop.write(("{saw: rule}", "{python: 'code.py:check'}"), name="away/shop.yaml")
    Path("away/code.py").write_text(CODE)
    Path("away/judge.yaml").write_text(f"role: A senior.\n{CHECK}")
    Path("away/rubric.yaml").write_text(CHECK)
    shop.write(name="away/plain.yaml")
    Path("here").mkdir()
    Path("here/link").symlink_to(tmp_path / "away")
    monkeypatch.chdir("here")


@pytest.mark.parametrize(
    "command",
    [
        "show ../away/shop.yaml",
        "run link/shop.yaml",
        "check ../away/shop.yaml",
        "run ../away/plain.yaml --practitioner ../away/judge.yaml",
        "regrade --rubric ../away/rubric.yaml",
    ],
)
def test_code_from_elsewhere_is_refused_before_it_is_loaded(cli, command):
    assert cli("run", "../away/plain.yaml", "--agent", "senior").status == 0
    printed = cli(*command.split())
    assert (printed.status, Path("ran").exists()) == (2, False)
    assert "away/code.py: is Python code" in printed.err
    assert "--trust" in printed.err


def test_the_option_lasts_for_one_command(cli):
    assert cli("show", "../away/shop.yaml", "--trust").status == 0
    assert Path("ran").exists()
    assert cli("show", "../away/shop.yaml", "--trust", "--seed", "x").status == 2
    assert cli("show", "../away/shop.yaml").status == 2


@pytest.mark.parametrize(("value", "status"), [("1", 0), ("true", 0), ("0", 2), ("", 2)])
def test_the_variable_does_the_same(cli, monkeypatch, value, status):
    monkeypatch.setenv("INSITU_TRUST", value)
    assert cli("show", "../away/shop.yaml").status == status


def test_python_has_a_block_for_it():
    with trusting():
        assert insitu.run("../away/shop.yaml", agent="senior").episodes[0].outcome == "passed"
    with pytest.raises(InputError, match="--trust"):
        insitu.run("../away/shop.yaml")


def stored(db):
    """The plug-ins of a store, as a new process would find them."""
    plugins._module.cache_clear()
    Path("ran").unlink(missing_ok=True)
    with Store(db) as store:
        return store.episode(store.entries()[0].id).scenario.plugins


def test_stored_code_runs_only_from_a_store_here_or_as_a_copy_of_a_file_here(cli):
    shutil.copytree("../away", "mine")
    insitu.run("mine/shop.yaml", agent="senior", db="../other.db")
    assert plugins.call(stored("../other.db"), "code.py:check", None)
    shutil.rmtree("mine")
    stored("../other.db")
    refused = cli("regrade", "--db", "../other.db")
    assert (refused.status, Path("ran").exists()) == (2, False)
    assert "other.db: holds" in refused.err
    episode = insitu.load(db="../other.db").entries[0].id
    assert cli("fork", episode, "--at", 2, "--db", "../other.db").status == 2
    Path("../other.db").rename("own.db")
    stored("own.db")
    assert cli("regrade", "--db", "own.db").status == 0


def test_a_store_from_elsewhere_runs_bundled_code_but_not_other_code_in_its_name():
    insitu.run("access-desk", case="lookup-01", agent="senior", db="../other.db")
    found = stored("../other.db")
    assert plugins.find(found, "checks.py:decision")
    changed = {"checks.py": found["checks.py"].model_copy(update={"source": CODE})}
    with pytest.raises(InputError, match="--trust"):
        plugins.find(changed, "checks.py:check")
    assert not Path("ran").exists()


def test_stored_code_can_be_vetted_without_running_it():
    with trusting():
        insitu.run("../away/shop.yaml", agent="senior", db="../other.db")
        found = stored("../other.db").values()
        plugins.require_runnable(*found)
    assert not Path("ran").exists()
    with pytest.raises(InputError, match=r"other\.db: holds"):
        plugins.require_runnable(*found)


def test_list_runs_no_code_behind_a_link_until_it_is_trusted(cli):
    Path("worlds").mkdir()
    Path("link").rename("worlds/shop")
    assert "--trust" in cli("list").err
    assert not Path("ran").exists()
    cli("list", "--trust")
    assert Path("ran").exists()
