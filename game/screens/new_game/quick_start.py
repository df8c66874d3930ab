"""The games that start at one tap: against the computer, a rematch, or the next opponent."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.errors import Refused, Unavailable
from game.rules.board import Board
from game.rules.game import Game
from game.rules.setup import Player, Setup
from game.screens.new_game.chosen_game import chosen_table, matched_computer, with_dealt_letters
from game.screens.progress.ladder import opening_level, stars
from game.screens.routes import ScreenRoute, ToLevel, ToScreen
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.screens.wording.list_name import list_is_missing
from game.storage.choices import GameChoices
from game.storage.player import current_player
from game.storage.results import Results
from game.storage.stores import Storage, Unreadable
from game.study.results import Side
from game.table import requests
from game.table.seats import Request, Status
from game.table.starting import computer, initials_of, rematch, rematch_id
from game.table.table import Table
from game.text import say, sentences
from game.words.lexicon import Lexicon


async def quick_start(route: ScreenRoute, session: Session) -> None:
    """Sit down to the game that a route asks for. Raises Refused, which says why not."""
    level = route.level if isinstance(route, ToLevel) else None
    if route is ToScreen.COMPUTER_GAME or (isinstance(route, ToLevel) and not route.rematch):
        if session.table.notation and not session.table.game.over and session.storage.saving:
            session.notices.notify(say("The unfinished game is kept in My games."))
        lexicon = await session.usual_words()  # whose notice, if it has one, matters more
        choices = await _against_computer(session.storage, level)
        session.sit(await chosen_table(choices, lexicon, session.storage))
        return
    players = session.table.game.setup.players
    opponent = computer(level) if level else None
    if opponent is None and any(player.matched for player in players):
        person = min(players, key=lambda player: bool(player.level))
        opponent = await matched_computer(session.storage, person.name)
    table = session.table
    if table.needs_a_link:
        raise Refused(say("Send the end of this game first."))
    if (remote := table.remote) and (table.request or not _has_rematch(session, table)):
        setup = await _dealt_again(table, await _words(session, table.game.setup))
        request = Request("rematch", table.here[0], rows=setup.board.rows if setup.dealt else ())
        if not requests.ask(table, request) or remote.status is not Status.BY_LINK:
            return  # online, it begins by itself once both have agreed
    session.sit(await rematch_table(session, table, opponent))
    if session.table.notation:
        session.notices.notify(say("This rematch has already begun."))


def _has_rematch(session: Session, table: Table) -> bool:
    """Whether one was agreed on two devices, and has not been deleted here."""
    saves = session.library.readable([rematch_id(table)]).values()
    return any(saved.pairing and not saved.pairing.deleted for saved in saves)


async def rematch_table(
    session: Session, table: Table, opponent: Player | None = None, secret: str = ""
) -> Table:
    """The next game of a table's players. Raises Refused, which says why there can be none."""
    with suppress(Unreadable):  # on two devices, either player may have begun it
        return await session.loader.load(rematch_id(table))
    lexicon = await _words(session, table.game.setup)
    setup = await _dealt_again(table, lexicon)
    for result in Results(session.storage).counted():
        if result.key == table.key and not table.remote:
            one, other = map(partial(_as_renamed, lexicon), setup.players, result.sides)
            setup = replace(setup, players=(one, other))
    return rematch(table, Game.start(setup, lexicon), opponent, secret)


def _as_renamed(lexicon: Lexicon, player: Player, side: Side) -> Player:
    """A player under the name that Progress has given their result since."""
    if player.level or side.name in ("", player.name):
        return player
    return Player(side.name, initials_of(side.name, lexicon))


async def _words(session: Session, setup: Setup) -> Lexicon:
    try:
        return await session.lists.for_setup(setup)
    except Unavailable:
        gone = list_is_missing(session.storage, setup)
        raise Refused(
            sentences(gone, say("Add it under Word lists, or start a new game."))
        ) from None


async def _dealt_again(table: Table, lexicon: Lexicon) -> Setup:
    """The table's setup, on the board of its rematch."""
    setup = table.game.setup
    with suppress(ValueError):  # the two seats have agreed on none
        return replace(setup, board=Board.parse(table.remote.deal if table.remote else ""))
    return await with_dealt_letters(setup, lexicon, rematch_id(table)) if setup.dealt else setup


async def _against_computer(storage: Storage, level: float | None) -> GameChoices:
    """The remembered name, in the kind of game that was last chosen against the computer."""
    last, name = GameChoices.load(storage) or GameChoices(), current_player(storage)
    if level is None:
        level = opening_level(
            last.level, stars(await in_slices(Results(storage).gathering()), name)
        )
    choices = GameChoices("computer", last.names, last.initials, level)
    return choices.led_by(name).shaped(last.computer_shape)
