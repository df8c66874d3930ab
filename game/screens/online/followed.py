"""Does whatever takes time for one game with a player at another device."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from game.changes import Changes
from game.errors import PlayerError, newer_met
from game.online.mailbox import Mailbox
from game.online.manners import is_about_time, is_limit
from game.online.match import Match, NotAgreed
from game.online.online_game import OnlineGame
from game.screens.new_game.quick_start import rematch_table
from game.screens.online.own_list import list_in, list_parts
from game.screens.shell.navigator import Navigator
from game.screens.shell.session import Session
from game.screens.stage.wide_words import WideWords
from game.screens.tasks import spawn
from game.screens.wording.list_name import own_list, own_list_name
from game.screens.wording.names import name
from game.table.seats import Status
from game.table.starting import rematch_id
from game.table.table import Table
from game.text import say, sentences

_SECONDS_BETWEEN_TRIES = 10


class Followed:
    """Holds the game, on the stage or off it, and gives it its relays."""

    def __init__(self, table: Table, session: Session, stage: Navigator) -> None:
        self._session, self._stage = session, stage
        self.table = session.library.hold(table)
        self.carrier: OnlineGame | None = None
        self.changes = Changes()
        self._match = Match(self.table)
        self._remote = self._match.remote
        self._jobs: dict[object, asyncio.Task[None]] = {}
        self._not_wide, self._overruled = "", self._remote.overruled
        self.table.changes.listen(self.keep_up)

    def connect(self, mailbox: Mailbox) -> None:
        """Have the relays carry the game, if it has a secret and the site has relays."""
        with self.table.changing():
            if not (self._remote.pairing.secret and mailbox.network.relays):
                self._remote.status = Status.BY_LINK
            elif not (self.carrier and self.carrier.seat_key == self._remote.pairing.key):
                if self.carrier:  # this device was watching, and has now been given a seat
                    self.carrier.close()
                self.carrier = OnlineGame(self.table, mailbox)
                self._remote.status = self.carrier.status()
                self._start(self._offer_list)
            self._match.reconsider()

    def close(self) -> None:
        self.table.changes.forget(self.keep_up)
        for job in self._jobs.values():
            job.cancel()
        if self.carrier:
            self.carrier.close()
        self._session.library.release(self.table)

    @property
    def live(self) -> bool:
        """Whether it is the session's game."""
        return self.table is self._session.table

    @property
    def waits_for_me(self) -> bool:
        """Whether a relay has brought this player a move or a request to answer."""
        return bool(self.carrier and (self.table.my_move or self._remote.their_request))

    def keep_up(self) -> None:
        """Begin whatever the game now needs, and tell the player what they should know."""
        remote, notices = self._remote, self._session.notices
        if remote.pairing.deleted:
            self._start(self._delete_once_sent)
            return
        if remote.rematches > remote.pairing.rematched:
            self._start(self._begin_rematch)
        if self._undecided_word():
            self._start(self._look_up_wide)
        if self.live:
            if self.table.waits_for_words and self.carrier and self.carrier.words:
                self._start(self._take_list)
            notices.warn("online", self._trouble())
        if self._overruled != remote.overruled:
            self._overruled = remote.overruled
            if self.carrier and self.live:
                notices.notify(say("You also moved on your other device, and that move stands."))
        self.changes.announce()

    def _trouble(self) -> str:
        """Why the game cannot go on, if it cannot."""
        if self.carrier and self.carrier.newer:
            newer_met.announce()
            return say("This game has a move from a newer release of Empty Squares.")
        if self.carrier and self._remote.status is Status.REFUSED:
            return _why_refused(self.carrier.refusals())
        # Until a relay has been read, the moves that would explain it may be on their way.
        too_soon = self._remote.status is Status.CONNECTING or self._undecided_word()
        if not self._remote.refusal or too_soon or self.table.waits_for_words:
            return ""
        other = name(self.table.game, 1 - self._match.seat)
        refused = say("A move from {name} was refused.", name=other)
        mend = say("To take their version, delete this game and open their link again.")
        return sentences(refused, str(self._remote.refusal), "" if self.carrier else mend)

    def _start(self, job: Callable[[], Awaitable[None]]) -> None:
        """Run a job, unless it is running."""

        async def run() -> None:
            try:
                await job()
            except PlayerError as error:
                if self.live:
                    self._session.notices.notify(str(error))

        if job not in self._jobs or self._jobs[job].done():
            self._jobs[job] = spawn(run())

    def _undecided_word(self) -> str:
        """A word that they allowed unasked, while it may yet turn out to be a wide word."""
        refusal = self._remote.refusal
        word = refusal.word if isinstance(refusal, NotAgreed) else ""
        return "" if word == self._not_wide else word

    async def _look_up_wide(self) -> None:
        wide = WideWords(self.table.game, self._session.lists.wide)
        while wide.missing:
            await wide.load()
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES if wide.missing else 0)
        while (word := self._undecided_word()) and word in wide.words:
            with self.table.changing():
                self._remote.consent(f"allow {word}")
                self._match.reconsider()
        self._not_wide = word
        self.keep_up()

    async def _offer_list(self) -> None:
        identity, session = own_list(self.table.game.setup), self._session
        if identity and self.carrier and not self.table.waits_for_words:
            called = own_list_name(session.storage, identity)
            self.carrier.words |= await list_parts(session.lists, identity, called)
            self.table.changes.announce()

    async def _take_list(self) -> None:
        assert self.carrier
        identity, words, tried = own_list(self.table.game.setup), self.carrier.words, 0
        while self.table.waits_for_words and tried != (tried := len(words)):
            with suppress(ValueError):  # a part is still on its way
                await self._session.keep_list(identity, *await list_in(words, identity))

    async def _delete_once_sent(self) -> None:
        if not self._remote.unsent:
            self._session.library.delete(self.table.key)

    async def _begin_rematch(self) -> None:
        session, library, carrier = self._session, self._session.library, self.carrier
        secret = carrier.keys.next_secret(carrier.other, rematch_id(self.table)) if carrier else ""
        again = library.hold(await rematch_table(session, self.table, secret=secret))
        library.save(again)
        with self.table.changing():
            self._remote.note(rematched=self._remote.rematches)
        if self.live and not self._stage.away:
            session.sit(again)
            session.notices.notify(say("The rematch has begun."))
        library.release(again)
        library.upheavals.announce()


def _why_refused(reasons: list[str]) -> str:
    """What it means that every relay refuses, by the reason that is soonest mended."""
    if any(map(is_about_time, reasons)):
        return say("The relays refuse this device’s time. Check its date, time and time zone.")
    if any(map(is_limit, reasons)) or not reasons:
        return say("The relays are busy with this network. The page will try again shortly.")
    return say("The relays refuse this game. One says: “{reason}”", reason=reasons[0][:100])
