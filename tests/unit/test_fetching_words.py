"""A language's words come when a game first needs them, and never otherwise."""

from dataclasses import replace
from gettext import NullTranslations

import pytest

from game import Board, Game, Lexicon
from game.screens.routes import ToScreen
from game.text import use
from game.work import finish
from tests.unit.harness import Page, run


def french_page():
    page = Page(Game(Board.blank(5, 5), Lexicon.bundled("fr")))
    page.write("A1 E")
    page.close()
    return page


def language(page):
    return page.table.game.word_list.language


def test_an_english_player_fetches_nothing():
    page = Page()
    page.go(ToScreen.COMPUTER_GAME)
    page.reload()
    assert page.fetched == []
    page.close()


def test_a_first_visit_and_the_computer_play_in_the_pages_language():
    use("de", NullTranslations())
    try:
        page = Page()
        assert (language(page), page.fetched) == ("de", ["de"])
        page.session.delete(page.table.key)
        assert language(page) == "de"
        page.session.settings_store.keep(replace(page.session.settings, word_language="es"))
        page.go(ToScreen.COMPUTER_GAME)
        assert (language(page), page.fetched) == ("es", ["de", "es"])
        page.close()
    finally:
        use()


def test_a_saved_game_fetches_its_language():
    page = Page(storage=french_page().storage)
    assert (language(page), page.fetched, page.table.notation) == ("fr", ["fr"], ["write A1 E"])


def test_offline_a_saved_game_is_kept_and_not_judged_in_english():
    page = french_page()
    key, page.online = page.table.key, False
    page.reload()
    assert page.table.key != key
    assert "No network." in str(page.session.notices.banners)
    page.online = True
    run(page.session.switch_to(key))
    assert (language(page), page.table.notation) == ("fr", ["write A1 E"])


@pytest.mark.parametrize("route", [ToScreen.TUTORIAL, ToScreen.COMPUTER_GAME])
def test_a_list_that_cannot_be_fetched_is_named_and_blocks_nothing(route):
    page = Page()
    page.write("A1 E")
    key, page.unreachable = page.table.key, {"de"}
    page.session.settings_store.change(word_language="de")
    page.go(route)
    assert page.toast == (
        "The word list “Deutsch” is not here yet. No network. English words are used for now."
    )
    tutorial = route is ToScreen.TUTORIAL
    assert (page.navigator.away, page.table.key == key) == (tutorial, tutorial)
    assert page.session.settings.words_in == "en"
    page.close()


def test_progress_shows_in_a_banner():
    page, seen = Page(), []
    notices = page.session.notices
    notices.changes.listen(lambda: seen.append(notices.banners.get("fetching")))
    run(page.session.lists.bundled("fr"))
    assert seen == [*(f"Fetching the words… {n}%" for n in (40, 100)), None]


def test_a_language_of_a_later_release_is_named():
    with pytest.raises(OSError, match="no word list for “zz”"):
        run(Page().session.lists.bundled("zz"))


def test_a_game_with_a_short_list_beside_a_language_gets_both_again():
    short = Lexicon.from_words(["zzzé"])
    page = Page(Game(Board.blank(4, 4), finish(Lexicon.bundled("fr").joining(short))))
    run(page.session.lists.keep(short.identity, "Short", [short.pack()]))
    page.reload()
    assert page.table.game.has_its_words
    assert "ZZZE" in page.table.game.lexicon
    assert "ECOLE" in page.table.game.lexicon
