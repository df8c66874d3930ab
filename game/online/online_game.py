"""Carries one table's messages through the relays."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from game.online.envelope import VERSION, Envelope, body_of, message_in
from game.online.keys import KEPT, PASSING, Event, Keys, Place
from game.online.mailbox import Mailbox
from game.online.presence import Presence
from game.online.seating import Seating
from game.table.pairing import GUEST, HOST, Message, Seal
from game.table.seats import Status
from game.table.table import Table

_SEATS, _SIGNS, _WORDS = ("0", "1"), ("here0", "here1"), "words"  # addresses
_ANSWER = 20  # seconds in which a host who is there names a new guest
_FRESH = 30  # seconds for which a signed event may go to another relay


class OnlineGame:
    """Gives the table what the relays hold, and tells each relay what it lacks."""

    def __init__(self, table: Table, mailbox: Mailbox) -> None:
        self._table, self._mailbox, self._seating = table, mailbox, Seating(table)
        self._remote = remote = self._seating.remote
        self._seat, self.seat_key = remote.pairing.seat, remote.pairing.key
        self.keys = keys = Keys(mailbox.network, remote.pairing, table.game.setup.id)
        self.presence = Presence(mailbox.network, self._signal, self._keep_up)
        self.words: dict[int, str] = {}  # the parts of its imported list
        self.newer = False  # an envelope came from a newer release
        self._own: Place = keys.author, _SEATS[self._seat]
        self._heard: dict[str, Event] = {}  # by id
        self._messages: dict[str, Message] = {}  # of those that hold one
        self._sealed: dict[Place, tuple[str, Event]] = {}  # so that each is signed once
        self._stamps = [0, 0]  # the latest of each seat. An older word of presence is stale
        self._said: Message | None = None
        self._judged, self._reach = self._standing(), 0
        self._joining = self._seat == GUEST  # and so expects the host to answer at once
        mailbox.network.later(_ANSWER, self._stop_expecting)
        if self._seat == HOST:
            remote.note(host=keys.author)
        elif not remote.pairing.mine.guest.number:
            remote.note(mine=remote.pairing.mine._replace(guest=Seal(0, keys.author)))
        table.changes.listen(self._keep_up)
        mailbox.changes.listen(self._keep_up)
        mailbox.add(self)

    def close(self) -> None:
        """Stop carrying it."""
        self.presence.set_here(False)
        self._table.changes.forget(self._keep_up)
        self._mailbox.changes.forget(self._keep_up)
        self._mailbox.remove(self)

    def _standing(self) -> object:
        """When this changes, other messages may count."""
        return self._remote.seal, self._remote.asker, self._table.watched, self._hears_guests

    @property
    def _hears_guests(self) -> bool:
        """A host gives no seat before a relay has told whether their other device has done so."""
        given = self._seat == GUEST or self._remote.seal.number
        return bool(given or self._mailbox.reach(self.keys.topic))

    def _keep_up(self) -> None:
        """Send what is new, and say where the other player is."""
        remote, reach = self._remote, self._mailbox.reach(self.keys.topic)
        if remote.pairing.key != self.seat_key:
            return  # this device has been given a seat, which gets a carrier of its own
        with self._table.changing():
            if self._said:  # in case another tab has saved over it
                self._seating.hear_from(self._seat, self._said)
            if reach and not self._reach:
                self._give_way()
            if reach < self._reach or (reach and not self._reach):
                self.presence.greet()
            while self._judged != (standing := self._standing()):
                self._judged = standing
                for key, message in sorted(self._messages.items(), key=lambda item: item[1].ask):
                    if self._heard[key].place[1] == _SEATS[GUEST] and self._hears_guests:
                        self._seating.hear_from(GUEST, message)
            self._said = None if self._table.watched else remote.message
            self._reach, remote.status = reach, self.status()
        self._mailbox.flush_soon()

    def _stop_expecting(self) -> None:
        self._joining = False
        self._mailbox.flush_soon()

    def _give_way(self) -> None:
        """A guest who finds another's message on a relay, and none of their own, came second."""
        if self._seat == GUEST and not (self._remote.seal.number or self._table.watched):
            guests = [m for key, m in self._messages.items() if self._heard[key].place[1] == "1"]
            if guests and all(message.guest.key != self.keys.author for message in guests):
                self._seating.give_way(guests[0])

    def status(self) -> Status:
        """Where the other player is, as far as the relays can tell."""
        mailbox = self._mailbox
        if not mailbox.reach(self.keys.topic):
            return Status.UNREACHABLE if mailbox.out_of_reach else Status.CONNECTING
        if self._table.watched:
            return Status.WATCHED
        if self.refusals():
            return Status.REFUSED
        if self._remote.pairing.theirs is None:
            return Status.INVITED
        if self.presence.other_is_here:
            return Status.PRESENT
        return Status.AWAY if mailbox.keeps and not mailbox.thrifty else Status.UNKNOWN

    def refusals(self) -> list[str]:
        """The relays' reasons, if all refuse this seat's message."""
        return self._mailbox.refusals(self, self._own)

    @property
    def other(self) -> str:
        """The public key of the other seat."""
        return self._remote.seal.key if self._seat == HOST else self._remote.pairing.host

    # What the mailbox calls

    @property
    def urgency(self) -> int:
        return 2 * self._remote.unsent + self.presence.here

    @property
    def attended(self) -> bool:
        joining = self._joining and not self._remote.seal.number
        return self.presence.here and (joining or self.presence.other_is_here)

    @property
    def unanswered(self) -> bool:
        return self._remote.pairing.seen < len(self._table.notation)

    def heard(self, event: Event, *, live: bool) -> None:
        if event.id in self._heard:
            return
        self._heard[event.id], (author, address) = event, event.place
        if event.envelope.version > VERSION:
            self.newer |= self._is_seated(author) or not self._remote.seal.number
            self._table.changes.announce()
        elif address in _SEATS:
            with self._table.changing(), suppress(ValueError):  # a damaged one changes nothing
                self._open(event, int(address))
        elif author == self._remote.pairing.host and address[len(_WORDS) :].isdecimal():
            self.words.setdefault(int(address[len(_WORDS) :]), event.envelope.body)
            self._table.changes.announce()
        if address in (*_SEATS, *_SIGNS) and self._is_seated(author):
            seat, word = int(address[-1]), event.envelope.body.partition(" ")[0]
            if event.envelope.stamp > self._stamps[seat]:
                self._stamps[seat] = event.envelope.stamp
                if live and word in ("hello", "here", "away"):
                    self.presence.heard(word, own=seat == self._seat)

    def _is_seated(self, author: str) -> bool:
        seal = self._remote.seal
        return author == self._remote.pairing.host or (seal.number > 0 and author == seal.key)

    def _open(self, event: Event, seat: int) -> None:
        remote, message = self._remote, message_in(event.envelope)
        if event.author != (remote.pairing.host if seat == HOST else message.guest.key):
            return
        self._messages[event.id] = message
        if event.envelope.version == 1 and (seat == HOST or remote.seal.key == event.author):
            message = message._replace(guest=remote.seal)  # that release names no guest
        if seat == HOST or self._hears_guests:
            self._seating.hear_from(seat, message)
        if event.place == self._own:
            remote.note_sent(message)

    def _message(self) -> Message:
        """What to publish. Someone with no seat says only who they are, and that they want it."""
        mine = self._remote.message
        if self._table.watched:
            return Message(mine.name, ask=mine.ask, guest=Seal(0, self.keys.author))
        return mine

    def due(self, held: Mapping[Place, Event]) -> Iterator[Place]:
        pairing, mine = self._remote.pairing, self._message()
        told = self._messages.get(held[self._own].id) if self._own in held else None
        if self._table.watched:
            if mine.ask.number and not (told and told.ask >= mine.ask):
                yield self._own
            return
        unbegun = self._seat == HOST and not (pairing.theirs or mine.revision or mine.moves)
        if self._seating.has_news(told) if told else not unbegun:  # the invitation says it all
            yield self._own
        if self._seat == HOST:
            parts = [(self.keys.author, f"{_WORDS}{number}") for number in self.words]
            yield from (place for place in parts if place not in held)
        # A relay that lost the other seat's message gets it back, for that seat's next device.
        theirs = self.other, _SEATS[1 - self._seat]
        if theirs not in held and self._remote.seal.number and self._latest(theirs):
            yield theirs

    def _latest(self, place: Place) -> list[Event]:
        events = [event for event in self._heard.values() if event.place == place]
        return sorted(events, key=lambda event: event.envelope.stamp)[-1:]

    def sealed(self, place: Place, after: int) -> Event:
        now, address = int(self._mailbox.now()), place[1]
        if place != self._own and address in _SEATS:
            return self._latest(place)[0]
        own = place == self._own
        body = body_of(self._message()) if own else self.words[int(address[len(_WORDS) :])]
        # The stamp is this relay's: another may have taken one that this one would refuse.
        at, (said, event) = max(now, after + 1), self._sealed.get(place, ("", None))
        if not (event and said == body and max(after, at - _FRESH) < event.created_at <= at):
            word = self.presence.word() if own and self.presence.here else ""
            event = self._seal(KEPT, address, f"{word} {body}" if word else body, at)
            self._sealed[place] = body, event
        return event

    def _seal(self, kind: int, address: str, body: str, at: int) -> Event:
        stamp = max(int(1000 * self._mailbox.now()), self._stamps[self._seat] + 1)
        self._stamps[self._seat] = stamp
        return self.keys.seal(kind, Envelope(VERSION, address, stamp, body), at)

    def _signal(self) -> None:
        def sign() -> Event:
            at = int(self._mailbox.now())
            return self._seal(PASSING, _SIGNS[self._seat], self.presence.word(), at)

        if self._remote.seal.number and not self._table.watched:
            self._mailbox.signal(self, self._own, sign)
