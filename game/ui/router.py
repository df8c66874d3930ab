"""Opens the dialog that a route names. Each is imported here, on first use, and never sooner."""

from __future__ import annotations

from functools import partial
from typing import assert_never

from pyscript import window

from game.errors import PlayerError, TooNew
from game.screens.forms import Form
from game.screens.routes import (
    DialogRoute,
    ScreenRoute,
    ToDialog,
    ToForm,
    ToGreeting,
    ToMeaning,
    ToResult,
    ToSendTrap,
)
from game.screens.shell.navigator import Navigator
from game.screens.shell.notices import OUTDATED
from game.screens.shell.session import Session
from game.screens.wording.names import PRACTICE
from game.ui import assets
from game.ui.browser.dates import dated, local_dates
from game.ui.browser.exports import exports
from game.ui.browser.persistence import ask_to_persist
from game.ui.kit.dialog import open_dialogs
from game.ui.kit.files import download
from game.ui.kit.form_dialog import FormDialog


def open_dialog(route: DialogRoute, session: Session, navigator: Navigator) -> None:
    FormDialog(_form_for(route, session, navigator))


async def open_address(session: Session, navigator: Navigator) -> None:
    """Open the link that the page was given. A fault goes on a banner."""
    from game.screens.saves.open_game import GameOpener

    location, history, fragment = window.location, window.history, window.location.hash

    def clear() -> None:
        """Or every reload would open it again."""
        if location.hash == fragment:
            history.replaceState(history.state, "", location.href.partition("#")[0])

    session.notices.warn("link", "")
    covering = [dialog for dialog in open_dialogs if isinstance(dialog, FormDialog)]
    try:
        then = await GameOpener(session, has_relays=bool(assets.relays())).text(fragment, clear)
    except PlayerError as error:
        session.notices.warn(OUTDATED if isinstance(error, TooNew) else "link", str(error))
        return
    for dialog in reversed(covering):  # not a question: closing one would answer it
        dialog.close()
    if isinstance(then, ScreenRoute):
        if await navigator.reach(then):  # until then, a reload tries again
            clear()
    elif then:
        navigator.go(then)


def _form_for(route: DialogRoute, session: Session, navigator: Navigator) -> Form:
    """Make a dialog's model, and give it what it uses."""
    go, has_relays, public = navigator.go, bool(assets.relays()), assets.PUBLIC_RELAYS
    match route:
        case ToForm(form):
            return form
        case ToDialog.NEW_GAME | ToDialog.TWO_PLAYERS | ToDialog.PLAY_ONLINE:
            from game.screens.new_game.form import NewGame

            languages = assets.word_languages()
            return NewGame(session, languages, go, has_relays=has_relays, public=public, way=route)
        case ToDialog.MOVES:
            from game.screens.menus.move_list import Moves

            return Moves(session.table.game, hidden=navigator.play.covered)
        case ToDialog.HOW_TO_PLAY:
            from game.screens.menus.how_to_play import HowToPlay

            scored = navigator.scene.open and navigator.screen.place()["screen"] != "trap"
            return HowToPlay(navigator.scene.game, go, puzzle=bool(scored))
        case ToDialog.MENU:
            from game.screens.menus.menu import Menu

            extras = navigator.play.menu_actions()
            return Menu(navigator.press, extras, shares=navigator.scene.game.setup.id != PRACTICE)
        case ToDialog.SETTINGS:
            from game.screens.menus.settings import SettingsForm
            from game.ui.browser.printing import print_sheet

            sheet, spoken = partial(print_sheet, session.table.game), assets.page_languages()
            return SettingsForm(session.settings_store, spoken, assets.speak, sheet, go)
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
            from game.screens.saves.open_game import GameOpener

            return OpenGame(GameOpener(session, has_relays=has_relays), go)
        case ToGreeting(link):
            from game.screens.online.greeting import Greeting

            return Greeting(link, session.storage, public)
        case ToDialog.BACKUP:
            from game.screens.saves.backup import BackupForm

            return BackupForm(session, download, ask_to_persist)
        case ToDialog.SHARE:
            from game.screens.saves.share import Share

            return Share(session.table, session.storage, session.lists, exports())
        case ToDialog.INVITATION:
            from game.screens.online.invitation import Invitation

            return Invitation(session.table, session.notices, exports())
        case ToDialog.WORD_LISTS:
            from game.screens.word_lists.lists import LiveGame, WordLists

            game = LiveGame(lambda: session.table.game.has_its_words, session.keep_list)
            stores = session.storage, session.lists, session.settings_store
            return WordLists(*stores, game, go, download)
        case ToDialog.PUZZLES:
            from game.screens.puzzles.form import Puzzles

            kept = session.storage, session.settings_store
            return Puzzles(*kept, assets.word_languages(), local_dates(), go)
        case ToSendTrap(played, move):
            from game.screens.puzzles.send_trap import SendTrap

            return SendTrap(played, move, exports())
        case ToResult(text, fragment):
            from game.screens.puzzles.result import ShareResult

            return ShareResult(text, fragment, exports())
        case ToDialog.PROGRESS:
            from game.screens.progress.page import Progress

            return Progress(session.storage, session.loader, go, dated)
        case _:
            assert_never(route)
