"""Which of this device's games are followed, because a player at another one may move."""

from contextlib import suppress
from functools import partial
from time import time

from game.changes import Changes
from game.errors import PlayerError
from game.online.mailbox import Mailbox
from game.online.network import Network
from game.screens.online.followed import Followed
from game.screens.shell.navigator import Navigator
from game.screens.shell.session import Session
from game.screens.tasks import in_slices, spawn
from game.table.table import Table
from game.text import say, say_count

_REMATCH_SECONDS = 7 * 24 * 3600  # how long after its end a game is watched for a rematch
_MOST_ENDED = 10  # of those


class OnlineGames:
    """Follows the live game if it has a remote seat, and each online game that is not settled."""

    def __init__(self, session: Session, stage: Navigator, network: Network) -> None:
        self._session, self._stage = session, stage
        self.mailbox = Mailbox(network)
        self.changes = Changes()
        self.followed: dict[str, Followed] = {}
        self._visible, self.may_be_cleared = True, False  # the last is so in a tab of Safari
        session.seated.listen(self._look)
        session.library.upheavals.listen(self._look)
        stage.changes.listen(self._show_presence)
        self._look()

    def waiting(self) -> list[Followed]:
        """The games in which this player has a move to make or a request to answer."""
        return [game for game in self.followed.values() if game.waits_for_me]

    def title(self) -> str:
        """What the tab's title should start with."""
        count = len(self.waiting())
        if count > 1:
            return say_count("Your move in {count} game", "Your move in {count} games", count)
        return say("Your move") if count else ""

    def set_visible(self, visible: bool) -> None:
        """The page was hidden, or is seen again."""
        self._visible = visible
        self.mailbox.set_visible(visible)
        self._show_presence()

    def _look(self) -> None:
        """Follow the games that have come, and let those go that are gone."""
        session = self._session
        for key, game in list(self.followed.items()):
            wanted = game.carrier and session.library.text(key) is not None
            if not (game.live or wanted):
                self.followed.pop(key).close()
        session.notices.warn("online", "")
        if session.table.remote:
            self._follow(session.table).keep_up()
        self._show_presence()
        self.changes.announce()
        if self.mailbox.network.relays:
            spawn(self._follow_stored())

    async def _follow_stored(self) -> None:
        games = await in_slices(self._session.library.online())
        now, ended = time(), 0
        for key, saved in sorted(games.items(), key=lambda item: (item[1].settled, -item[1].time)):
            ended += saved.settled
            # A finished game is never by itself a reason to contact a relay.
            in_use = any(game.carrier for game in self.followed.values())
            recent = now - saved.time < _REMATCH_SECONDS and ended <= _MOST_ENDED
            wanted = recent and in_use if saved.settled else not saved.rests(now)
            if wanted and key not in self.followed:
                with suppress(PlayerError):  # My games reports it
                    self._follow(await self._session.loader.load(key)).keep_up()

    def _follow(self, table: Table) -> Followed:
        if table.key not in self.followed:
            self.followed[table.key] = game = Followed(table, self._session, self._stage)
            game.changes.listen(self.changes.announce)
            game.changes.listen(partial(self._warn_of_clearing, game))
        self.followed[table.key].connect(self.mailbox)
        return self.followed[table.key]

    def _warn_of_clearing(self, game: Followed) -> None:
        session, plays = self._session, game.carrier and game.table.here and game.table.notation
        if self.may_be_cleared and plays and not session.settings.told_of_clearing:
            session.settings_store.change(told_of_clearing=True)
            advice = say(
                "Safari may clear your seat after a week without a visit. To keep it, save the"
                " link for My other device, under Share."
            )
            session.notices.warn("clearing", advice)

    def _show_presence(self) -> None:
        for game in self.followed.values():
            if game.carrier:
                in_view = game.live and (game.table.game.over or not self._stage.away)
                game.carrier.presence.set_here(self._visible and in_view)
