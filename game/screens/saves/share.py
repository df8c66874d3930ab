"""The Share dialog: a game as a link or a file, and the seats of a game by link."""

from functools import partial
from time import strftime

from game.online.pairing import Pairing
from game.online.ticket import Ticket
from game.rules.game import Game
from game.rules.setup import new_id
from game.rules.state import Seat
from game.screens.forms import Button, Drawing, Exports, Form, Group, Item, Note, pick
from game.screens.forms.files import word_lines
from game.screens.online.own_list import travels
from game.screens.routes import Go, ToDialog
from game.screens.saves.link_box import Install, LinkBox
from game.screens.saves.picture import picture_of
from game.screens.shell.session import Session
from game.screens.stage.practice_game import with_id
from game.screens.tasks import in_slices
from game.screens.wording.list_name import own_list, own_list_name
from game.screens.wording.names import PRACTICE, name
from game.storage.link.fragment import linking
from game.storage.link.shown import note_shown
from game.text import say


class Share(Form):
    """The ways to send one game. In a game by link, a link carries the seat of its reader."""

    style = "saves"

    def __init__(
        self, session: Session, shown: Game | None, go: Go, exports: Exports, install: Install
    ) -> None:
        """``shown`` is the game on the stage, if that may not be the live one."""
        super().__init__()
        session.catch_up()
        if shown and shown.setup.id == PRACTICE:  # sent on, a lesson or puzzle is a game for two
            shown = with_id(shown, new_id(), shown.setup.first)
        self._session, self._go, self._exports = session, go, exports
        self._table, self._game = session.table, shown or session.table.game
        self._live = self._game == session.table.game
        self._seat = session.table.seat if self._live else None
        self._ticket = ""  # what lets the link's reader into an online game
        if self._live and self._table.online:
            if self._game.over and not self._table.unsent:
                self._seat = None  # this link is for anyone, so it must not hold the secret
            elif pairing := Pairing.load(session.storage, self._table.key):
                self._ticket = str(Ticket(pairing.secret, pairing.seat, pairing.mine.revision))
        self._opponent = "" if self._seat is None else name(self._game, 1 - self._seat)
        self._list_name = own_list_name(session.storage, own_list(self._game.setup))
        # A game with a clock may be paused, and its board must then stay hidden.
        shows_board = self._game.over or not (self._opponent or self._game.setup.clock)
        self._picture = picture_of(self._game) if shows_board else []
        self._reader = "them"
        self._links: dict[str, str] = {}  # by reader
        self._box = LinkBox(self, exports, install)
        self.run("", self._make_links, uninterruptible=True)

    def title(self) -> str:
        if self._opponent and self._reader == "them":
            return say("Send to {name}", name=self._opponent)
        return say("Share this game")

    def body(self) -> list[Item]:
        top = self._picture_items()
        if self._opponent:
            readers = [("them", self._opponent), ("me", say("My other device"))]
            choose = partial(setattr, self, "_reader")
            top.append(
                pick("reader", say("This link is for"), readers, self._reader, choose, "cards")
            )
        save = Button(
            "file", say("Save as file"), partial(self.run, "", self._save, uninterruptible=True)
        )
        link = self._box.items(self._links.get(self._reader, ""), [save])
        return [*top, *link, *self._list_items(), *self._seat_items()]

    def footer(self) -> list[Item]:
        done = Button("done", say("Done"), self.close)
        if not self._opponent or self._ticket:
            return [done]
        reply = self.closing(self._go, ToDialog.OPEN_GAME)
        return [Button("reply", say("Paste their reply"), reply), done]

    def _picture_items(self) -> list[Item]:
        if not self._picture:
            return []

        def hand_over() -> None:
            outcome = self._exports.picture(self._file_name())
            self.run("", lambda: outcome, uninterruptible=True)

        label = say("Send the picture") if self._exports.send else say("Save the picture")
        items: list[Item] = [
            Drawing("picture", "picture", self._picture),
            Button("png", label, hand_over),
        ]
        return [Group("snapshot", "snapshot", items)]

    def _list_items(self) -> list[Item]:
        """An imported list is too large for a link, so it goes as a file of its own."""
        if not self._list_name or (self._ticket and travels(own_list(self._game.setup))):
            return []
        note = say(
            "The other device needs your word list “{name}” too. Send it as a file, to add there"
            " under Word lists.",
            name=self._list_name,
        )
        save = partial(self.run, "", self._save_list, uninterruptible=True)
        items: list[Item] = [
            Note("list", note, ""),
            Button("save", say("Save the word list"), save),
        ]
        return [Group("needs", "needs", items)]

    def _seat_items(self) -> list[Item]:
        """The way to begin or stop playing by link. A game with a clock cannot be played so."""
        game = self._game
        if self._ticket:
            return []
        if self._opponent:
            detail = say("Both players will then move on this device.")
            stop = partial(self._take_seat, None)
            ask = partial(self.ask, say("Stop playing by link?"), detail, say("Stop"), stop)
            return [Button("stop", say("Stop playing by link"), ask, "quiet.danger")]
        if not (self._live and self._table.shared) or game.over or game.setup.clock:
            return []
        seats: list[Item] = [
            Button(f"seat-{n}", say("I am {name}", name=name(game, n)), partial(self._take_seat, n))
            for n in (0, 1)
        ]
        how = say("Send a link after each move. Whoever opens it gets the other seat.")
        heading = Note("by-link", say("Play by link"), "title")
        return [heading, Note("how", how, ""), Group("seats", "ways", seats)]

    async def _make_links(self) -> None:
        seat = self._seat
        for reader, theirs in (("them", None if seat is None else 1 - seat), ("me", seat)):
            fragment = await in_slices(linking(self._game, theirs))
            self._links[reader] = self._exports.address + fragment + self._ticket
        if seat is not None and not self._ticket:
            note_shown(self._session.storage, self._game, 1 - seat)
        self._note_sent()  # nobody can tell whether a link that was shown was taken

    def _take_seat(self, seat: Seat | None) -> None:
        self.close()
        self._session.catch_up()
        table = self._session.table
        table.take_seat(seat)
        if seat is not None and table.my_move:
            notice = say("You are playing by link. Make your move, then send it.")
            self._session.notices.notify(notice)
        elif seat is not None:
            self._go(ToDialog.SHARE)

    def _file_name(self) -> str:
        players = say("{one} v {other}", one=name(self._game, 0), other=name(self._game, 1))
        return f"Empty Squares {players} {strftime('%Y-%m-%d')}"

    async def _save(self) -> str:
        await self._exports.download(self._file_name(), "txt", [self._game.to_record()])
        self._note_sent()
        return say("Saved. The file opens from My games.")

    async def _save_list(self) -> str:
        lexicon = await self._session.lists.lexicon(own_list(self._game.setup))
        await self._exports.download(self._list_name, "txt", word_lines(lexicon))
        return say("Saved.")

    def _note_sent(self) -> None:
        self._session.catch_up()
        # Online, a move is sent once a relay has it.
        if self._live and not self._ticket and self._table.game.moves == self._game.moves:
            self._table.mark_sent()
