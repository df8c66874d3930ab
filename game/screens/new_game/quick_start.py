"""The games that start at one tap: against the computer, a rematch, or the next level up."""

from game.rules.presets import SPRINT
from game.rules.setup import Player
from game.screens.new_game.chosen_game import chosen_table
from game.screens.progress.matching import computer_for
from game.screens.routes import ScreenRoute, ToLevel, ToScreen
from game.screens.shell.session import Session
from game.storage.choices import GameChoices
from game.storage.stores import Storage
from game.table.starting import computer
from game.text import say


async def starting(route: ScreenRoute, session: Session) -> None:
    """Sit down to the game that a route asks for. Raises Unavailable if its words cannot be had."""
    if route is ToScreen.COMPUTER_GAME:
        lexicon = await session.lists.bundled(session.settings.words_in)
        table = await chosen_table(_against_computer(session.storage), lexicon, session.storage)
        unfinished = session.table.notation and not session.table.game.over
        session.sit(table)
        if unfinished and session.storage.saving:
            session.notices.notify(say("The unfinished game is kept in My games."))
        return
    players = session.table.game.setup.players
    opponent = computer(route.level) if isinstance(route, ToLevel) else None
    if opponent is None and any(player.matched for player in players):
        opponent = _matched(session, min(players, key=lambda player: bool(player.level)))
    await session.rematch(opponent)


def _against_computer(storage: Storage) -> GameChoices:
    """Match me, on the board last chosen against the computer. A newcomer gets Sprint."""
    last = GameChoices.load(storage) or GameChoices()
    chosen = last.opponent == "computer" and not last.word_list
    choices = GameChoices("computer", last.names, last.initials)
    return choices.shaped(last.shape if chosen else SPRINT)


def _matched(session: Session, person: Player) -> Player:
    return computer_for(session.storage, person.name)
