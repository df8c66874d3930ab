"""Share: a game as a link or a file, and the seats of a game by link."""

from time import strftime
from typing import Literal, TypeAlias

from game.rules.game import Game
from game.rules.state import Seat
from game.screens.saves.files import Download, word_lines
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.screens.wording.list_name import own_list, own_list_name
from game.screens.wording.names import name
from game.storage.link.fragment import linking
from game.text import say

Reader: TypeAlias = Literal["them", "me"]

_THIS_DEVICE = ("", "localhost", "127.0.0.1", "[::1]")


class Share:
    """The ways to send one game. In a game by link, a link carries the seat of its reader."""

    def __init__(self, session: Session, shown: Game | None, address: str, host: str) -> None:
        """``shown`` is the game on the stage, if that may not be the live one."""
        session.catch_up()
        self._session, self._table, self._host = session, session.table, host
        self._game = shown or session.table.game
        self._live = self._game == session.table.game
        self._seat = session.table.seat if self._live else None
        # The path of a file on disk is of no use to anyone else, and none of their business.
        self._address = "" if address.startswith("file:") else address
        self._links: dict[str, str] = {}

    @property
    def opponent(self) -> str:
        """Who is at the other end, in a game by link."""
        return "" if self._seat is None else name(self._game, 1 - self._seat)

    @property
    def title(self) -> str:
        """The dialog's heading."""
        return (
            say("Send to {name}", name=self.opponent) if self.opponent else say("Share this game")
        )

    @property
    def readers(self) -> list[tuple[Reader, str, str]]:
        """Whom a link can be for, in a game by link."""
        return [("them", self.opponent, ""), ("me", say("My other device"), "")]

    @property
    def seats(self) -> list[tuple[Seat, str]]:
        """The seats on offer, if the game could go on by link. One with a clock cannot."""
        game = self._game
        if not (self._live and self._table.shared) or game.over or game.setup.clock:
            return []
        return [(seat, say("I am {name}", name=name(game, seat))) for seat in (0, 1)]

    @property
    def address_note(self) -> str:
        """Why the link may not open elsewhere."""
        if self._host not in _THIS_DEVICE:
            return ""
        return say(
            "This address works only on this device. On another, paste the link in My games."
        )

    @property
    def code_note(self) -> str:
        """What to do with the QR code."""
        if self._host in _THIS_DEVICE:
            return say("Scan the code with the other device, and paste its text in My games there.")
        return say("Point the other device’s camera at the code.")

    @property
    def list_note(self) -> str:
        """That the other device needs an imported list, which is too large for a link."""
        if not self._list_name:
            return ""
        return say(
            "The other device needs your word list “{name}” too. Send it as a file, to add there"
            " under Word lists.",
            name=self._list_name,
        )

    @property
    def _list_name(self) -> str:
        return own_list_name(self._session.storage, own_list(self._game.setup))

    async def make_links(self) -> None:
        """Raises Refused if the game is too long for a link."""
        seat = self._seat
        for reader, theirs in (("them", None if seat is None else 1 - seat), ("me", seat)):
            self._links[reader] = self._address + await in_slices(linking(self._game, theirs))
        self._note_sent()  # nobody can tell whether a link that was shown was taken

    def link(self, reader: str) -> str:
        """The link for a reader, once it is made."""
        return self._links.get(reader, "")

    def take_seat(self, seat: Seat | None) -> bool:
        """Play by link, or with None stop. Says whether there is a link to send now."""
        self._session.catch_up()
        table = self._session.table
        table.take_seat(seat)
        if seat is not None and table.my_move:
            notice = say("You are playing by link. Make your move, then send it.")
            self._session.notices.notify(notice)
        return seat is not None and not table.my_move

    async def save_record(self, download: Download) -> str:
        """Hand over the game as a file."""
        players = say("{one} v {other}", one=name(self._game, 0), other=name(self._game, 1))
        title = f"Empty Squares {players} {strftime('%Y-%m-%d')}"
        await download(title, "txt", [self._game.to_record()])
        self._note_sent()
        return say("Saved. The file opens from My games.")

    async def save_list(self, download: Download) -> str:
        """Hand over the game's imported list as a file."""
        lexicon = await self._session.lists.lexicon(own_list(self._game.setup))
        await download(self._list_name, "txt", word_lines(lexicon))
        return say("Saved.")

    def _note_sent(self) -> None:
        self._session.catch_up()
        if self._live and self._table.game.moves == self._game.moves:
            self._table.mark_sent()
