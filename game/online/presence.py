"""Whether the other player has the game in front of them. A move says so as well as a sign does."""

from collections.abc import Callable

from game.online.network import Alarm, Network

_BEAT = 150  # seconds after this seat's last event, at which it sends a sign of life
_SILENCE = 330  # seconds without one, after which the other player is away
_SOON = 0.1  # a sign waits this long, in case a message is about to say the same
_ANSWER = 10  # seconds in which a player who is here answers "hello"


class Presence:
    """Says "hello" until it sees the other player, then "here", and "away" on leaving."""

    def __init__(
        self, network: Network, signal: Callable[[], None], changed: Callable[[], None]
    ) -> None:
        """``signal`` sends a sign that holds the `word`."""
        self._signal, self._changed = signal, changed
        self.here = self._greeting = False
        self._beat, self._silence = Alarm(network, self._sign), Alarm(network, changed)

    @property
    def other_is_here(self) -> bool:
        """Whether the other player has given a sign of life of late."""
        return self._silence.due is not None

    def set_here(self, here: bool) -> None:
        """Whether this game is on the screen of this device."""
        if here != self.here:
            self.here = here
            self.greet()
            if not here:
                self._signal()

    def greet(self) -> None:
        """Ask who is there, since a sign may have been missed."""
        self._greeting = True
        self._sign_in(_SOON)

    def word(self) -> str:
        """What to say in an event that is going out."""
        greeting, self._greeting = self._greeting, False
        self._sign_in(_BEAT)
        if self.here and greeting and self.other_is_here:
            self._silence.set(_ANSWER)
        known = self.other_is_here and not greeting
        return "away" if not self.here else "here" if known else "hello"

    def heard(self, word: str, *, own: bool) -> None:
        """Take a word that either seat has just said."""
        if not own:
            was_here = self.other_is_here
            self._silence.set(None if word == "away" else _SILENCE)
            if self.other_is_here != was_here:
                self._changed()
        # When one of a seat's two devices leaves, the player is still at the other.
        if word == ("away" if own else "hello"):
            self._sign_in(_SOON)

    def _sign_in(self, seconds: float) -> None:
        self._beat.set(seconds if self.here else None)

    def _sign(self) -> None:
        self._sign_in(_BEAT)
        self._signal()
