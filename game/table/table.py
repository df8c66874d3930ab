"""The live game, and the rules of the table that the engine does not know."""

from __future__ import annotations

from collections.abc import Callable

from game.changes import Changes
from game.rules.board import Square
from game.rules.errors import DoesNotFit, IllegalMove
from game.rules.game import Game
from game.rules.moves import (
    Accept,
    Allow,
    Claim,
    Concede,
    Doubt,
    Move,
    Proving,
    Timeout,
    Write,
    parse_move,
)
from game.rules.state import Seat
from game.table.clock import Stopwatch, taken_back, with_increment, with_time
from game.text import say

# Each of these tells the players something about a square, so undoing one is a favour.
_TELLING = (Claim, Accept, Doubt, Concede, Proving)
_OF_THIS_TAB = ("changes", "device_hints", "_stopwatch")


def _told(game: Game) -> bool:
    """Whether the last move gave something away. An ending does, since it opens the review."""
    return game.over or isinstance(game.last_move, _TELLING)


class Table:
    """A game that can be played, undone and redone. It announces each change once."""

    def __init__(self, game: Game, seat: Seat | None = None) -> None:
        self._game = game
        self.notation = list(map(str, game.moves))  # kept up, so that a save need not walk the game
        self.undone: list[Move] = []  # the next move to redo is last
        self.bars: dict[tuple[Seat, Square], int] = {}  # the last turn with a refusal there
        self.seat = seat  # this device's seat in a game played by link
        self.sent = 0  # how many moves the other device may have seen
        self.key = game.setup.id  # where it is saved: a copy shares the id but not the key
        self.label = ""  # what tells a copy from its original
        self.changes = Changes()
        self.device_hints = "off"  # the device's setting, for a game that has none of its own
        self._stopwatch = Stopwatch()

    @property
    def game(self) -> Game:
        """The game as it stands."""
        return self._game

    def become(self, other: Table) -> None:
        """Take on the state that another tab has reached."""
        vars(self).update({k: v for k, v in vars(other).items() if k not in _OF_THIS_TAB})
        self._stopwatch.lap()  # that tab has charged for this time
        self.changes.announce()

    # Seats

    @property
    def against_computer(self) -> bool:
        """Whether the computer has a seat."""
        return self._is_computer(0) or self._is_computer(1)

    @property
    def shared(self) -> bool:
        """Whether two people are at this one device."""
        return self.seat is None and not self.against_computer

    @property
    def my_move(self) -> bool:
        """Whether the game waits for a person on this device."""
        return not self._game.over and self._is_here(self._game.to_act)

    def take_seat(self, seat: Seat | None) -> None:
        """Play by link from this seat, or with None at one device again."""
        self.stop_clock()
        self.seat, self.sent = seat, 0 if seat is None else len(self.notation)
        self.changes.announce()

    @property
    def unsent(self) -> bool:
        """Whether a game by link has moves that the other player cannot have seen."""
        return self.seat is not None and self.sent < len(self.notation)

    @property
    def waits_for_words(self) -> bool:
        """Whether a game by link lacks its list here. The two devices must judge alike."""
        return self.seat is not None and not self._game.has_its_words

    def mark_sent(self) -> None:
        """Note that the other player may have seen every move, so that none can be undone."""
        if self.unsent:
            self.sent = len(self.notation)
            self.changes.announce()

    def _is_computer(self, seat: Seat) -> bool:
        return self._game.setup.players[seat].level is not None

    def _is_here(self, seat: Seat) -> bool:
        return self.seat in (None, seat) and not self._is_computer(seat)

    # Moves

    def play(self, move: Move | str) -> None:
        """Make a move, unless time ran out first. Raises IllegalMove, which says why not."""
        if self.call_time():
            return
        game = self._game
        move = parse_move(move, game.word_list.upper) if isinstance(move, str) else move
        if self.seat not in (None, game.to_act) and not game.over:
            raise IllegalMove(say("It is the other player’s move"))
        if self.waits_for_words and isinstance(move, Write | Proving | Allow):
            raise IllegalMove(say("Add this game’s word list first, under Word lists in the menu"))
        if isinstance(move, Claim) and self.barred(move.square):
            raise IllegalMove(why_barred(move.square))
        try:
            self._advance(game.play(move), move)
        except DoesNotFit:
            if isinstance(move, Write):
                place = game.to_act, move.square
                self.bars[place] = max(game.state.turn, self.bars.get(place, 0))
                self.changes.announce()
            raise
        self.changes.announce()

    def _advance(self, after: Game, move: Move) -> None:
        seat, hinted = self._game.to_act, isinstance(move, Claim) and self.tested(move.square)
        self._game = with_increment(with_time(after, seat, -self._stopwatch.lap()))
        self.notation.append(str(move))
        if self.undone and self.undone.pop() != move:
            self.undone.clear()
        if hinted or isinstance(move, Allow):
            self._note(hinted=hinted, assisted=self.against_computer)

    # Hints, and squares tested by a refused letter

    @property
    def may_hint(self) -> bool:
        """Whether the player to act may take hints."""
        return self.hints_for(self._game.to_act)

    def hints_for(self, seat: Seat) -> bool:
        """Whether a seat has hints: by the game's own choice, or else by the device's."""
        if not self._is_here(seat) or self.waits_for_words:
            return False
        if (chosen := self._game.setup.hints) is not None:
            return chosen[seat]
        return self.device_hints == "on" or (
            self.device_hints == "computer" and self.against_computer
        )

    def note_hint(self) -> None:
        """Note in the record that a hint was shown."""
        self._note(hinted=True, assisted=self.against_computer)
        self.changes.announce()

    def tested(self, square: Square) -> bool:
        """Whether a letter was refused on the square in this turn."""
        # An undo does not make anyone forget, so a test also holds in the turns before its own.
        # At one device that goes for both players, or one could pass, try a letter and undo.
        seats = (0, 1) if self.shared else (self._game.to_act,)
        return any(self.bars.get((seat, square), -1) >= self._game.state.turn for seat in seats)

    def barred(self, square: Square) -> bool:
        """Whether the player to act may not claim the square. With hints, the claim is one."""
        return self.tested(square) and not self.may_hint

    def _note(self, *, hinted: bool = False, assisted: bool = False) -> None:
        setup = self._game.setup
        hinted, assisted = hinted or setup.hinted, assisted or setup.assisted
        if (hinted, assisted) != (setup.hinted, setup.assisted):
            self._game = self._game.noting(hinted=hinted, assisted=assisted)

    # Undo and redo

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to take back. A timeout stays, as does a sent or final one."""
        return self._undo_depth() > 0

    @property
    def undo_consent(self) -> Seat | None:
        """Whose agreement the next undo needs, if anyone's."""
        before = self._game.previous
        return 1 - before.to_act if before and self.shared and _told(self._game) else None

    def undo(self) -> None:
        """Take back the last move made on this device, and the computer's moves since."""
        if not (depth := self._undo_depth()):
            raise IllegalMove(say("There is no move to undo"))
        self._charge()
        setup, telling = self._game.setup, False
        for _ in range(depth):
            telling = telling or _told(self._game)
            assert self._game.last_move is not None
            self.undone.append(self._game.last_move)
            self._game = taken_back(self._game)
            self.notation.pop()
        assisted = setup.assisted or (telling and self.against_computer)
        self._note(hinted=setup.hinted, assisted=assisted)
        self.changes.announce()

    @property
    def can_redo(self) -> bool:
        """Whether an undone move can be made again."""
        if not self.undone or self.seat not in (None, self._game.to_act):
            return False
        move = self.undone[-1]
        return not (isinstance(move, Claim) and self.barred(move.square))

    def redo(self) -> None:
        """Make the last undone move again, and the computer's replies to it."""
        if not self.can_redo:
            raise IllegalMove(say("There is no move to redo"))
        while True:
            move = self.undone[-1]
            self._advance(self._game.replay(move), move)
            if not (self.undone and self._is_computer(self._game.to_act)):
                break
        self.changes.announce()

    def _undo_depth(self) -> int:
        if self._game.over and self.seat is not None:
            return 0  # it would need the consent of someone who is not here
        if isinstance(self._game.last_move, Timeout):
            return 0  # there would be no time to play on
        game = self._game.previous
        for depth in range(1, len(self.notation) - self.sent + 1):
            if game is None or self.seat not in (None, game.to_act):
                break
            if self._is_here(game.to_act):
                return depth
            game = game.previous
        return 0

    # The clock

    @property
    def timed(self) -> bool:
        """Whether a clock counts now. It is for two people at one device."""
        return self._game.setup.clock is not None and self.shared and not self._game.over

    @property
    def clock_runs(self) -> bool:
        """Whether the player to act is losing time."""
        return self._stopwatch.running and self.timed

    def time_left(self, seat: Seat) -> int:
        """A player's milliseconds."""
        clock = self._game.setup.clock
        spent = self._stopwatch.elapsed if self.timed and seat == self._game.to_act else 0
        return max(0, clock.left[seat] - spent) if clock else 0

    def start_clock(self, now: Callable[[], float]) -> None:
        """Let the clock run, by this source of seconds."""
        if self.timed and not self._stopwatch.running:
            self._stopwatch.start(now)

    def stop_clock(self) -> None:
        """Stop the clock, and have the time so far saved."""
        ran = self.clock_runs
        self._charge()
        self._stopwatch.stop()
        if ran:
            self.changes.announce()

    def call_time(self) -> bool:
        """End the game if the player to act has no time left, and say whether that was so."""
        if out := self.clock_runs and not self.time_left(self._game.to_act):
            self._advance(self._game.replay(Timeout()), Timeout())
            self.changes.announce()
        return out

    def _charge(self) -> None:
        spent = self._stopwatch.lap()
        if self.timed:
            self._game = with_time(self._game, self._game.to_act, -spent)


def why_barred(square: Square) -> str:
    """The rule that bars a square, for its player."""
    return say("You cannot claim {square} this turn, as a letter was refused there", square=square)
