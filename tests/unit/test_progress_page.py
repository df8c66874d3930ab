"""The Progress page, without a browser."""

import zlib

from game.errors import Unavailable
from game.players.ratings import rating_of
from game.screens.progress.page import Progress, graph
from game.screens.puzzles.dates import today
from game.storage.daily import Diary, setting_daily
from game.study.puzzles import Search
from game.study.rating import FIRST_RATING
from game.work import finish
from tests.unit.harness import Page, run
from tests.unit.test_results import ADA, BO, ENGLISH, KEEN, store

WON = ("pass", "claim D1", "refute ONYX A1 across", "write D4 T")


async def dictionary(_name):
    return zlib.compress(b"\nONYX\tna banded stone\n")


async def no_network(_name):
    raise Unavailable("No network.")


def opened(page, fetch=dictionary):
    progress = Progress(page.session, fetch)
    run(progress.load())
    return progress


def test_a_new_device_has_nothing_to_show_or_reset():
    progress = opened(Page())
    assert (progress.sheet(), progress.blank, progress.anonymous) == (None, True, True)
    assert progress.streaks() == [("English", 0, 0)]


def test_it_opens_on_the_latest_player_and_studies_games_that_it_has_not_seen():
    page = Page()
    store(page.storage, (BO, ADA), "resign")
    store(page.storage, (ADA, KEEN), *WON, time=2)
    progress = opened(page)
    sheet = progress.sheet()
    assert progress.names == [("Ada", "Ada"), ("Bo", "Bo")]
    assert sheet.rating > FIRST_RATING
    assert len(sheet.graph.points) == 2
    assert (sheet.accuracy, sheet.mean_accuracy) == ([100], "100% in the last game")
    assert [line.names[1] for line in sheet.record] == ["Computer (Keen)", "Bo"]
    assert sheet.words == [("ONYX", "a banded stone")]
    run(progress.choose("Bo"))
    sheet = progress.sheet()
    assert (sheet.rating, sheet.graph, sheet.words) == (FIRST_RATING, None, [])


def test_a_word_shows_even_if_its_meaning_cannot_be_had():
    page = Page()
    store(page.storage, (ADA, KEEN), *WON)
    assert opened(page, no_network).sheet().words == [("ONYX", "")]


def test_a_reset_takes_the_puzzles_only_when_asked():
    page, puzzle = Page(), finish(setting_daily(today(), ENGLISH))
    store(page.storage, (ADA, KEEN), *WON)
    search = Search(puzzle)
    for square in puzzle.empty:
        search = search.claiming(square)
    Diary(page.storage).keep(today(), search, today())
    progress = opened(page)
    assert progress.reset_question == "Reset the progress of Ada?"
    run(progress.reset(puzzles=False))
    page.reload()
    progress = opened(page)
    assert (progress.sheet(), progress.streaks(), progress.blank) == (
        None,
        [("English", 1, 1)],
        False,
    )
    run(progress.reset(puzzles=True))
    assert (progress.streaks(), progress.blank) == ([("English", 0, 0)], True)


def test_the_graph_stays_in_its_field_and_rises_with_the_rating():
    line = graph([rating_of(2), rating_of(3), rating_of(2.4)])
    (left, first), (_, second), (right, third) = line.points
    assert (left, right) == (0, 100)
    assert 0 < second < third < first < 100
    assert line.levels == [(first, "Casual"), (second, "Keen")]
