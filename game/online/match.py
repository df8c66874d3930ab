"""One seat's view of an online game, and how each message changes it.

All devices put any two lists of moves in the same order and keep the higher, so they end with the
same game in whatever order the messages come.
"""

from itertools import groupby

from game.errors import Refused
from game.online.message import Ask, Message, position
from game.rules.game import Game
from game.rules.moves import Accept, Allow, parse_move
from game.rules.no_room import claim_has_no_room
from game.rules.state import Seat
from game.text import say

REMATCH = "rematch"
_DEAL = "deal "  # a consent: the board of the rematch


class NotAgreed(Refused):
    """The other player allowed a word without asking. That is in order only for a wide word."""

    def __init__(self, word: str) -> None:
        super().__init__(say("You did not agree to allow {word}", word=word))
        self.word = word


class Match:
    """The moves that stand, what this seat has said, and what the other has."""

    def __init__(self, start: Game, seat: Seat) -> None:
        self.game, self.seat = start, seat
        self.mine = Message()  # its moves are always those of `game`
        self.theirs: Message | None = None  # until the other player has joined
        self.seat_shared = False  # somebody of another name has joined on this seat too
        self.refusal: Refused | None = None  # why their newest moves do not stand
        self._doubtful: Message | None = None  # those moves, which may yet turn out to be in order

    @property
    def position(self) -> str:
        """Where the game stands."""
        return position(self.mine.revision, self.mine.moves)

    def played(self, game: Game) -> None:
        """Take on the moves that were just made on this device."""
        hinted = self.mine.hinted or game.setup.hinted
        self.game = game
        self.mine = self.mine._replace(moves=tuple(map(str, game.moves)), hinted=hinted)

    def restart(self, start: Game) -> None:
        """Play the same moves from another start, which has new names or its words at last."""
        for move in self.game.moves:
            start = start.replay(move)
        self.game = start
        self._reconsider()

    def has_news(self, told: Message) -> bool:
        """Whether to publish again. The other's moves are echoed only if they end the game."""
        if told._replace(moves=()) != self.mine._replace(moves=()):
            return True
        return told.moves != self.mine.moves if self.game.over else self.has_moved_since(told)

    def has_moved_since(self, told: Message) -> bool:
        """Whether a message lacks a move of this seat."""
        game = self.game
        for _ in self.mine.moves[len(told.moves) :]:
            if _mover(game) == self.seat:
                return True
            game = game.previous or game
        return not told.leads_to(self.mine)

    # Messages

    def hear_own(self, message: Message) -> None:
        """Take a message from another device on this seat. What it ruled stays ruled."""
        try:
            game = self._reached(message)
        except Refused:
            return
        self.seat_shared |= len({self.mine.name, message.name} - {""}) > 1
        self.mine = self.mine.joined(message)
        if game and self._outranks(message, game):
            self._adopt(message, game)
        else:
            self._consent_to_lost_moves(message, self.mine)
        self._reconsider()

    def hear(self, message: Message) -> None:
        """Take a message from the other seat. Its moves stand only if they are in order."""
        theirs, game = (self.theirs or Message()).joined(message), None
        try:
            game = self._reached(message)
            if game and self._outranks(message, game):
                self._judge(message, game)
                self._adopt(message, game)
                self.refusal = None
        except Refused as refusal:
            self._doubtful, self.refusal = message if game else None, refusal
        further = theirs.leads_to(message) or not theirs.leads_to(self.mine)
        if further and message.leads_to(self.mine):
            theirs = theirs._replace(revision=message.revision, moves=message.moves)
        self.theirs = theirs
        asked = [ask.kind for ask in (self.my_request, self.their_request) if ask]
        if asked == [REMATCH, REMATCH] or (self.mine.ask.kind == REMATCH and self.rematch):
            self.consent(REMATCH)

    def _reconsider(self) -> None:
        if message := self._doubtful:
            self._doubtful = self.refusal = None
            self.hear(message)

    def _reached(self, message: Message) -> Game | None:
        """The game after a message's moves, or None if it is behind this one."""
        if message.revision < self.mine.revision or message.leads_to(self.mine):
            return None
        shared, game = _shared(self.mine, message), self.game
        for _ in self.mine.moves[shared:]:
            game = game.previous or game
        for notation in message.moves[shared:]:
            if str(move := parse_move(notation)) != notation:
                raise Refused(say("“{text}” is not a move", text=notation[:40]))
            game = game.replay(move)
        return game

    def _outranks(self, message: Message, game: Game) -> bool:
        mine = self.mine
        if message.revision != mine.revision or mine.leads_to(message):
            return True
        return (*_rank(game), message.moves) > (*_rank(self.game), mine.moves)

    def _judge(self, message: Message, game: Game) -> None:
        """Raise Refused unless the other seat could have made all the moves that are new here."""
        if not game.has_its_words:
            raise Refused(say("This game needs a word list that is not on this device."))
        known = [_shared(self.mine, message)] if message.revision == self.mine.revision else []
        for consent in self.mine.consents:
            count = consent.partition(":")[2].partition(":")[0]
            if count.isdecimal() and len(count) < 6:
                moves = message.moves[: int(count)]
                known += [len(moves)] if consent == position(message.revision, moves) else []
        if not known:
            raise Refused(say("You did not agree to take a move back"))
        for after in game.history[max(known) + 1 :]:
            before, move = after.previous, after.last_move
            assert before is not None
            assert move is not None
            if _mover(after) == self.seat:
                raise Refused(say("Only you can make your moves"))
            if isinstance(move, Allow) and str(move) not in self.mine.consents:
                raise NotAgreed(move.word)
            before.judge(move)

    def _adopt(self, message: Message, game: Game) -> None:
        old, self.game = self.mine, game
        self.mine = old._replace(revision=message.revision, moves=message.moves)
        self._consent_to_lost_moves(old, self.mine)

    def _consent_to_lost_moves(self, lost: Message, won: Message) -> None:
        """Remember this seat's moves that lost to others. The opponent may have answered them."""
        if lost.revision == won.revision:
            counts = range(_shared(lost, won) + 1, len(lost.moves) + 1)
            made = [position(lost.revision, lost.moves[:count]) for count in counts]
            self.mine = self.mine.consenting(*made)

    # Requests

    @property
    def my_request(self) -> Ask | None:
        """This seat's request, while it waits for an answer."""
        return self._open(self.mine, self.theirs or Message())

    @property
    def their_request(self) -> Ask | None:
        """The request that this seat should answer."""
        ask = self._open(self.theirs, self.mine) if self.theirs else None
        if ask and ask.kind == "undo":
            after = self.game.history[1:][ask.keep :]
            return ask if after and _mover(after[0]) != self.seat else None
        return ask

    def _open(self, asker: Message, other: Message) -> Ask | None:
        ask = asker.ask
        if not ask.kind or ask.number <= other.refused or ask.position != self.position:
            return None
        if ask.kind == REMATCH:
            return ask if self.game.over and not self.rematch else None
        is_open = ask.kind == "undo" or (
            ask.kind == "allow" and ask.word.isalpha() and f"allow {ask.word}" not in other.consents
        )
        return ask if is_open and not self.game.over else None

    @property
    def turned_down(self) -> Ask | None:
        """This seat's request, if it was refused and the game has not moved on."""
        ask, refused = self.mine.ask, self.theirs.refused if self.theirs else 0
        return ask if ask.kind and ask.number <= refused and ask.position == self.position else None

    @property
    def taken_back(self) -> bool:
        """Whether the game stands where this seat's undo asked for it to."""
        ask, moves = self.mine.ask, self.mine.moves
        return ask.kind == "undo" and ask.keep == len(moves) and self.position in self.mine.consents

    @property
    def granted_word(self) -> str:
        """The word that this seat asked for in this position, if it may now allow it."""
        ask, theirs = self.mine.ask, self.theirs
        agreed = theirs and ask.kind == "allow" and f"allow {ask.word}" in theirs.consents
        return ask.word if agreed and ask.position == self.position else ""

    @property
    def rematch(self) -> bool:
        """Whether a rematch was asked for and agreed."""
        asked = self.mine.ask.kind == REMATCH and self.theirs and REMATCH in self.theirs.consents
        return bool(asked) or REMATCH in self.mine.consents

    @property
    def deal(self) -> str:
        """The rows of the rematch's board, if a seat has dealt them. Of two, both take the same."""
        consents = (*self.mine.consents, *(self.theirs.consents if self.theirs else ()))
        deals = [consent.removeprefix(_DEAL) for consent in consents if consent.startswith(_DEAL)]
        return min(deals, default="").replace("/", "\n")

    def ask_rematch(self, rows: tuple[str, ...] = ()) -> None:
        """Ask for a rematch, on the board that this device has dealt for it."""
        if rows and not (self.deal or self.rematch):
            self.consent(_DEAL + "/".join(rows))
        self.ask(REMATCH)

    def ask(self, kind: str, *, keep: int = 0, word: str = "") -> None:
        """Make a request in place of the last. With no kind, just withdraw that."""
        mine = self.mine
        number = max(mine.ask.number, self.theirs.refused if self.theirs else 0) + 1
        self.mine = mine._replace(ask=Ask(number, kind, self.position, keep, word))
        if kind == "undo":
            self.consent(position(self._revision_for(self.seat), mine.moves[:keep]))

    def answer(self, *, agreed: bool) -> None:
        """Answer `their_request`."""
        if (ask := self.their_request) is None:
            return
        if not agreed:
            self.mine = self.mine._replace(refused=ask.number)
        elif ask.kind == "undo":
            revision, moves = self._revision_for(1 - self.seat), self.mine.moves[: ask.keep]
            self._adopt(Message(revision=revision, moves=moves), self.game.history[ask.keep])
        else:
            self.consent(f"allow {ask.word}" if ask.kind == "allow" else REMATCH)

    def consent(self, to: str) -> None:
        """Let the other seat do something from now on, such as "allow VLOG"."""
        self.mine = self.mine.consenting(to)
        self._reconsider()

    def _revision_for(self, asker: Seat) -> int:
        """Even for one seat and odd for the other, so that two undos that cross have a winner."""
        return self.mine.revision // 2 * 2 + 2 + asker


def _shared(one: Message, other: Message) -> int:
    """How many moves the two start with."""
    pairs = enumerate(zip(one.moves, other.moves, strict=False))
    return next((count for count, (a, b) in pairs if a != b), min(len(one.moves), len(other.moves)))


def _mover(after: Game) -> Seat:
    """Whose device made the last move. The claimant's accepts a claim that has no room."""
    before = after.previous or after
    for_the_other = isinstance(after.last_move, Accept) and claim_has_no_room(before)
    return 1 - before.to_act if for_the_other else before.to_act


def _rank(game: Game) -> tuple[int, bool, int]:
    """Of two devices' moves for one seat, the one that was answered stands, or else an ending."""
    movers = list(map(_mover, game.history[1:]))
    return len(list(groupby(movers))), game.over, len(movers)
