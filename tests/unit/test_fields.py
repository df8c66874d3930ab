"""The one checker of stored fields."""

import doctest
from typing import Annotated, Literal, NamedTuple

import pytest

from game.storage import fields
from game.storage.fields import checked
from game.storage.stores import Damaged


class Point(NamedTuple):
    x: int
    y: int = 0


CASES = [  # a type, a value that fits and what it becomes, and values that do not fit
    (int, 1, 1, [True, 1.0, "1", None]),
    (float, 2, 2, [True, "2"]),
    (Literal["on", "off"], "on", "on", ["ON", ["on"], {"on": 1}]),
    (Annotated[int, (0, 1)] | None, None, None, [2, True, []]),
    (Annotated[str, str.isdecimal], "12", "12", ["a", 12]),
    (list[str], ["a"], ["a"], ["a", {"a": 1}, [1]]),
    (tuple[str, ...], [], (), ["", {}, [None]]),
    (tuple[str, str], ["a", "b"], ("a", "b"), ["ab", ["a"], ["a", "b", "c"]]),
    (dict[str, int], {"a": 1}, {"a": 1}, [[], {"a": "b"}]),
    (Point, {"x": 1}, Point(1), [{}, {"x": 1, "z": 2}, {"x": None}, "xy", [1], 1]),
    (Point, [1, 2], Point(1, 2), [[1, "2"]]),
]


@pytest.mark.parametrize(("kind", "stored", "read", "damaged"), CASES)
def test_only_what_fits_the_type_is_read(kind, stored, read, damaged):
    assert checked(kind, stored) == read
    for value in damaged:
        with pytest.raises(Damaged):
            checked(kind, value)


def test_the_examples_in_its_docstring():
    assert doctest.testmod(fields) == (0, 5)
