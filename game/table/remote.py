"""The seat of a person at another device. Relays or links carry its messages."""

from typing import Any, Protocol

from game.errors import Refused
from game.rules.game import Game
from game.rules.no_room import mover
from game.table.pairing import Ask, Message, Pairing, position
from game.table.seats import Occupant, Request, Status

_REMATCH = "rematch"
_DEAL = "deal "  # a consent: the board of the rematch


class Played(Protocol):
    """The table, as far as a seat sees it."""

    game: Game
    notation: list[str]


class Remote(Occupant):
    """Keeps the pairing: what this device has asked and agreed to, and what the other has."""

    def __init__(self, table: Played, pairing: Pairing) -> None:
        self._table, self.pairing = table, pairing
        self.status = Status.CONNECTING if pairing.secret else Status.BY_LINK
        self.refusal: Refused | None = None  # why their newest moves do not stand

    def note(self, **fields: Any) -> None:
        """Change some fields of the pairing."""
        self.pairing = self.pairing._replace(**fields)

    @property
    def message(self) -> Message:
        """All that this device has to tell them."""
        game, moves = self._table.game, tuple(self._table.notation)
        words = game.word_list.identity
        return self.pairing.mine._replace(moves=moves, hinted=game.setup.hinted, words=words)

    @property
    def position(self) -> str:
        """Where the game stands."""
        return position(self.pairing.mine.revision, self._table.notation)

    @property
    def unsent(self) -> bool:
        """Whether there is a move, a request or an answer that has not left this device."""
        return self.pairing.untold or self.pairing.sent < len(self._table.notation)

    def note_sent(self, told: Message) -> None:
        """A message of this seat has left the device."""
        now = self.message
        if told.leads_to(now):
            self.note(sent=max(self.pairing.sent, len(told.moves)))
        if told.joined(now) == told and told.revision == now.revision:
            self.note(untold=False)

    @property
    def settled(self) -> bool:
        """Whether the game is over, and neither seat waits to hear from the other."""
        pairing = self.pairing
        if not (self._table.game.over and pairing.seen == len(self._table.notation)):
            return False
        if self.rematch:
            return pairing.rematched and _REMATCH in self._theirs.consents
        return not (self.my_request or self.their_request)

    # Requests

    def ask(self, request: Request) -> bool:
        pairing, rematch = self.pairing, request.kind == _REMATCH
        if rematch and (self.rematch or self.status is Status.BY_LINK):
            return True  # by link, the next game's first link is the question
        if request.kind == "undo" and not pairing.secret and request.keep >= pairing.sent:
            return True  # they cannot have seen it
        if request.rows and not self.deal:
            self.consent(_DEAL + "/".join(request.rows))
        if rematch and self.their_request:
            self.answer(agreed=True)
            return True
        self._put(request.kind, request.keep, request.word)
        if request.kind == "undo":
            kept = self._table.notation[: request.keep]
            self.consent(position(self._revision_for(request.by), kept))
        return False

    def withdraw(self) -> None:
        """Take back this seat's request."""
        self._put("", 0, "")

    def _put(self, kind: str, keep: int, word: str) -> None:
        mine = self.pairing.mine
        ask = Ask(max(mine.ask.number, self._theirs.refused) + 1, kind, self.position, keep, word)
        self.note(mine=mine._replace(ask=ask), untold=bool(kind))

    def answer(self, *, agreed: bool) -> None:
        """Answer `their_request`. The table then takes back the moves of an agreed undo."""
        ask, mine = self._theirs.ask, self.pairing.mine
        self.note(untold=True)
        if not agreed:
            self.note(mine=mine._replace(refused=ask.number))
        elif ask.kind == "undo":
            revision = self._revision_for(1 - self.pairing.seat)
            self.note(mine=mine._replace(revision=revision), sent=ask.keep, seen=0)
        else:
            self.consent(f"allow {ask.word}" if ask.kind == "allow" else _REMATCH)

    def consent(self, *to: str) -> None:
        """Let the other seat do something from now on, such as "allow VLOG"."""
        self.note(mine=self.pairing.mine.consenting(*to))

    def _revision_for(self, asker: int) -> int:
        """Even for one seat and odd for the other, so that two undos that cross have a winner."""
        return self.pairing.mine.revision // 2 * 2 + 2 + asker

    @property
    def _theirs(self) -> Message:
        return self.pairing.theirs or Message()

    @property
    def my_request(self) -> Request | None:
        """This seat's request, while it waits for an answer."""
        return self._open(self.pairing.mine.ask, self.pairing.seat, self._theirs)

    @property
    def their_request(self) -> Request | None:
        """The request that this seat should answer."""
        request = self._open(self._theirs.ask, 1 - self.pairing.seat, self.pairing.mine)
        if request and request.kind == "undo":
            after = self._table.game.history[1:][request.keep :]
            return request if after and mover(after[0]) == request.by else None
        return request

    def _open(self, ask: Ask, by: int, other: Message) -> Request | None:
        if not ask.kind or ask.number <= other.refused or ask.position != self.position:
            return None
        match ask.kind, self._table.game.over:
            case "rematch", True if not self.rematch:
                return Request("rematch", by)
            case "undo", False:
                return Request("undo", by, keep=ask.keep)
            case "allow", False if ask.word.isalpha() and f"allow {ask.word}" not in other.consents:
                return Request("allow", by, ask.word)
        return None

    @property
    def turned_down(self) -> Ask | None:
        """This seat's request, if it was refused and the game has not moved on."""
        ask = self.pairing.mine.ask
        refused = ask.kind and ask.number <= self._theirs.refused
        return ask if refused and ask.position == self.position else None

    @property
    def granted_word(self) -> str:
        """The word that this seat asked for in this position, if it may now allow it."""
        ask = self.pairing.mine.ask
        agreed = ask.kind == "allow" and f"allow {ask.word}" in self._theirs.consents
        return ask.word if agreed and ask.position == self.position else ""

    @property
    def rematch(self) -> bool:
        """Whether a rematch was asked for and agreed."""
        mine = self.pairing.mine
        agreed = mine.ask.kind == _REMATCH and _REMATCH in self._theirs.consents
        return agreed or _REMATCH in mine.consents

    def confirm_rematch(self) -> None:
        """Tell them that the rematch is on, if they have agreed to it or have asked for it too."""
        kinds = [request.kind for request in (self.my_request, self.their_request) if request]
        if self.rematch or kinds == [_REMATCH, _REMATCH]:
            self.consent(_REMATCH)

    @property
    def deal(self) -> str:
        """The rows of the rematch's board, if a seat has dealt them. Of two, both take the same."""
        consents = (*self.pairing.mine.consents, *self._theirs.consents)
        deals = [consent.removeprefix(_DEAL) for consent in consents if consent.startswith(_DEAL)]
        return min(deals, default="").replace("/", "\n")
