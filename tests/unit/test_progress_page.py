"""The Progress page, without a browser."""

import pytest

from game.rules.setup import DEFAULT_PLAYERS
from game.screens.forms import Figures
from game.screens.progress.page import Progress
from game.storage.choices import GameChoices
from game.storage.player import current_player, set_player
from tests.unit.filling import Filling
from tests.unit.harness import Page
from tests.unit.test_credit import game
from tests.unit.test_results import ADA, BO, KEEN, earned, restore, results, store

WON = ("pass", "claim D1", "refute ONYX A1 across", "write D4 T")


def opened(page):
    session, go = page.session, page.navigator.go
    uses = session.storage, session.loader, go, str
    return Filling(page, lambda: Progress(*uses))


def asked(page):
    return Filling(page, lambda: page.dialogs[-1].form)


def shown(dialog):
    """The rows of each table, by its key."""
    return {item.key: item.rows for item in dialog.items(Figures)}


def test_a_new_device_has_nothing_to_show():
    dialog = opened(Page())
    assert dialog.labels() == ["Doodle", "Blot", "Scroll", "Zigzag", "Pounce", "Abacus", "Done"]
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
    assert "ONYX" in dialog.text
    dialog.set("Player", "Bo")
    assert dialog["Scroll"].note == ""
    assert "Lost 0–0 to Ada · resigned" in dialog.text
    assert "ONYX" not in dialog.text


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


def rename(page, name):
    dialog = opened(page)
    dialog.press("Rename")
    form = asked(page)
    form.set("New name", name)
    form.press("Rename")
    return dialog, form


def test_two_names_are_merged_only_after_a_question():
    page = Page()
    store(page.storage, (ADA, KEEN), "resign")
    store(page.storage, (BO, KEEN), *WON, time=2)
    dialog, form = rename(page, "ADA")
    assert earned(page.storage) == {}
    form.agree()
    assert (dialog.options("Player"), shown(dialog)["record"]) == (["Ada"], [("Computer", 1, 0, 1)])


@pytest.mark.parametrize("way_on", ["Rematch", "Next: Zigzag"])
def test_the_next_game_does_not_bring_back_a_name_that_was_changed(way_on):
    page = Page(game(*WON))
    rename(page, "Ada")
    page.press(way_on)
    assert page.table.game.setup.players[0] == ADA


def test_new_game_does_not_offer_a_name_that_was_changed():
    page = Page()
    GameChoices(names=("Cy", "Bo")).save(page.storage)
    store(page.storage, (BO, KEEN), *WON)
    rename(page, "Bob")
    assert GameChoices.load(page.storage).names == ("Cy", "Bob")
