"""The Share dialog: a game as a link or a file."""

from functools import partial
from time import strftime

from game.online.ticket import Ticket
from game.screens.forms import Button, Drawing, Exports, Form, Group, Item, Note, pick, word_lines
from game.screens.saves.link_box import LinkBox
from game.screens.saves.picture import picture_of
from game.screens.tasks import in_slices
from game.screens.wording.list_name import own_list, own_list_name, travels
from game.screens.wording.names import name
from game.storage.link.fragment import linking
from game.storage.lists.own_lists import OwnLists
from game.storage.stores import Storage
from game.study.board_words import finding_complete
from game.table.seats import Status
from game.table.table import Table
from game.text import later, say

_GIVES = {
    "anyone": later("Whoever opens this link can follow the game, but cannot move."),
    "them": later("This link takes your moves by hand, for when no relay can."),
    "me": later("This link carries your seat: whoever has it can move for you. Keep it private."),
}


class Share(Form):
    """The ways to send one game. On two devices, each kind of reader has a link."""

    style = "saves"

    def __init__(self, table: Table, storage: Storage, lists: OwnLists, exports: Exports) -> None:
        super().__init__()
        self._table, self._lists, self._exports = table, lists, exports
        self._game, remote = table.game, table.remote
        # Once both devices have a game's end its link is for anyone, so it must hold no seat.
        unseen = remote and not remote.pairing.secret and remote.pairing.seen < len(table.notation)
        self._remote = remote = (
            remote if unseen or table.needs_a_link or not table.game.over else None
        )
        self._ticket = Ticket.of(remote.pairing) if remote else None
        self._opponent = name(self._game, 1 - remote.pairing.seat) if remote else ""
        self._list_name = own_list_name(storage, own_list(self._game.setup))
        # A game with a clock may be paused, and its board must then stay hidden.
        shows_board = self._game.over or not (self._opponent or self._game.setup.clock)
        self._picture = picture_of(self._game) if shows_board else []
        self._reader = "them" if table.needs_a_link and remote else next(iter(self._readers()))
        self._links: dict[str, str] = {}  # by reader
        self._box = LinkBox(self, exports)
        self.run("", self._make_links, uninterruptible=True)

    def title(self) -> str:
        if self._opponent and self._reader == "them":
            return say("Send to {name}", name=self._opponent)
        return say("Share this game")

    def body(self) -> list[Item]:
        top = self._picture_items()
        if len(readers := self._readers()) > 1:
            choose, label = partial(setattr, self, "_reader"), say("This link is for")
            top.append(pick("reader", label, readers.items(), self._reader, choose, "cards"))
        if self._ticket:
            top.append(Note("gives", _GIVES[self._reader]()))
        save = Button(
            "file", say("Save as file"), partial(self.run, "", self._save, uninterruptible=True)
        )
        link = self._box.items(self._links.get(self._reader, ""), [save])
        return [*top, *link, *self._list_items()]

    def _readers(self) -> dict[str, str]:
        """Whom a link can be for. Until someone has joined, the friend's is the invitation."""
        table, remote = self._table, self._remote
        readers = {"anyone": say("Watching")} if self._ticket or not remote or table.watched else {}
        if remote and not table.watched:
            if not self._ticket or remote.pairing.theirs or table.needs_a_link:
                readers["them"] = self._opponent
            readers["me"] = say("My other device")
        return readers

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

    async def _make_links(self) -> None:
        game, address, remote = self._game, self._exports.address, self._remote
        if game.over:
            self._picture = picture_of(game, await in_slices(finding_complete(game)))
        ticket = self._ticket or ""
        if "anyone" in self._readers():
            self._links["anyone"] = f"{address}{await in_slices(linking(game))}{ticket}"
        if not remote:
            return
        seat, said = remote.pairing.seat, remote.message
        own = self._ticket._replace(key=remote.pairing.key) if self._ticket else ""
        for reader, theirs, end in (("them", 1 - seat, ticket), ("me", seat, own)):
            fragment = await in_slices(linking(game, theirs, seat, said))
            self._links[reader] = f"{address}{fragment}{end}"
        if remote.status is Status.BY_LINK:  # nobody can tell whether a link was taken
            with self._table.changing():
                remote.note_sent(said)

    def _file_name(self) -> str:
        players = say("{one} v {other}", one=name(self._game, 0), other=name(self._game, 1))
        return f"Empty Squares {players} {strftime('%Y-%m-%d')}"

    async def _save(self) -> str:
        await self._exports.download(self._file_name(), "txt", [self._game.to_record()])
        return say("Saved. The file opens from My games.")

    async def _save_list(self) -> str:
        lexicon = await self._lists.lexicon(own_list(self._game.setup))
        await self._exports.download(self._list_name, "txt", word_lines(lexicon))
        return say("Saved.")
