"""The games that start at one tap: against the computer, a rematch, or the next level up."""

from contextlib import suppress

from game.errors import Refused, Unavailable
from game.rules.game import Game
from game.rules.presets import SPRINT
from game.rules.setup import Player
from game.screens.new_game.chosen_game import chosen_table, with_dealt_letters
from game.screens.progress.match_me import computer_for
from game.screens.routes import ScreenRoute, ToLevel, ToScreen
from game.screens.shell.session import Session
from game.screens.wording.list_name import list_is_missing
from game.storage.choices import GameChoices
from game.storage.player import current_player
from game.storage.stores import Storage, Unreadable
from game.table.starting import computer, rematch, rematch_id
from game.table.table import Table
from game.text import say, sentences


async def quick_start(route: ScreenRoute, session: Session) -> None:
    """Sit down to the game that a route asks for. Raises Refused, which says why not."""
    if route is ToScreen.COMPUTER_GAME:
        if session.table.notation and not session.table.game.over and session.storage.saving:
            session.notices.notify(say("The unfinished game is kept in My games."))
        lexicon = await session.usual_words()  # whose notice, if it has one, matters more
        table = await chosen_table(_against_computer(session.storage), lexicon, session.storage)
        session.sit(table)
        return
    players = session.table.game.setup.players
    opponent = computer(route.level) if isinstance(route, ToLevel) else None
    if opponent is None and any(player.matched for player in players):
        person = min(players, key=lambda player: bool(player.level))
        opponent = computer_for(session.storage, person.name)
    await _rematch(session, opponent)


async def _rematch(session: Session, opponent: Player | None) -> None:
    """Play the live game's players again. Raises Refused, which says why not."""
    table, setup = session.table, session.table.game.setup
    if table.unsent:
        raise Refused(say("Send the end of this game first."))
    if session.library.text(key := rematch_id(table)) is not None:
        with suppress(Unreadable):
            await session.switch_to(key)  # by link, either player may have begun it
            if session.table.notation:
                session.notices.notify(say("This rematch has already begun."))
            return
    try:
        lexicon = await session.lists.for_setup(setup)
    except Unavailable:
        gone = list_is_missing(session.storage, setup)
        raise Refused(
            sentences(gone, say("Add it under Word lists, or start a new game."))
        ) from None
    if setup.dealt:
        setup = await with_dealt_letters(setup, lexicon, key)
    session.sit(rematch(Table(Game.start(setup, lexicon), table.seat), opponent))


def _against_computer(storage: Storage) -> GameChoices:
    """Match me, on the board last chosen against the computer. A newcomer gets Sprint."""
    last = GameChoices.load(storage) or GameChoices()
    chosen = last.opponent == "computer" and not last.word_list
    choices = GameChoices("computer", last.names, last.initials).led_by(current_player(storage))
    return choices.shaped(last.shape if chosen else SPRINT)
