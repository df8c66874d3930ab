"""The dialog with the link that invites a friend to an online game."""

from game.online.ticket import Ticket
from game.screens.forms import Button, Exports, Form, Item, Note
from game.screens.saves.link_box import LinkBox
from game.screens.shell.notices import Notices
from game.screens.wording.names import name
from game.storage.link.fragment import linking
from game.table.pairing import GUEST, HOST
from game.table.table import Table
from game.text import say
from game.work import finish


class Invitation(Form):
    """Shows the link to send, and closes by itself when the friend has joined."""

    style = "saves"

    def __init__(self, table: Table, notices: Notices, exports: Exports) -> None:
        super().__init__()
        assert table.remote
        self._table, self._remote, self._notices = table, table.remote, notices
        self._address, self._link = exports.address, ""
        self._box = LinkBox(self, exports)
        table.changes.listen(self._watch)
        self._make_link()

    def title(self) -> str:
        return say("Invite a friend")

    def body(self) -> list[Item]:
        how = say("Send this link to one friend. The first to join takes the seat, now or later.")
        marker = "invitation" if self._link else ""
        return [Note("how", how, ""), *self._box.items(self._link, marker=marker)]

    def footer(self) -> list[Item]:
        mine = self._table.my_move
        return [Button("done", say("Make the first move") if mine else say("Done"), self.close)]

    def close(self) -> None:
        if not self.closed:
            self._table.changes.forget(self._watch)
        super().close()

    def _make_link(self) -> None:
        """It holds the host's public key, which waits for the script that signs."""
        if not self._link and (ticket := Ticket.of(self._remote.pairing)):
            fragment = finish(linking(self._table.game, GUEST, HOST, self._remote.message))
            self._link = f"{self._address}{fragment}{ticket}"
            self.changes.announce()

    def _watch(self) -> None:
        self._make_link()
        if self._remote.pairing.theirs:
            self.close()
            self._notices.notify(say("{name} has joined.", name=name(self._table.game, GUEST)))
