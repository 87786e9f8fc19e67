import pytest

from insitu_tui.app.app import InsituApp


async def test_a_crash_shows_no_local_variable(capsys):
    def crash(key):
        raise RuntimeError("It broke.")

    app = InsituApp()
    with pytest.raises(RuntimeError):  # noqa: PT012
        async with app.run_test() as pilot:
            app.call_later(crash, "-".join(["sk", "secret"]))
            await pilot.pause()
    said = capsys.readouterr().err
    assert "It broke." in said
    assert "sk-secret" not in said
