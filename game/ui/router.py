"""Opens the dialog that a route names. Each is imported here, on first use, and never sooner."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, assert_never

from pyscript import window

from game.errors import PlayerError
from game.screens.forms import Form
from game.screens.routes import (
    DialogRoute,
    ToDialog,
    ToForm,
    ToMeaning,
    ToPuzzles,
    ToRestore,
    ToResult,
)
from game.screens.shell.navigator import Navigator
from game.table.table import Table
from game.ui import assets
from game.ui.browser.dates import dated, local_dates
from game.ui.browser.exports import exports, paste
from game.ui.browser.persistence import ask_to_persist
from game.ui.drawings.views import view_of
from game.ui.kit.dialog import open_dialogs
from game.ui.kit.files import download
from game.ui.kit.form_dialog import FormDialog

if TYPE_CHECKING:
    from game.screens.saves.open_game import Arrival


def open_dialog(route: DialogRoute, navigator: Navigator) -> None:
    FormDialog(_form_for(route, navigator), view_of)


async def open_address(navigator: Navigator) -> None:
    """Open the link that the page was given."""
    from game.screens.saves import open_game
    from game.screens.saves.open_form import show_arrival

    location, history, fragment = window.location, window.history, window.location.hash

    def clear() -> None:
        if location.hash == fragment:
            history.replaceState(history.state, "", location.href.partition("#")[0])

    try:
        arrival = await _open_online(navigator, fragment, clear)
    except PlayerError as error:
        navigator.session.notices.warn("link", str(error))
        return
    if arrival := arrival or await open_game.open_address(navigator.session, fragment, clear):
        while open_dialogs:
            open_dialogs[-1].close()
        show_arrival(arrival, navigator.go)


async def _open_online(
    navigator: Navigator, text: str, used: Callable[[], None] = lambda: None
) -> Arrival | None:
    """Open an online game's link. Where there are no relays, it opens as a game by link."""
    from game.online.ticket import Ticket

    if not assets.relays() or not Ticket.find(text):
        return None
    from game.screens.online.joining import OnlineLink
    from game.ui.online import online_games

    return await OnlineLink(navigator, partial(online_games, navigator), used).open(text)


async def _open_text(navigator: Navigator, text: str) -> Arrival:
    from game.screens.saves.open_game import open_text

    return await _open_online(navigator, text) or await open_text(navigator.session, text)


async def _load_hosting(navigator: Navigator) -> Callable[[Table], None]:
    from game.screens.online.invitation import host
    from game.ui.online import online_games

    return partial(host, await online_games(navigator), navigator.go)


def _form_for(route: DialogRoute, navigator: Navigator) -> Form:
    """Make a dialog's model, and give it what it uses."""
    session, go = navigator.session, navigator.go
    match route:
        case ToForm(form):
            return form
        case ToDialog.NEW_GAME | ToDialog.TWO_PLAYERS:
            from game.screens.new_game.form import NewGame

            two_players = route is ToDialog.TWO_PLAYERS
            hosting = partial(_load_hosting, navigator) if assets.relays() else None
            return NewGame(session, assets.word_languages(), hosting, two_players=two_players)
        case ToDialog.MOVES:
            from game.screens.menus.move_list import Moves

            shown = navigator.screen.game_to_share()
            return Moves(shown or session.table.game, hidden=not shown and navigator.play.covered)
        case ToDialog.RESULT:
            from game.screens.play.result_form import ResultForm

            return ResultForm(session.table, navigator.press, navigator.play.undo_action())
        case ToDialog.HOW_TO_PLAY:
            from game.screens.menus.how_to_play import HowToPlay

            return HowToPlay(navigator.scene.game, go, puzzle=bool(navigator.scene.open))
        case ToDialog.MENU:
            from game.screens.menus.menu import Menu

            extras = navigator.play.menu_actions()
            return Menu(session.settings_store, session.storage, navigator.press, extras)
        case ToDialog.SETTINGS:
            from game.screens.menus.settings import SettingsForm

            return SettingsForm(session.settings_store, assets.page_languages(), assets.speak)
        case ToDialog.CREDITS:
            from game.screens.menus.credits import Credits

            return Credits(assets.notices)
        case ToMeaning(word):
            from game.screens.menus.meaning import Meaning

            return Meaning(word, assets.fetch_asset)
        case ToDialog.MY_GAMES:
            from game.screens.saves.my_games import MyGames

            return MyGames(session, go, download, dated)
        case ToDialog.OPEN_GAME:
            from game.screens.saves.open_form import OpenGame
            from game.screens.saves.open_game import open_file

            return OpenGame(
                partial(_open_text, navigator), partial(open_file, session), go, paste()
            )
        case ToDialog.BACKUP | ToRestore():
            from game.screens.saves.backup import BackupForm

            backup = BackupForm(session, download, assets.speak, ask_to_persist)
            if isinstance(route, ToRestore):
                backup.take_file(route.file)
            return backup
        case ToDialog.SHARE:
            from game.screens.saves.share import Share

            return Share(session, navigator.screen.game_to_share(), go, exports(), assets.install)
        case ToDialog.INVITATION:
            from game.screens.online.invitation import Invitation
            from game.ui.online import started

            return Invitation(started[0], session.notices, exports(), assets.install)
        case ToDialog.WORD_LISTS:
            from game.screens.word_lists.lists import LiveGame, WordLists

            game = LiveGame(lambda: session.table.game.has_its_words, session.keep_list)
            stores = session.storage, session.lists, session.settings_store
            return WordLists(*stores, game, go, download)
        case ToDialog.PUZZLES | ToPuzzles():
            from game.screens.puzzles.form import Puzzles

            kept = session.storage, session.settings_store
            puzzles = Puzzles(*kept, assets.word_languages(), local_dates(), go)
            if isinstance(route, ToPuzzles):
                puzzles.difficulty = route.difficulty
            return puzzles
        case ToResult(text):
            from game.screens.puzzles.result import ShareResult

            return ShareResult(text, exports())
        case ToDialog.PRINT:
            from game.screens.printing.form import Printing
            from game.ui.drawings.pages import printer

            return Printing(session.lists, session.settings.words_in, printer())
        case ToDialog.PROGRESS:
            from game.screens.progress.page import Progress

            return Progress(session.storage, session.loader, go, assets.fetch_asset, dated)
        case ToDialog.PLAYER:
            from game.screens.menus.who_is_playing import WhoIsPlaying

            return WhoIsPlaying(session.storage)
        case _:
            assert_never(route)
