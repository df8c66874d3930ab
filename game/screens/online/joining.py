"""Opens the link of an online game: an invitation, a move sent by hand, or one's own seat."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from game.errors import Refused, Unavailable
from game.online.message import Message
from game.online.pairing import Pairing
from game.online.ticket import Ticket
from game.rules.game import Game
from game.rules.record import parse_record
from game.rules.setup import DEFAULT_PLAYERS, MAX_NAME, Setup
from game.screens.forms import Button, Entry, Form, Item, Note, tidied
from game.screens.new_game.who_plays import privacy_line
from game.screens.online.games import OnlineGames
from game.screens.routes import ToForm, ToScreen
from game.screens.saves.open_game import Arrival
from game.screens.scene import Action
from game.screens.shell.navigator import Navigator
from game.screens.tasks import in_slices
from game.screens.tutorial.tutor import Tutorial
from game.screens.wording.names import name
from game.screens.wording.narration import rules_line
from game.storage.link.fragment import reading_link
from game.storage.player import current_player, set_player
from game.storage.stores import Unreadable
from game.table.table import Table
from game.text import say
from game.words.languages import ENGLISH, languages
from game.words.lexicon import Lexicon


class OnlineLink:
    """A link with a ticket. No relay hears of it before its reader has a seat in the game."""

    def __init__(
        self,
        navigator: Navigator,
        games: Callable[[], Awaitable[OnlineGames]],
        used: Callable[[], None] = lambda: None,
    ) -> None:
        """``used`` is called once the link is needed no more."""
        self._navigator, self._session = navigator, navigator.session
        self._games, self._used = games, used

    async def open(self, text: str) -> Arrival:
        """Open it, or give the greeting that does. Raises Refused, which says what is wrong."""
        ticket = Ticket.find(text)
        link = await in_slices(reading_link(text))
        record = parse_record(link.record)
        setup = record.setup
        if ticket is None or link.seat is None or setup.clock or setup.against_computer:
            raise Refused(say("This invitation was cut off or changed. Ask for it again."))
        said = Message(revision=ticket.revision, moves=tuple(line for _, line in record.lines))
        start, seat = Game.start(setup, Lexicon.bundled()), link.seat
        known = Pairing.load(self._session.storage, setup.id)
        if known and known.secret != ticket.secret:
            raise Refused(say("This link is for another game than the one on this device."))
        join = partial(self._join, start, seat, ticket, said)
        if known or ticket.sender == seat:
            await join("")
            if known and known.seat != seat and known.theirs is None:
                own = say("This is your own invitation. To play both seats, use a private window.")
                self._session.notices.notify(own)
            return Arrival([])
        return Arrival([], greeting=Greeting(start, seat, self._navigator, join))

    async def _join(self, start: Game, seat: int, ticket: Ticket, said: Message, own: str) -> None:
        session, key, games = self._session, start.setup.id, await self._games()
        if session.library.is_online(key):
            if key != session.table.key:
                await session.switch_to(key)
        else:
            table = await self._table(start.setup, seat)
            games.sit(table, Pairing(ticket.secret, seat, Message(own, 0, tuple(table.notation))))
        if live := games.live:
            with live.online.changing() as match:
                (match.hear_own if ticket.sender == match.seat else match.hear)(said)
        self._navigator.go(ToScreen.GAME)
        if await session.storage.kept():
            self._used()

    async def _table(self, setup: Setup, seat: int) -> Table:
        session = self._session
        with suppress(Unreadable):  # an older release has opened the invitation as a game by link
            if session.library.read(setup.id).seat == seat:
                return await session.loader.load(setup.id)
        try:
            lexicon = await session.lists.for_setup(setup)
        except Unavailable:  # an imported list follows the game
            lexicon = await session.lists.bundled(setup.language or ENGLISH)
        return Table(Game.start(setup, lexicon), seat)


class Greeting(Form):
    """Who invites the reader and to what, with the ways to join and to learn the game first."""

    style, focus = "saves greeting", "join"

    def __init__(
        self, start: Game, seat: int, navigator: Navigator, join: Callable[[str], Awaitable[None]]
    ) -> None:
        super().__init__()
        self._start, self._seat, self._navigator, self._join = start, seat, navigator, join
        self._name = current_player(navigator.session.storage)

    def title(self) -> str:
        if self._start.setup.players[1 - self._seat] in DEFAULT_PLAYERS:
            return say("A friend invites you to play")
        return say("{name} invites you to play", name=name(self._start, 1 - self._seat))

    def body(self) -> list[Item]:
        setup = self._start.setup
        language = languages().get(setup.language)
        pitch = say(
            "Take turns to write letters. Score by spotting squares that no word can reach."
        )
        rename = partial(setattr, self, "_name")
        return [
            Note("pitch", pitch, ""),
            Note("rules", rules_line(self._start, language.name if language else ""), ""),
            Entry("name", say("Your name"), self._name, rename, say("optional"), MAX_NAME, "join"),
            Note("relays", privacy_line()),
        ]

    def footer(self) -> list[Item]:
        join = partial(self.run, say("Joining…"), self._joining, uninterruptible=True)
        return [
            Button("learn", say("Learn to play"), self._learn),
            Button("join", say("Join"), join, "primary"),
        ]

    async def _joining(self) -> None:
        own = tidied(self._name)[:MAX_NAME].strip()
        await self._join(own)
        set_player(self._navigator.session.storage, own)
        self.close()

    def _learn(self) -> None:
        self.close()
        self._navigator.go(ToScreen.TUTORIAL)
        self._navigator.changes.listen(self._return)

    def _return(self) -> None:
        """Greet again once the tutorial is left."""
        navigator = self._navigator
        if isinstance(navigator.screen, Tutorial):
            back = Action(say("Back to the invitation"), ToScreen.GAME, primary=True)
            navigator.screen.way_back = back
        elif not navigator.away:
            navigator.changes.forget(self._return)
            self.closed = False
            # Not at once: the browser's Back may still be closing whatever is open.
            asyncio.get_event_loop().call_soon(navigator.go, ToForm(self))
