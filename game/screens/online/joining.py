"""Opens a link to a game on two devices: to join it, watch it, take a move or take one's seat."""

from collections.abc import Callable
from dataclasses import replace

from game.errors import Refused, Unavailable
from game.online.seating import Seating
from game.online.ticket import Ticket, new_secret
from game.rules.game import Game
from game.rules.record import parse_record
from game.rules.setup import DEFAULT_PLAYERS
from game.screens.shell.session import Session
from game.screens.wording.names import name
from game.storage.link.fragment import Link
from game.storage.player import current_player
from game.table.pairing import GUEST, HOST, Message, Pairing, Seal
from game.table.table import Table
from game.text import say, sentences
from game.words.languages import ENGLISH


class SeatLink:
    """Such a link. No relay hears of it before it is opened, and an invitation waits for Join."""

    def __init__(
        self, session: Session, link: Link, ticket: Ticket | None, used: Callable[[], None]
    ) -> None:
        """``used`` is called once the link is needed no more."""
        self._session, self._used, record = session, used, parse_record(link.record)
        self.setup, self._ticket = record.setup, ticket or Ticket("")
        self._secret, self._sender = self._ticket.secret, link.sender
        moves = tuple(line for _, line in record.lines)
        self._said = link.said._replace(moves=moves, hinted=self.setup.hinted)
        if ticket and ticket.sender is not None:
            self._sender, self._said = ticket.sender, self._said._replace(revision=ticket.revision)
        self._own = link.seat is not None and self._sender == link.seat
        # Only the guest's seat is ever open, so a move that was sent to the host is for watching.
        self._watches = bool(ticket) and not self._own and link.seat != GUEST
        self.seat = GUEST if link.seat is None or self._watches else link.seat

    @property
    def invites(self) -> bool:
        """Whether it asks its reader into an online game in which they have no part yet."""
        if not self._secret or self._own or self._watches:
            return False
        pairing = (key := self._stored()) and self._session.library.read(key).pairing
        return not pairing or pairing.content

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
            before = Seating(table).remote.message
            with table.changing():
                self._hear(Seating(table), own_name, first=not key)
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
        pairing = Pairing(self.seat, mine=Message(own_name))
        return Table(Game.start(self.setup, lexicon), pairing)

    def _hear(self, match: Seating, own_name: str, *, first: bool) -> None:
        table, remote, setup = match.table, match.remote, self.setup
        secret, ours = remote.pairing.secret, table.game.setup
        alike = (ours.board, ours.rules, ours.first) == (setup.board, setup.rules, setup.first)
        if (secret and self._secret not in ("", secret)) or (table.notation and not alike):
            raise Refused(say("This link is for another game than the one on this device."))
        if not alike:  # both players began the rematch, and their releases deal differently
            table.restart(Game.start(replace(ours, board=setup.board), table.game.word_list))
        remote.note(deleted=False)
        if self._secret:
            self._hear_online(match, own_name, first=first)
        # A link of an earlier release does not say who sent it. Its moves stand as they were ruled.
        elif self._sender in (None, match.seat) and not secret:
            match.hear_own(self._said)
            remote.note_sent(self._said)  # the friend may well have them
        elif first:
            match.hear_first(self._said)
        elif secret:
            match.hear_from(1 - self.seat, self._said)
        else:
            match.hear(self._said)

    def _hear_online(self, match: Seating, own_name: str, *, first: bool) -> None:
        remote, ticket, said = match.remote, self._ticket, self._said
        if not remote.pairing.secret or (match.table.watched and self._own):
            key = (ticket.key or "") if self._own else new_secret()
            mine = Message(remote.pairing.mine.name)
            if self._own and self.seat == GUEST:
                mine = mine._replace(guest=Seal(0, said.guest.key))
            remote.pairing = Pairing(self.seat, self._secret, mine, key=key, host=ticket.host)
            if match.table.watched or self._watches:
                match.begin_again(watching=self._watches)
                remote.note(content=self._watches)
        elif remote.pairing.content and not self._watches:
            remote.note(content=False, mine=remote.pairing.mine._replace(name=own_name))
            if not remote.seal.number:
                match.begin_again(watching=False)
        if self._sender is None or (self._watches and first):
            if first:
                match.watch(HOST, said._replace(name=""))
                match.note_player(GUEST, self.setup.players[GUEST].name)
        elif ticket.sender == HOST:  # that release names no guest
            match.hear_from(HOST, said._replace(guest=remote.seal))
        else:
            match.hear_from(self._sender, said)
        if not match.table.watched:
            match.note_player(match.seat, remote.pairing.mine.name)

    def _news(self, table: Table, before: Message, *, new: bool) -> str:
        assert table.remote
        if new and not self._secret:
            you = name(table.game, self.seat)
            return sentences(
                say("You are {name} in this game, which is played by link.", name=you),
                say("How to play has the rules."),
            )
        if table.watched or self._watches:
            return ""
        if table.remote.pairing.seat != self.seat:
            return say("This link is for your friend. To play both seats, use a private window.")
        now, said = table.remote.message, self._said
        if said.revision == before.revision and not (
            said.leads_to(before) or before.leads_to(said)
        ):
            return say("That link and this device had different moves. Check the board.")
        answered = table.remote.refusal or table.remote.turned_down
        if new or now != before or table.request or answered:
            return ""
        return say("That link has no new move. Here is the game as it stands.")
