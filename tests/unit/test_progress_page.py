"""The Progress page, without a browser."""

import zlib

import pytest

from game.errors import Unavailable
from game.rules.board import Square
from game.rules.setup import DEFAULT_PLAYERS
from game.screens.forms import Drawing, Figures
from game.screens.progress.page import Progress
from game.screens.puzzles.dates import now
from game.screens.routes import ToScreen
from game.storage.daily import Diary
from game.storage.mistakes import Mistake, Mistakes
from game.storage.player import current_player, set_player
from tests.unit.filling import Filling
from tests.unit.harness import Page
from tests.unit.test_daily import play
from tests.unit.test_results import ADA, BO, KEEN, earned, restore, results, store

WON = ("pass", "claim D1", "refute ONYX A1 across", "write D4 T")


async def dictionary(_name):
    return zlib.compress(b"\nONYX\tna banded stone\n")


async def no_network(_name):
    raise Unavailable("No network.")


def opened(page, fetch=dictionary):
    session, go = page.session, page.navigator.go
    uses = session.storage, session.loader, go, fetch, str, session.changes.announce
    return Filling(page, lambda: Progress(*uses))


def asked(page):
    return Filling(page, lambda: page.dialogs[-1].form)


def shown(dialog):
    """The value of each drawing, and the rows of each table, by its key."""
    tables = {item.key: item.rows for item in dialog.items(Figures)}
    return tables | {item.key: item.value for item in dialog.items(Drawing)}


def test_a_new_device_has_nothing_to_show_or_reset():
    dialog = opened(Page())
    assert dialog.labels() == ["Doodle", "Blot", "Scroll", "Zigzag", "Pounce", "Abacus"]
    assert dialog["Doodle"].note == "up next"


def test_it_opens_on_the_latest_player_and_studies_games_that_it_has_not_seen():
    page = Page()
    store(page.storage, (BO, ADA), "resign")
    store(page.storage, (ADA, KEEN), *WON, time=2)
    dialog = opened(page)
    assert (dialog.options("Player"), dialog.chosen("Player")) == (["Ada", "Bo"], "Ada")
    assert (dialog["Scroll"].note, dialog["Zigzag"].note) == ("★ beaten", "up next")
    parts = shown(dialog)
    assert parts["record"] == [("Computer", 1, 0, 0), ("Bo", 1, 0, 0)]
    assert parts["words"] == [("ONYX", "a banded stone")]
    dialog.set("Player", "Bo")
    assert dialog["Scroll"].note == ""
    assert "Lost 0–0 to Ada · resigned" in dialog.text
    assert not shown(dialog).keys() & {"words"}


def test_a_word_shows_even_if_its_meaning_cannot_be_had():
    page = Page()
    store(page.storage, (ADA, KEEN), *WON)
    assert shown(opened(page, no_network))["words"] == [("ONYX", "")]


def test_a_rung_starts_a_game_for_the_name_on_the_page():
    page = Page()
    store(page.storage, (ADA, KEEN), *WON)
    set_player(page.storage, "Cy")
    dialog = opened(page)
    assert dialog.chosen("Player") == "Cy"
    dialog.set("Player", "Ada")
    assert current_player(page.storage) == "Cy"  # looking changes nothing
    dialog.press("Abacus")
    person, computer = page.table.game.setup.players
    assert (person.name, computer.level) == ("Ada", 5)


def test_the_games_of_you_are_given_a_name_that_no_older_backup_takes_away():
    page, older = Page(), Page().storage
    store(page.storage, (DEFAULT_PLAYERS[0], KEEN), *WON)
    results(page.storage)
    restore(page.storage, older)
    dialog = opened(page)
    dialog.press("Rename")
    rename = asked(page)
    assert rename["Rename"].disabled
    rename.set("New name", "Red")
    rename.press("Rename")
    assert rename.form.problem
    rename.set("New name", " Ada ")
    rename.press("Rename")
    restore(older, page.storage)
    assert (dialog.options("Player"), current_player(page.storage)) == (["Ada"], "Ada")
    assert (earned(page.storage), earned(page.storage, "")) == ({"Scroll": "★"}, {})


@pytest.mark.parametrize("typed", [False, True])
def test_two_names_are_merged_only_after_a_question(typed):
    page = Page()
    store(page.storage, (ADA, KEEN), "resign")
    store(page.storage, (BO, KEEN), *WON, time=2)
    dialog = opened(page)
    dialog.press("Rename")
    rename = asked(page)
    if typed:
        rename.set("New name", "ADA")
    rename.press("Rename" if typed else "Merge into “Ada”")
    assert earned(page.storage) == {}
    rename.agree()
    assert (dialog.options("Player"), shown(dialog)["record"]) == (["Ada"], [("Computer", 1, 0, 1)])


def test_a_reset_clears_the_daily_that_is_open_and_it_stays_clear():
    page = Page()
    page.go(ToScreen.DAILY)
    page.wait(5)
    first, second, *_ = page.scene.open
    page.claim(first)
    opened(page).press("Reset progress")
    asked(page).press("Reset")
    assert page.navigator.screen.puzzle.answers == page.navigator.screen.place()["answers"] == {}
    page.tap(second)
    page.reload()
    assert not Diary(page.storage).day(now().date()).answers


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
        assert earned(page.storage)
        progress.press("Reset progress")
        question = asked(page)
        assert question.form.title() == "Reset the progress of Ada?"
        question.set("Puzzles too", puzzles_too)
        question.press(answer)
    assert "record" not in shown(progress)
    page.reload()
    assert (earned(page.storage), len(page.session.library.keys())) == ({}, 2)
    assert (
        Diary(page.storage).streaks(now()).current == len(Mistakes(page.storage).waiting()) == left
    )
