"""The games that start at one tap: against the computer, a rematch, or the next level up."""

from game.rules.presets import SHORT
from game.rules.setup import Player
from game.screens.new_game.chosen_game import named_person
from game.screens.progress.matching import computer_for
from game.screens.routes import ScreenRoute, ToLevel, ToScreen
from game.screens.shell.session import Session
from game.storage.choices import GameChoices
from game.table.starting import computer, preset_table
from game.text import say


async def starting(route: ScreenRoute, session: Session) -> None:
    """Sit down to the game that a route asks for. Raises Unavailable if its words cannot be had."""
    if route is ToScreen.COMPUTER_GAME:
        lexicon = await session.lists.bundled(session.settings.words_in)
        person = named_person(GameChoices.load(session.storage) or GameChoices(), 0, lexicon)
        unfinished = session.table.notation and not session.table.game.over
        session.sit(preset_table(SHORT, lexicon, (person, _matched(session, person))))
        if unfinished and session.storage.saving:
            session.notices.notify(say("The unfinished game is kept in My games."))
        return
    players = session.table.game.setup.players
    opponent = computer(route.level) if isinstance(route, ToLevel) else None
    if opponent is None and any(player.matched for player in players):
        opponent = _matched(session, min(players, key=lambda player: bool(player.level)))
    await session.rematch(opponent)


def _matched(session: Session, person: Player) -> Player:
    return computer_for(session.storage, person.name)
