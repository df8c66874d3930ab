"""The seat of a person at another device. Relays or links carry its messages."""

from typing import Any, Protocol

from game.errors import Refused
from game.rules.game import Game
from game.rules.no_room import mover
from game.table.pairing import Ask, Message, Pairing, Seal, position
from game.table.seats import Occupant, Request, Status

_REMATCH = "rematch"
RESIGNED = "resign"  # a consent: either page may play this seat's resignation
_DEAL = "deal "  # a consent: the board of the rematch


class Played(Protocol):
    """The table, as far as a seat sees it."""

    game: Game
    notation: list[str]

    @property
    def watched(self) -> bool:
        """Whether nobody at this device has a seat."""


class Remote(Occupant):
    """Keeps the pairing: what this device has asked and agreed to, and what the other has."""

    def __init__(self, table: Played, pairing: Pairing) -> None:
        self._table, self.pairing = table, pairing
        self.status = Status.CONNECTING if pairing.secret else Status.BY_LINK
        self.refusal: Refused | None = None  # why their newest moves do not stand
        self.overruled = 0  # how often a move made here has lost to this seat's other device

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
        if self._table.watched:
            told = now._replace(ask=told.ask)
        if told.leads_to(now):
            self.note(sent=max(self.pairing.sent, len(told.moves)))
        if told.joined(now) == told and told.revision == now.revision:
            self.note(untold=False)

    @property
    def settled(self) -> bool:
        """Whether the game is over, and neither seat waits to hear from the other."""
        pairing = self.pairing
        if self._table.watched:
            return not self.is_asking(pairing.mine)
        if not (self._table.game.over and pairing.seen == len(self._table.notation)):
            return False
        last = self.rematches and _rematch(self.rematches - 1)
        if pairing.rematched < self.rematches or (last and last not in self._theirs.consents):
            return False
        return not (self.my_request or self.their_request)

    # The guest's seat

    @property
    def seal(self) -> Seal:
        """Whom the host has given it to."""
        seal = max(self.pairing.mine.guest, self._theirs.guest)
        return seal if seal.number else Seal()

    def give_seat(self, to: Message) -> None:
        """Name the guest, as the host."""
        mine, given = self.pairing.mine, self.seal.number
        # Of two devices that both seat a first guest, one that took a move back has the last word.
        number = given // 2 * 2 + 2 if given else mine.revision + 1
        mine = mine._replace(guest=Seal(number, to.guest.key))
        self.note(mine=mine, theirs=Message(to.name), seen=0, untold=True, doubtful=None)

    def is_asking(self, message: Message) -> bool:
        """Whether a message wants the seat, and the host has yet to answer it."""
        answers = self._theirs.consents if self.pairing.seat else self.pairing.mine.consents
        return message.ask.kind == "seat" and _answered(message) not in answers

    @property
    def asker(self) -> Message | None:
        """The message of someone whom the host should give the seat or refuse it."""
        asker = self.pairing.asker
        return asker if asker and self.is_asking(asker) and not self._table.game.over else None

    # Requests

    def ask(self, request: Request) -> bool:
        pairing, rematch = self.pairing, request.kind == _REMATCH
        if rematch and (self.rematches > pairing.rematched or self.status is Status.BY_LINK):
            return True  # by link, the next game's first link is the question
        if request.kind == "undo" and not pairing.secret and request.keep >= pairing.sent:
            return True  # they cannot have seen it
        if request.kind == "undo" and pairing.secret and not (pairing.seat or pairing.theirs):
            self._take_back(request.keep, request.by)
            return True  # there is nobody to ask
        if request.rows and not self.deal:
            self.consent(_DEAL + "/".join(request.rows))
        if rematch and self.their_request:
            self.answer(agreed=True)
            return True
        self._put(request.kind, self.rematches if rematch else request.keep, request.word)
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
        if asker := self.asker:
            self.consent(_answered(asker))
            if agreed:
                self.give_seat(asker)
        elif not agreed:
            self.note(mine=mine._replace(refused=ask.number))
        elif ask.kind == "undo":
            self._take_back(ask.keep, 1 - self.pairing.seat)
        else:
            self.consent(f"allow {ask.word}" if ask.kind == "allow" else _rematch(ask.keep))

    def _take_back(self, keep: int, asker: int) -> None:
        mine = self.pairing.mine._replace(revision=self._revision_for(asker))
        self.note(mine=mine, sent=min(keep, self.pairing.sent), seen=0, untold=True)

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
        if asker := self.asker:
            return Request("seat", 1, asker.name)
        request = self._open(self._theirs.ask, 1 - self.pairing.seat, self.pairing.mine)
        if request and request.kind == "undo":
            after = self._table.game.history[1:][request.keep :]
            return request if after and mover(after[0]) == request.by else None
        return request

    def _open(self, ask: Ask, by: int, other: Message) -> Request | None:
        if not ask.kind or ask.number <= other.refused or ask.position != self.position:
            return None
        match ask.kind, None if self._table.watched else self._table.game.over:
            case "rematch", True if ask.keep == self.rematches:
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
        refused = ask.kind and ask.number <= self._theirs.refused and not self._table.watched
        return ask if refused and ask.position == self.position else None

    @property
    def granted_word(self) -> str:
        """The word that this seat asked for in this position, if it may now allow it."""
        ask = self.pairing.mine.ask
        agreed = ask.kind == "allow" and f"allow {ask.word}" in self._theirs.consents
        return ask.word if agreed and ask.position == self.position else ""

    @property
    def rematches(self) -> int:
        """How many were agreed. There is more than one only if an earlier one was deleted."""
        return sum(consent.startswith(_REMATCH) for consent in self.pairing.mine.consents)

    def confirm_rematch(self) -> None:
        """Tell them that the rematch is on, if they have agreed to it or have asked for it too."""
        ask, next_one = self.pairing.mine.ask, _rematch(self.rematches)
        kinds = [request.kind for request in (self.my_request, self.their_request) if request]
        if kinds == [_REMATCH] * 2 or (ask.kind == _REMATCH and next_one in self._theirs.consents):
            self.consent(next_one)

    @property
    def deal(self) -> str:
        """The rows of the rematch's board, if a seat has dealt them. Of two, both take the same."""
        consents = (*self.pairing.mine.consents, *self._theirs.consents)
        deals = [consent.removeprefix(_DEAL) for consent in consents if consent.startswith(_DEAL)]
        return min(deals, default="").replace("/", "\n")


def _rematch(earlier: int) -> str:
    """The consent to a rematch."""
    return _REMATCH + "+" * earlier


def _answered(asker: Message) -> str:
    """The host's note that a request for the seat has had its answer."""
    return f"asked {asker.guest.key[:12]} {asker.ask.number}"
