"""The Progress page, without a browser."""

import zlib

import pytest

from game.errors import Unavailable
from game.rules.board import Square
from game.screens.forms import Drawing, Figures
from game.screens.progress.page import Progress
from game.screens.puzzles.dates import now
from game.storage.daily import Diary
from game.storage.mistakes import Mistake, Mistakes
from game.storage.player import current_player, set_player
from game.study.rating import FIRST_RATING
from tests.unit.filling import Filling
from tests.unit.harness import Page
from tests.unit.test_daily import play
from tests.unit.test_results import ADA, BO, KEEN, rating, restore, store

WON = ("pass", "claim D1", "refute ONYX A1 across", "write D4 T")


async def dictionary(_name):
    return zlib.compress(b"\nONYX\tna banded stone\n")


async def no_network(_name):
    raise Unavailable("No network.")


def opened(page, fetch=dictionary):
    session, go = page.session, page.navigator.go
    return Filling(page, lambda: Progress(session.storage, session.loader, go, fetch, str))


def shown(dialog):
    """The value of each drawing, and the rows of each table, by its key."""
    tables = {item.key: item.rows for item in dialog.items(Figures)}
    return tables | {item.key: item.value for item in dialog.items(Drawing)}


def test_a_new_device_has_nothing_to_show_or_reset():
    dialog = opened(Page())
    assert dialog.labels() == ["Play the computer"]
    assert "Finish a game" in dialog.text


def test_it_opens_on_the_latest_player_and_studies_games_that_it_has_not_seen():
    page = Page()
    store(page.storage, (BO, ADA), "resign")
    store(page.storage, (ADA, KEEN), *WON, time=2)
    dialog = opened(page)
    assert (dialog.options("Player"), dialog.chosen("Player")) == (["Ada", "Bo"], "Ada")
    assert f"\n{rating(page.storage)}\n" in dialog.text
    parts = shown(dialog)
    assert parts["record"] == [("Computer (Keen)", 1, 0, 0), ("Bo", 1, 0, 0)]
    assert parts["words"] == [("ONYX", "a banded stone")]
    dialog.set("Player", "Bo")
    assert f"\n{FIRST_RATING}\n" in dialog.text
    assert not shown(dialog).keys() & {"words"}


def test_a_new_player_has_their_own_page_and_can_switch_to_another():
    page = Page()
    store(page.storage, (ADA, KEEN), *WON)
    set_player(page.storage, "Cy")
    dialog = opened(page)
    assert (dialog.chosen("Player"), "Finish a game" in dialog.text) == ("Cy", True)
    dialog.set("Player", "Ada")
    dialog.press("Switch to this player")
    assert (current_player(page.storage), "Playing on this device" in dialog.text) == ("Ada", True)


def test_a_word_shows_even_if_its_meaning_cannot_be_had():
    page = Page()
    store(page.storage, (ADA, KEEN), *WON)
    assert shown(opened(page, no_network))["words"] == [("ONYX", "")]


def test_play_the_computer_plays_and_rates_as_the_name_on_the_page():
    page = Page()
    store(page.storage, (ADA, KEEN), *WON)
    store(page.storage, (BO, KEEN), "resign", time=2)
    set_player(page.storage, "Bo")
    dialog, before = opened(page), (rating(page.storage), rating(page.storage, "Bo"))
    dialog.set("Player", "Ada")
    assert current_player(page.storage) == "Bo"  # looking changes nothing
    dialog.press("Play the computer")
    person, computer = page.table.game.setup.players
    assert (person.name, current_player(page.storage), computer.level > 2) == ("Ada", "Ada", True)
    page.table.play("resign")
    page.wait(5)
    assert rating(page.storage) < before[0]
    assert rating(page.storage, "Bo") == before[1]


def test_a_result_is_struck_out_and_put_back_and_no_older_backup_undoes_either():
    page, before, struck = Page(), Page().storage, Page().storage
    store(page.storage, (ADA, KEEN), *WON)
    dialog, won = opened(page), rating(page.storage)
    restore(page.storage, before)
    game = "Won 2–0 against Computer (Keen) · 1"
    dialog.press(f"Strike out: {game}")
    assert not shown(dialog).keys() & {"record", "words"}
    restore(before, page.storage)
    restore(page.storage, struck)
    assert rating(page.storage) == rating(struck) == FIRST_RATING
    opened(page).press(f"Put back: {game}")
    restore(struck, page.storage)
    assert rating(page.storage) == won > FIRST_RATING


@pytest.mark.parametrize(("puzzles_too", "left"), [(False, 1), (True, 0)])
def test_a_reset_takes_the_puzzles_only_when_asked(puzzles_too, left):
    page = Page()
    store(page.storage, (ADA, KEEN), *WON)
    play(Diary(page.storage), now().date())
    Mistakes(page.storage).add([Mistake("find", (Square(0, 0),), "a record")])
    progress = opened(page)
    scores = next(t for t in progress.form.body()[-1].items if t.key == "scores-en")
    assert [row[1:] for row in scores.rows] == [(12, 15)]
    for answer in ("Cancel", "Reset"):
        assert rating(page.storage) > FIRST_RATING
        progress.press("Reset progress")
        question = Filling(page, lambda: page.dialogs[-1].form)
        assert question.form.title() == "Reset the progress of Ada?"
        question.set("Puzzles too", puzzles_too)
        question.press(answer)
    assert "Finish a game" in progress.text
    page.reload()
    assert (rating(page.storage), len(page.session.library.keys())) == (FIRST_RATING, 2)
    assert (
        Diary(page.storage).streaks(now()).current == len(Mistakes(page.storage).waiting()) == left
    )
