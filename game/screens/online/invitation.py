"""The host's side of an invitation: starting the game, and the dialog with its link."""

from game.online.message import Message
from game.online.pairing import Pairing
from game.online.ticket import Ticket, new_secret
from game.rules.setup import DEFAULT_PLAYERS
from game.screens.forms import Button, Exports, Form, Item, Note
from game.screens.online.games import OnlineGames
from game.screens.routes import Go, ToDialog
from game.screens.saves.link_box import Install, LinkBox
from game.screens.shell.notices import Notices
from game.screens.wording.names import name
from game.storage.link.fragment import linking
from game.table.table import Table
from game.text import say
from game.work import finish


def host(games: OnlineGames, go: Go, table: Table) -> None:
    """Sit down to a new game, and show its invitation."""
    own = table.game.setup.players[0]
    games.sit(table, Pairing(new_secret(), 0, Message("" if own in DEFAULT_PLAYERS else own.name)))
    go(ToDialog.INVITATION)


class Invitation(Form):
    """Shows the link to send, and closes by itself when the friend has joined."""

    style = "saves"

    def __init__(
        self, games: OnlineGames, notices: Notices, exports: Exports, install: Install
    ) -> None:
        super().__init__()
        assert games.live
        self._games, self._live, self._notices = games, games.live, notices
        match = self._live.match
        ticket = Ticket(self._live.online.secret, match.seat, match.mine.revision)
        self._link = f"{exports.address}{finish(linking(match.game, 1 - match.seat))}{ticket}"
        self._box = LinkBox(self, exports, install)
        games.changes.listen(self._watch)

    def title(self) -> str:
        return say("Invite a friend")

    def body(self) -> list[Item]:
        how = say("Send this link once. Whoever opens it takes the other seat, now or later.")
        return [Note("how", how, ""), *self._box.items(self._link, marker="invitation")]

    def footer(self) -> list[Item]:
        mine = self._live.table.my_move
        return [Button("done", say("Make the first move") if mine else say("Done"), self.close)]

    def close(self) -> None:
        if not self.closed:
            self._games.changes.forget(self._watch)
        super().close()

    def _watch(self) -> None:
        match = self._live.match
        if match.theirs:
            self.close()
            self._notices.notify(say("{name} has joined.", name=name(match.game, 1 - match.seat)))
