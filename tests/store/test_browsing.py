from dataclasses import replace

import insitu
from insitu.store import NewEpisode, Store, entrants, listing, mentioning, tally, turns_so_far
from tests import shop


def test_a_search_reads_words_and_calls_but_not_wildcards_or_field_names(db):
    senior, soft = insitu.run(shop.write(("Done.", r'"Done\0 \\u0000"')), db=db).entries
    with Store(db) as store:
        assert mentioning(store, "WHAT happened") == {senior.id}
        assert mentioning(store, "A-1") == mentioning(store, "done") == {soft.id}
        assert mentioning(store, "%") == mentioning(store, "usage") == set()


def test_a_listing_has_every_episode_without_its_results(db):
    older, newer = (insitu.run(shop.write(), db=db) for _ in range(2))
    with Store(db) as store:
        assert listing(store) == [
            replace(entry, standing=replace(entry.standing, results={}, shapes={}))
            for entry in (*newer.entries, *older.entries)
        ]
        met = [(each.run, each.agent, each.scored) for each in entrants(store)]
    assert met == [(run.id, agent, True) for run in (newer, older) for agent in ("senior", "soft")]


def test_an_unfinished_episode_shows_how_far_it_has_come(db):
    run = insitu.run(shop.write(), agent="senior", db=db)
    (played,) = run.episodes
    with Store(db) as store:
        name = store.append(run.id, NewEpisode(played.scenario, "senior"))
        tallies = {tally(store)}
        for position, event in enumerate(played.events[:3]):
            store.add_events(name, position, [event])
            tallies.add(tally(store))
        assert turns_so_far(store) == {name: played.events[2].turn}
    assert len(tallies) == 4
