from pathlib import Path

import insitu

WARNING = 'unlike the senior, the agent changed refund from "none" to "paid"'


async def test_the_verdict_panel_warns_of_a_change_beyond_the_seniors(using, shop_file):
    run = await insitu.arun(shop_file, agent="soft", seed=0)
    async with using(run.entries[0].id, (150, 36)) as user:
        await user.until(lambda: WARNING in user.part("#evidence").words)


def test_the_html_report_warns_of_it_too(cli, shop_file):
    cli("run", shop_file, "--agent", "soft")
    cli("report", "--html", "r.html")
    assert "unlike the senior, the agent changed refund" in Path("r.html").read_text("utf-8")
