import pytest

from insitu import InputError
from insitu_tui.views.move_forms import Field, option_name


def read(kind, typed, options=()):
    return Field("x", "", kind, True, options).read(typed)


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [("integer", "2.0", 2), ("number", ".5", 0.5), ("string", "007", "007"), ("array", "[1]", [1])],
)
def test_a_person_may_type_what_a_model_may_send(kind, typed, value):
    assert repr(read(kind, typed)) == repr(value)


@pytest.mark.parametrize(
    ("kind", "typed", "wanted"),
    [
        ("integer", "2.5", "a whole number"),
        ("number", "1e999", "a number"),
        ("array", "{}", "a JSON list"),
        ("object", "{", "a JSON object"),
    ],
)
def test_a_slip_names_the_argument_and_what_it_should_be(kind, typed, wanted):
    with pytest.raises(InputError, match=f"^x should be {wanted}$"):
        read(kind, typed)


def test_each_option_is_read_back_from_the_name_that_is_offered():
    options = ("Red", 2, 0.5, True, None, ["a"])
    assert tuple(read("string", option_name(each), options) for each in options) == options
