"""What a device stores of an online game, beside the saved game itself."""

from __future__ import annotations

from typing import Annotated, NamedTuple

from game.online.message import Message
from game.storage.fields import checked
from game.storage.games.library import ONLINE
from game.storage.stores import Storage, Unreadable, decode, encode

_VERSION = 1


class Pairing(NamedTuple):
    """A game's secret and both seats' last messages. The saved game follows their moves."""

    secret: Annotated[str, str.isalnum]
    seat: Annotated[int, (0, 1)]
    mine: Message = Message()
    theirs: Message | None = None
    stamps: tuple[int, int] = (0, 0)  # the highest that each seat has used
    settled: bool = False  # it is over, and neither seat waits to hear from the other
    rematched: bool = False  # the rematch was set up, so it stays deleted if it is deleted
    asked: bool = False  # a request waits for this seat's answer

    def text(self) -> str:
        return encode(self._asdict(), _VERSION)

    @classmethod
    def parse(cls, text: str) -> Pairing:
        """Read stored text. Raises `Unreadable`."""
        return checked(cls, decode(text, _VERSION))

    @classmethod
    def load(cls, storage: Storage, key: str) -> Pairing | None:
        """A saved game's pairing, or None if it has none that can be read."""
        try:
            return cls.parse(storage.get(ONLINE + key) or "")
        except Unreadable:
            return None

    def save(self, storage: Storage, key: str) -> None:
        """Store it for the game that is saved under a key."""
        storage.set(ONLINE + key, self.text())
