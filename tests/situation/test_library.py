import math
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import insitu
from insitu.files import BUNDLED
from insitu.situation import Library
from insitu.situation.draw import pick
from tests import shop

BRIEF = "brief: You work at a shop's help desk.\n"


def save(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def test_an_editable_install_reads_content_from_the_checkout():
    assert Path(__file__).parents[2] == BUNDLED


def test_the_current_folder_comes_before_the_bundled_library():
    shop.write(name="worlds/mine/cooler-alarm.yaml")
    save("personas/curt.yaml", "voice: Mine.\ntemperament: Mine.")
    (situation,) = Library().situations("cooler-alarm")
    assert situation.title == "A refund"
    assert situation.draw("default", 0).persona.voice == "Mine."


@pytest.mark.parametrize(
    "target", ["store", "shop", "store/shop", "worlds/store", "worlds/store/world.yaml"]
)
def test_a_situation_is_laid_over_its_world_however_it_is_named(target):
    save("worlds/store/world.yaml", BRIEF + "records: {orders: [{id: Z-9, item: pan}]}")
    shop.write((BRIEF, ""), name="worlds/store/shop.yaml")
    (situation,) = Library().situations(target)
    world = situation.draw("default", 0).world
    assert list(world.start_state().records["orders"]) == ["Z-9", "A-1"]
    assert world.brief.startswith("You work")


def test_a_mistake_in_the_world_names_the_worlds_file():
    save("worlds/store/world.yaml", "title: Store\ntools:\n  wave: {deos: Wave., replies: Hi.}")
    shop.write(name="worlds/store/shop.yaml")
    with pytest.raises(insitu.InputError, match=r"world\.yaml:3: unknown key 'deos'"):
        Library().situations("shop")


def test_a_world_in_another_project_finds_that_projects_personas():
    save("other/personas/regular.yaml", "voice: Familiar.\ntemperament: Calm.")
    path = shop.write(("name: Pat", "persona: regular"), name="other/worlds/store/shop.yaml")
    assert insitu.run(path, agent="senior").episodes[0].persona == "regular"


@settings(derandomize=True, max_examples=40, database=None, deadline=None)
@given(st.lists(st.integers(1, 5), max_size=4), st.integers(0, 10**12))
def test_no_surface_repeats_until_all_have_been_drawn(sizes, first):
    groups = {f"group{index}": [str(n) for n in range(size)] for index, size in enumerate(sizes)}
    count = math.prod(sizes)
    assert len({str(pick(groups, seed)) for seed in range(first, first + count)}) == count
    assert set(pick(groups, 0).values()) <= {"0"}
