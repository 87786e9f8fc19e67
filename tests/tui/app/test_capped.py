import insitu


async def test_an_episode_of_a_capped_run_says_why_it_cannot_go_on(using, shop_file, provider):
    provider.script("agent", "No.")
    agent = provider.spec("url", "agent")
    run = await insitu.arun(shop_file, agent=agent, prices=(50, 500), max_cost=0.01)
    async with using(run.entries[0].id) as user:
        await user.press("r")
        await user.until(lambda: "reached the --max-cost of $0.0100" in user.told)
    assert (len(provider.requests), insitu.load().entries[0].error) == (1, None)
