"""The parts of a lexicon that the game offers and that the computer knows."""

from itertools import product

import pytest

from game import Lexicon
from game.words.vocabulary import blocked_words, removing_blocked, up_to_size
from game.work import finish

ENGLISH = Lexicon.bundled()


def offerable(lexicon):
    return finish(removing_blocked(lexicon))


def test_screening_drops_the_blocked_words_and_no_other():
    assert set(ENGLISH) - set(offerable(ENGLISH)) == set(blocked_words()) & set(ENGLISH) != set()


def test_an_imported_list_is_screened_too():
    assert set(offerable(Lexicon.from_words(["shit", "ship", "γάτα"]))) == {"SHIP", "ΓΆΤΑ"}


@pytest.mark.parametrize("size", [10, 35, 60, 70])
def test_common_keeps_the_words_up_to_a_size(size):
    expected = [entry for entry in ENGLISH.matching("....") if entry[0] <= size]
    assert list(up_to_size(ENGLISH, size).matching("....")) == expected


def test_an_unranked_list_gives_nested_shares():
    words = Lexicon.from_words(map("".join, product("ABCDEFG", "ABCDEFGHIJ", "ABC")))
    small, half, whole = (set(up_to_size(words, size)) for size in (10, 35, 70))
    assert (len(small), len(half), len(whole)) == (30, 105, 210)
    assert small < half < whole
    assert {word[0] for word in small} == set("ABCDEFG")
