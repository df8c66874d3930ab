"""An online game on one device: it keeps its `Match` stored, and in step with the relays."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from game.changes import Changes
from game.online.mailbox import Mailbox
from game.online.match import REMATCH, Match
from game.online.message import VERSION, Envelope, Message
from game.online.network import Event
from game.online.pairing import Pairing
from game.online.presence import ADDRESSES, Presence
from game.online.relay import KEPT
from game.rules.game import Game
from game.storage.games.library import ONLINE
from game.storage.stores import Storage, Unreadable

WORDS = "words"  # the address of an imported list. A seat's address is its number


class OnlineGame:
    """A `Match` with its storage and its envelopes. Change the match only inside `changing`."""

    def __init__(self, start: Game, pairing: Pairing, storage: Storage, mailbox: Mailbox) -> None:
        self.key, self.secret, self.seat = start.setup.id, pairing.secret, pairing.seat
        self._storage, self._mailbox = storage, mailbox
        self.keys = mailbox.network.keys(f"{pairing.secret} {self.key}")
        self.changes = Changes()
        self.match = Match(start, pairing.seat)
        self.presence = Presence(mailbox, self.keys, self.seat, self.changes.announce)
        self.words = ""  # the body of the envelope with its imported list
        self.newer = False  # an envelope came from a newer release
        self.rematched = False
        self._stamps = [0, 0]
        self._stored = ""
        self._posted: tuple[Envelope, Message] | None = None  # this seat's latest
        self._latest = 0  # its stamp, which stays if a tie has made that envelope useless
        self._delivered: Message | None = None  # the last of those that a relay is known to hold
        self._read: dict[str, Envelope] = {}  # by address, since each comes from every relay
        self._events: dict[str, tuple[Envelope, Event]] = {}  # by address, so each is signed once
        self._take_on(pairing)
        mailbox.add(self)

    def close(self) -> None:
        """Stop following it."""
        self.presence.set_here(False)
        self._mailbox.remove(self)

    @property
    def delivered(self) -> bool:
        """Whether every move of this seat is known to have left the device."""
        told = filter(None, (self._delivered, self.match.theirs))
        return any(not self.match.has_moved_since(message) for message in told)

    @property
    def settled(self) -> bool:
        """Whether the game is over, and neither seat waits to hear from the other."""
        match, theirs = self.match, self.match.theirs
        if not (match.game.over and theirs and match.mine.leads_to(theirs)):
            return False
        if match.rematch:
            return self.rematched and REMATCH in theirs.consents
        return not (match.my_request or match.their_request)

    @contextmanager
    def changing(self) -> Iterator[Match]:
        """Store, send and announce whatever is done to the match."""
        before = self._standing()
        yield self.match
        self._store()
        self._mailbox.flush_soon()
        if self._standing() != before:
            self.changes.announce()

    def catch_up(self) -> None:
        """Take on what another tab has stored."""
        with self.changing():
            pass

    def _standing(self) -> object:
        match = self.match
        return match.mine, match.theirs, match.refusal, self.newer, self.words, self.delivered

    def _store(self) -> None:
        stored = self._storage.get(ONLINE + self.key)
        if stored is None:
            return  # the game was deleted
        if stored != self._stored:
            try:
                self._take_on(Pairing.parse(stored))
            except Unreadable:
                return  # a newer release in another tab looks after it
        match, (first, second) = self.match, self._stamps
        self._stored = Pairing(
            self.secret,
            self.seat,
            match.mine,
            match.theirs,
            (first, second),
            self.settled,
            self.rematched,
            asked=match.their_request is not None,
        ).text()
        if self._stored != stored:
            self._storage.set(ONLINE + self.key, self._stored)

    def _take_on(self, pairing: Pairing) -> None:
        self.match.hear_own(pairing.mine)
        if pairing.theirs:
            self.match.hear(pairing.theirs)
        self._stamps = list(map(max, self._stamps, pairing.stamps))
        self.rematched |= pairing.rematched

    # What a relay's connection calls

    def heard(self, envelope: Envelope) -> None:
        if envelope.address in ADDRESSES:
            self.presence.heard(envelope)
        elif self._read.get(envelope.address) != envelope:
            self._read[envelope.address] = envelope
            with self.changing(), suppress(ValueError):  # a damaged envelope changes nothing
                self._open(envelope)

    def _open(self, envelope: Envelope) -> None:
        if envelope.version > VERSION:
            self.newer = True
        elif envelope.address == WORDS:
            self.words = self.words or envelope.body
        elif envelope.address == str(1 - self.seat):
            self.match.hear(Message.parse(envelope.body))
        elif self._posted and envelope == self._posted[0]:
            self._delivered = self._posted[1]
        elif envelope.address == str(self.seat):
            self._hear_own(envelope)
        if envelope.address in ("0", "1"):
            seat = int(envelope.address)
            self._stamps[seat] = max(self._stamps[seat], envelope.stamp)

    def _hear_own(self, envelope: Envelope) -> None:
        stamp, self._latest = self._latest, max(self._latest, envelope.stamp)
        if envelope.stamp >= stamp:
            self._posted = None  # after a tie, each relay may have kept another of the two
        self.match.hear_own(message := Message.parse(envelope.body))
        if envelope.stamp > stamp:
            self._posted, self._delivered = (envelope, message), message

    def due(self, held: Mapping[str, int]) -> Iterator[Envelope]:
        match, own, other = self.match, str(self.seat), str(1 - self.seat)
        if self.words and WORDS not in held:
            yield Envelope(VERSION, WORDS, int(self._mailbox.network.now()), self.words)
        if self._posted is None or match.has_news(self._posted[1]):
            # Clocks differ, and a tie would be settled by chance, so a stamp always rises.
            stamp = max(int(self._mailbox.network.now()), self._stamps[self.seat] + 1)
            self._stamps[self.seat] = self._latest = stamp
            self._posted = Envelope(VERSION, own, stamp, match.mine.body()), match.mine
        if held.get(own, 0) < self._posted[0].stamp:
            yield self._posted[0]
        # A relay that lost the other seat's envelope gets it back, for that seat's next device.
        if match.theirs and other not in held and (stamp := self._stamps[1 - self.seat]):
            yield Envelope(VERSION, other, stamp, match.theirs.body())

    def sealed(self, envelope: Envelope) -> Event:
        address = envelope.address
        if address not in self._events or self._events[address][0] != envelope:
            self._events[address] = (
                envelope,
                self.keys.seal(KEPT, address, envelope.stamp, str(envelope)),
            )
        return self._events[address][1]

    def greeting(self) -> Event | None:
        return self.presence.greeting()
