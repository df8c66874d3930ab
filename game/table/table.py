"""The live game, and the rules of the table that the engine does not know."""

from __future__ import annotations

from collections.abc import Callable

from game.changes import Changes
from game.rules.board import Square
from game.rules.errors import DoesNotFit, IllegalMove
from game.rules.game import Game
from game.rules.moves import Accept, Allow, Claim, Move, Proving, Timeout, Write, parse_move
from game.rules.no_room import claim_has_no_room
from game.rules.state import Seat
from game.table.bars import Bars, why_barred
from game.table.clock import GameClock, with_increment, with_time
from game.table.seats import Control, Request, Seats
from game.text import say


class Table:
    """A game that is being played. It announces each change once."""

    def __init__(self, game: Game, seat: Seat | None = None) -> None:
        """With a ``seat``, only that one is played at this device."""
        self.game = game
        self.seats = _seats(game, seat)
        self.notation = list(map(str, game.moves))  # kept up, so that a save need not walk the game
        self.undone: list[Move] = []  # the next move to redo is last
        self.bars = Bars()
        self.sent = 0  # how many moves the other device may have seen
        self.key = game.setup.id  # where it is saved: a copy shares the id but not the key
        self.label = ""  # what tells a copy from its original
        self.paused = False  # the clock stands and the board is hidden

        # These belong to this tab, and are not saved.
        self.changes = Changes()
        self.clock = GameClock()
        self.device_hints = "off"  # the device's setting, for a game that has none of its own
        self.online: Callable[[Request], None] | None = None  # asks the other device, if it can

    def become(self, other: Table) -> None:
        """Take on the state that another tab or device has reached."""
        self.game, self.notation, self.undone = other.game, other.notation, other.undone
        self.seats, self.bars, self.sent = other.seats, other.bars, other.sent
        self.key, self.label, self.paused = other.key, other.label, other.paused
        self.clock.lap()  # that tab has charged for this time
        self.changes.announce()

    # Seats

    @property
    def seat(self) -> Seat | None:
        """This device's seat, if the other is played on another device."""
        seats = self.seats
        return seats.index(Control.HERE) if seats.apart and not seats.watched else None

    @property
    def shared(self) -> bool:
        """Whether two people are at this one device."""
        return self.seats.shared

    @property
    def my_move(self) -> bool:
        """Whether the game waits for a person at this device."""
        return not self.game.over and self.seats[self.game.to_act] is Control.HERE

    def take_seat(self, seat: Seat | None) -> None:
        """Play by link from this seat, or with None at one device. The game is then ours."""
        self.stop_clock()
        self.game = self.game.adopted() if self.game.setup.watched else self.game
        self.seats = _seats(self.game, seat)
        self.sent = 0 if seat is None else len(self.notation)
        self.changes.announce()

    @property
    def unsent(self) -> bool:
        """Whether there are moves that the other device cannot have seen."""
        return self.seat is not None and self.sent < len(self.notation)

    @property
    def waits_for_words(self) -> bool:
        """Whether a game on two devices lacks its list here. The two must judge alike."""
        return self.seats.apart and not self.game.has_its_words

    def mark_sent(self) -> None:
        """Note that the other player may have seen every move, so that none can be undone."""
        if self.unsent:
            self.sent = len(self.notation)
            self.changes.announce()

    # Moves

    def play(self, move: Move | str, *, wide: bool = False) -> None:
        """Make a move, unless time ran out first. Raises IllegalMove, which says why not.

        With ``wide``, the move allows a word of the wide list, and that is no assistance.
        """
        if self.call_time():
            return
        game = self.game
        move = parse_move(move, game.word_list.upper) if isinstance(move, str) else move
        if self.seats[game.to_act] is Control.ELSEWHERE and not game.over:
            raise IllegalMove(say("It is the other player’s move"))
        if self.waits_for_words and isinstance(move, Write | Proving | Allow):
            raise IllegalMove(say("Add this game’s word list first, under Word lists in the menu"))
        if isinstance(move, Claim) and self.barred(move.square):
            raise IllegalMove(why_barred(move.square))
        try:
            after = game.play(move)
            here = game.setup.watched and self.seats[game.to_act] is Control.HERE
            self.advance(after.adopted() if here else after)
        except DoesNotFit:
            if isinstance(move, Write):
                self.bars.add(game, move.square)
                self.changes.announce()
            raise
        if isinstance(move, Allow) and not wide:
            self._note_help(hinted=False)
        self.changes.announce()

    def advance(self, after: Game) -> None:
        """Go on to the game one move later. The caller announces it."""
        move, seat = after.last_move, self.game.to_act
        hinted = isinstance(move, Claim) and self.tested(move.square)
        self.game = with_increment(with_time(after, seat, -self.clock.lap()))
        if hinted:
            self._note_help(hinted=True)
        self.notation.append(str(move))
        if self.undone and self.undone.pop() != move:
            self.undone.clear()
        if self.game.setup.watched:
            self.seats = _seats(self.game, None)
        if self.needs_no_answer(self.game):
            self.advance(self.game.replay(Accept()))

    def needs_no_answer(self, game: Game) -> bool:
        """Whether the table itself accepts the claim that is open in this position."""
        return bool(game.pending and (game.setup.target or self.online)) and claim_has_no_room(game)

    # Hints, and squares tested by a refused letter

    @property
    def may_hint(self) -> bool:
        """Whether the player to act may take hints."""
        return self.hints_for(self.game.to_act)

    def hints_for(self, seat: Seat) -> bool:
        """Whether a seat has hints: by the game's own choice, or else by the device's."""
        if self.seats[seat] is not Control.HERE or self.waits_for_words:
            return False
        if (chosen := self.game.setup.hints) is not None:
            return chosen[seat]
        return self.device_hints == "on" or (
            self.device_hints == "computer" and self.seats.against_computer
        )

    def note_hint(self) -> None:
        """Note in the record that a hint was shown."""
        self._note_help(hinted=True)
        self.changes.announce()

    def _note_help(self, *, hinted: bool) -> None:
        setup = self.game.setup
        assisted = setup.assisted or self.seats.against_computer
        moves = {*setup.hinted_moves, len(self.notation)} if hinted else setup.hinted_moves
        self.game = self.game.noting(
            hinted=hinted or setup.hinted, hinted_moves=tuple(sorted(moves)), assisted=assisted
        )

    def tested(self, square: Square) -> bool:
        """Whether a letter was refused on the square in this turn."""
        return self.bars.tested(self.game, self.seats, square)

    def was_barred(self, position: Game, square: Square) -> bool:
        """Whether a refused letter may have kept a player from a claim, earlier in the game."""
        return self.bars.tested(position, self.seats, square)

    def barred(self, square: Square) -> bool:
        """Whether the player to act may not claim the square. One who may take hints can."""
        return self.tested(square) and not self.may_hint

    # The clock

    def stop_clock(self) -> None:
        """Stop the clock, and have the time so far saved."""
        ran = self.clock.runs(self.game)
        self.game = self.clock.charged(self.game)
        self.clock.stop()
        if ran:
            self.changes.announce()

    def call_time(self) -> bool:
        """End the game if the player to act has no time left, and say whether that was so."""
        game = self.game
        if out := self.clock.runs(game) and not self.clock.left(game, game.to_act):
            self.advance(game.replay(Timeout()))
            self.changes.announce()
        return out


def _seats(game: Game, seat: Seat | None) -> Seats:
    """Anyone may play on in a game from elsewhere. Once it is over, it can only be looked at."""
    if game.setup.watched and game.over:
        return Seats.of(game.setup, ())
    return Seats.of(game.setup, (0, 1) if seat is None else (seat,))
