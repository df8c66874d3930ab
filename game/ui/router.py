"""Opens the dialog that a route names. Each is imported here, on first use, and never sooner."""

from typing import assert_never

from game.screens.routes import DialogRoute, ToDialog, ToMeaning, ToPuzzles, ToResult
from game.screens.shell.navigator import Navigator


def open_dialog(route: DialogRoute, navigator: Navigator) -> None:
    """Hand a dialog what it needs."""
    session, go = navigator.session, navigator.go
    match route:
        case ToDialog.NEW_GAME | ToDialog.TWO_PLAYERS:
            from game.ui.menus import new_game

            new_game.show(session, two_players=route is ToDialog.TWO_PLAYERS)
        case ToDialog.MOVES:
            from game.ui.menus import move_list

            move_list.show(navigator.screen.game_to_share() or session.table.game)
        case ToDialog.HOW_TO_PLAY:
            from game.ui.menus import how_to_play

            how_to_play.show(navigator.scene.game, go)
        case ToDialog.MENU:
            from game.ui.menus import menu

            menu.show(session, navigator.press, navigator.play.menu_actions())
        case ToDialog.SETTINGS:
            from game.ui.menus import settings

            settings.show(session)
        case ToDialog.MY_GAMES:
            from game.ui.saves import my_games

            my_games.show(session, go)
        case ToDialog.OPEN_GAME:
            from game.ui.saves import open_game

            open_game.show(session)
        case ToDialog.BACKUP:
            from game.ui.saves import backup

            backup.show(session)
        case ToDialog.SHARE:
            from game.ui.saves import share

            share.show(session, go, navigator.screen.game_to_share())
        case ToDialog.WORD_LISTS:
            from game.ui.word_lists import dialog as word_lists

            word_lists.show(session, go)
        case ToDialog.PUZZLES:
            from game.ui.puzzles import dialog as puzzles

            puzzles.show(session, go)
        case ToPuzzles(last):
            from game.ui.puzzles import dialog as puzzles

            puzzles.show(session, go, last)
        case ToResult(text):
            from game.ui.puzzles import result

            result.show(text)
        case ToDialog.PRINT:
            from game.ui.printing import dialog as printing

            printing.show(session)
        case ToDialog.PROGRESS:
            from game.ui import progress

            progress.show(session, go)
        case ToMeaning(word):
            from game.ui import meaning

            meaning.show(word)
        case _:
            assert_never(route)
