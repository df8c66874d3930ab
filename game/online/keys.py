"""The keys of one game: its secret lets a device read, and a seat's key lets it sign."""

import json
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from game.online.envelope import Envelope
from game.online.network import Network
from game.online.ticket import secret_from
from game.table.pairing import Pairing

KEPT = 34817  # an addressable kind: a relay keeps the latest for each place
PASSING = 24817  # an ephemeral kind: a relay hands it on

Place: TypeAlias = tuple[str, str]  # an author and an address


class Event(NamedTuple):
    """A signed Nostr event, and the envelope in it."""

    id: str
    author: str  # a public key. It is empty for the game's own, with which 1.0.0 signed
    created_at: int
    envelope: Envelope
    json: str

    @property
    def place(self) -> Place:
        """Where a relay keeps it."""
        return self.author, self.envelope.address


class Keys:
    """Seals envelopes for one seat, and opens anyone's."""

    def __init__(self, network: Network, pairing: Pairing, game_id: str) -> None:
        self._network, self._secret = network, pairing.secret
        self._game = network.key(f"{pairing.secret} {game_id}")
        self._own = network.key(pairing.key) if pairing.key else self._game
        self.topic = self._game.public  # the tag by which a relay finds the game's events
        self.author = self._own.public if pairing.key else ""
        self.of_first_release = not (pairing.host if pairing.seat else pairing.key)
        self._known: dict[str, Event] = {}  # by id, since each comes again from every relay

    def seal(self, kind: int, envelope: Envelope, created_at: int) -> Event:
        """Encrypt an envelope, and sign it."""
        tags = [["d", f"{self.topic[:16]}{envelope.address}"], ["t", self.topic]]
        fields = {"kind": kind, "tags": tags, "created_at": created_at}
        text = self._own.sign(json.dumps(fields | {"content": self._game.encrypt(str(envelope))}))
        event = Event(json.loads(text)["id"], self.author, created_at, envelope, text)
        return self._known.setdefault(event.id, event)

    def open(self, fields: Mapping[str, object]) -> Event | None:
        """An event from a relay, if it is signed and holds an envelope of this game."""
        match fields:
            case {"id": str(known)} if known in self._known:
                return self._known[known]
            case {"id": str(new), "pubkey": str(by), "created_at": int(at), "content": str(sealed)}:
                envelope, text = Envelope.parse(self._game.decrypt(sealed)), json.dumps(fields)
                if envelope and self._network.verified(text):
                    event = Event(new, "" if by == self.topic else by, at, envelope, text)
                    return self._known.setdefault(new, event)
        return None

    def next_secret(self, other: str, game_id: str) -> str:
        """The secret of a rematch, which only this seat and the ``other`` can work out."""
        if not (self.author or other):
            return self._secret  # a page of 1.0.0 may have begun it
        shared = self._own.shared_with(other or self.topic)
        return secret_from(self._network.key(f"{shared} {game_id}").shared_with(self.topic))
