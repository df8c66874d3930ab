"""Whether the other player has the game in front of them."""

from collections.abc import Callable

from game.online.envelope import VERSION, Envelope
from game.online.mailbox import Mailbox
from game.online.network import Event, Keys, Timer
from game.online.relay import PASSING
from game.rules.state import Seat

ADDRESSES = ("here0", "here1")
_BEAT = 45  # seconds between signs of life. The reply to each shows that the socket lives
_SILENCE = 100  # seconds without one, after which the other player is away
_BEATS_A_READING = 4  # in case a relay failed to hand an envelope on


class Presence:
    """Says "hello" on arriving, "here" in reply and now and then, and "away" on leaving."""

    def __init__(
        self, mailbox: Mailbox, keys: Keys, seat: Seat, changed: Callable[[], None]
    ) -> None:
        self._mailbox, self._network, self._keys = mailbox, mailbox.network, keys
        self._seat, self._changed = seat, changed
        self._stamps = [0, 0]  # in milliseconds. An older sign is a repeat
        self._beat: Timer | None = None
        self._silence: Timer | None = None
        self._beats = 0

    @property
    def other_is_here(self) -> bool:
        """Whether the other player has given a sign of life of late."""
        return self._silence is not None

    def set_here(self, here: bool) -> None:
        """Whether this game is on the screen of this device."""
        if here != (self._beat is not None):
            if self._beat:
                self._beat.cancel()
            self._beat = self._network.later(_BEAT, self._still_here) if here else None
            self._say("hello" if here else "away")

    def greeting(self) -> Event | None:
        """What tells a relay's listeners that this player has come."""
        return self._sign("hello") if self._beat else None

    def heard(self, envelope: Envelope) -> None:
        """Take a sign from either seat."""
        seat = ADDRESSES.index(envelope.address)
        if envelope.stamp <= self._stamps[seat]:
            return
        self._stamps[seat] = envelope.stamp
        if seat != self._seat:
            self._note(here=envelope.body != "away")
        # When one of a seat's two devices leaves, the player is still at the other.
        if self._beat and envelope.body == ("away" if seat == self._seat else "hello"):
            self._say("here")

    def _note(self, *, here: bool = False) -> None:
        was_here = self.other_is_here
        if self._silence:
            self._silence.cancel()
        self._silence = self._network.later(_SILENCE, self._note) if here else None
        if here != was_here:
            self._changed()

    def _still_here(self) -> None:
        self._beat, self._beats = self._network.later(_BEAT, self._still_here), self._beats + 1
        self._say("here")
        if self._beats % _BEATS_A_READING == 0 and self._mailbox.in_reach:
            self._mailbox.refresh()

    def _say(self, word: str) -> None:
        self._mailbox.broadcast(self._sign(word))

    def _sign(self, word: str) -> Event:
        now, seat = self._network.now(), self._seat
        self._stamps[seat] = max(int(1000 * now), self._stamps[seat] + 1)
        envelope = Envelope(VERSION, ADDRESSES[seat], self._stamps[seat], word)
        return self._keys.seal(PASSING, envelope.address, int(now), str(envelope))
