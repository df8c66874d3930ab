"""Carries one table's messages through the relays."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from game.online.envelope import VERSION, Envelope, body_of, message_in
from game.online.mailbox import Mailbox
from game.online.match import Match
from game.online.network import Event
from game.online.presence import ADDRESSES, Presence
from game.online.relay import KEPT
from game.table.pairing import Message
from game.table.seats import Status
from game.table.table import Table

WORDS = "words"  # the address of an imported list. A seat's address is its number


class OnlineGame:
    """Gives the table what the relays hold, and tells each relay what it lacks."""

    def __init__(self, table: Table, mailbox: Mailbox) -> None:
        self._table, self._mailbox, self._match = table, mailbox, Match(table)
        self._remote, self._seat = self._match.remote, self._match.seat
        self.keys = mailbox.network.keys(f"{self._remote.pairing.secret} {table.game.setup.id}")
        self.presence = Presence(mailbox, self.keys, self._seat, self._keep_up)
        self.words = ""  # the body of the envelope with its imported list
        self.newer = False  # an envelope came from a newer release
        self._said = self._remote.message
        self._posted: tuple[Envelope, Message] | None = None  # this seat's latest
        self._latest = 0  # its stamp, which stays if a tie has made that envelope useless
        self._read: dict[str, Envelope] = {}  # by address, since each comes from every relay
        self._events: dict[str, tuple[Envelope, Event]] = {}  # by address, so each is signed once
        table.changes.listen(self._keep_up)
        mailbox.changes.listen(self._keep_up)
        mailbox.add(self)

    def close(self) -> None:
        """Stop carrying it."""
        self.presence.set_here(False)
        self._table.changes.forget(self._keep_up)
        self._mailbox.changes.forget(self._keep_up)
        self._mailbox.remove(self)

    def _keep_up(self) -> None:
        """Send what is new, and say where the other player is."""
        with self._table.changing():
            self._match.hear_own(self._said)  # in case another tab has saved over it
            self._said, self._remote.status = self._remote.message, self.status()
        self._mailbox.flush_soon()

    def status(self) -> Status:
        """Where the other player is, as far as the relays can tell."""
        if not self._mailbox.in_reach:
            return Status.UNREACHABLE if self._mailbox.out_of_reach else Status.CONNECTING
        if self._remote.pairing.theirs is None:
            return Status.INVITED
        return Status.PRESENT if self.presence.other_is_here else Status.AWAY

    # What a relay's connection calls

    def heard(self, envelope: Envelope) -> None:
        if envelope.address in ADDRESSES:
            self.presence.heard(envelope)
        elif self._read.get(envelope.address) == envelope:
            return
        elif envelope.version > VERSION:
            self._read[envelope.address], self.newer = envelope, True
            self._table.changes.announce()
        elif envelope.address == WORDS:
            self._read[WORDS], self.words = envelope, self.words or envelope.body
            self._table.changes.announce()
        elif envelope.address in ("0", "1"):
            self._read[envelope.address] = envelope
            with self._table.changing(), suppress(ValueError):  # a damaged one changes nothing
                self._open(envelope, int(envelope.address))

    def _open(self, envelope: Envelope, seat: int) -> None:
        if seat != self._seat:
            self._match.hear(message_in(envelope))
        elif self._posted and envelope == self._posted[0]:
            self._remote.note_sent(self._posted[1])
        else:
            self._hear_own(envelope)
        stamps = list(self._remote.pairing.stamps)
        stamps[seat] = max(stamps[seat], envelope.stamp)
        self._remote.note(stamps=tuple(stamps))

    def _hear_own(self, envelope: Envelope) -> None:
        stamp, self._latest = self._latest, max(self._latest, envelope.stamp)
        if envelope.stamp >= stamp:
            self._posted = None  # after a tie, each relay may have kept another of the two
            self._mailbox.flush_soon()
        self._match.hear_own(message := message_in(envelope))
        self._remote.note_sent(message)
        if envelope.stamp > stamp:
            self._posted = envelope, message

    def due(self, held: Mapping[str, int]) -> Iterator[Envelope]:
        pairing, own, other = self._remote.pairing, str(self._seat), str(1 - self._seat)
        now = int(self._mailbox.network.now())
        if self.words and WORDS not in held:
            yield Envelope(VERSION, WORDS, now, self.words)
        if self._posted is None or self._match.has_news(self._posted[1]):
            # Clocks differ, and a tie would be settled by chance, so a stamp always rises.
            self._latest = max(now, self._latest + 1, pairing.stamps[self._seat] + 1)
            message = self._remote.message
            self._posted = Envelope(VERSION, own, self._latest, body_of(message)), message
        if held.get(own, 0) < self._posted[0].stamp:
            yield self._posted[0]
        # A relay that lost the other seat's envelope gets it back, for that seat's next device.
        if pairing.theirs and other not in held and (stamp := pairing.stamps[1 - self._seat]):
            revision = pairing.mine.revision if pairing.seen else 0
            moves = tuple(self._table.notation[: pairing.seen])
            theirs = pairing.theirs._replace(revision=revision, moves=moves)
            yield Envelope(VERSION, other, stamp, body_of(theirs))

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
