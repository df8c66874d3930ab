"""Opens a link that gives a seat: an invitation, a move sent by hand, or one's own game."""

from collections.abc import Callable
from dataclasses import replace

from game.errors import Refused, Unavailable
from game.online.match import Match
from game.online.ticket import Ticket
from game.rules.game import Game
from game.rules.record import parse_record
from game.rules.setup import DEFAULT_PLAYERS
from game.screens.shell.session import Session
from game.screens.wording.names import name
from game.storage.link.fragment import Link
from game.storage.player import current_player
from game.table.pairing import Message, Pairing
from game.table.table import Table
from game.text import say, sentences
from game.words.languages import ENGLISH


class SeatLink:
    """Such a link. No relay hears of it before its reader has a seat in the game."""

    def __init__(
        self, session: Session, link: Link, ticket: Ticket | None, used: Callable[[], None]
    ) -> None:
        """``used`` is called once the link is needed no more."""
        assert link.seat is not None
        self._session, self._used, record = session, used, parse_record(link.record)
        self.setup, self.seat = record.setup, link.seat
        self._secret, self._sender = ticket.secret if ticket else "", link.sender
        moves = tuple(line for _, line in record.lines)
        self._said = link.said._replace(moves=moves, hinted=self.setup.hinted)
        if ticket:
            self._sender, self._said = ticket.sender, self._said._replace(revision=ticket.revision)

    @property
    def invites(self) -> bool:
        """Whether it asks its reader into an online game that is new here."""
        return bool(self._secret) and self._sender != self.seat and not self._stored()

    def _stored(self) -> str:
        """The key of this game. Of the copies that an earlier release made, it is the nearest."""
        library = self._session.library
        saves = library.readable(library.families().get(self.setup.id, []))
        shared = {
            key: self._said.shared(Message(moves=tuple(saved.played.splitlines())))
            for key, saved in saves.items()
            if saved.pairing
        }
        return max(shared, key=shared.__getitem__, default="")

    async def open(self, own_name: str = "") -> None:
        """Put the game on the stage. Raises PlayerError, which says what is wrong."""
        session, key = self._session, self._stored()
        table = await (session.loader.load(key) if key else self._new_table(own_name))
        table = session.library.hold(table)
        try:
            before = Match(table).remote.message
            with table.changing():
                self._hear(Match(table), first=not key)
            session.sit(table)
        finally:
            session.library.release(table)
        if news := self._news(table, before, new=not key):
            session.notices.notify(news)
        if await session.storage.kept():
            self._used()

    async def _new_table(self, own_name: str) -> Table:
        try:
            lexicon = await self._session.lists.for_setup(self.setup)
        except Unavailable:  # an imported list follows the game
            lexicon = await self._session.lists.bundled(self.setup.language or ENGLISH)
        if not self._secret and self.setup.players[self.seat] in DEFAULT_PLAYERS:
            own_name = current_player(self._session.storage)
        pairing = Pairing(self.seat, self._secret, Message(own_name))
        return Table(Game.start(self.setup, lexicon), pairing)

    def _hear(self, match: Match, *, first: bool) -> None:
        table, remote, setup = match.table, match.remote, self.setup
        secret, ours = remote.pairing.secret, table.game.setup
        alike = (ours.board, ours.rules, ours.first) == (setup.board, setup.rules, setup.first)
        if (secret and self._secret not in ("", secret)) or (table.notation and not alike):
            raise Refused(say("This link is for another game than the one on this device."))
        if not alike:  # both players began the rematch, and their releases deal differently
            table.restart(Game.start(replace(ours, board=setup.board), table.game.word_list))
        remote.note(secret=secret or self._secret)
        # A link of an earlier release does not say who sent it. Its moves stand as they were ruled.
        if self._sender in (None, match.seat) and self._secret == remote.pairing.secret:
            match.hear_own(self._said)
            if not self._secret:  # the friend may well have them
                remote.note_sent(self._said)
        elif first and not self._secret:
            match.hear_first(self._said)
        else:
            match.hear(self._said)

    def _news(self, table: Table, before: Message, *, new: bool) -> str:
        assert table.remote
        if new and not self._secret:
            you = name(table.game, self.seat)
            return sentences(
                say("You are {name} in this game, which is played by link.", name=you),
                say("How to play has the rules."),
            )
        if table.remote.pairing.seat != self.seat:
            return say("This link is for your friend. To play both seats, use a private window.")
        now, said = table.remote.message, self._said
        if said.revision == before.revision and not (
            said.leads_to(before) or before.leads_to(said)
        ):
            return say("That link and this device had different moves. Check the board.")
        if (
            new
            or now != before
            or table.request
            or table.remote.refusal
            or table.remote.turned_down
        ):
            return ""
        return say("That link has no new move. Here is the game as it stands.")
