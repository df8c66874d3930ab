"""A game that is being played, and the rules of the table that the engine does not know."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.changes import Changes
from game.rules.board import Square
from game.rules.errors import DoesNotFit, IllegalMove
from game.rules.game import Game
from game.rules.moves import (
    Accept,
    Allow,
    Claim,
    Decline,
    Move,
    Proving,
    Timeout,
    Write,
    parse_move,
)
from game.rules.no_room import claim_has_no_room
from game.rules.presets import CLASSIC
from game.rules.proof import Proof
from game.rules.setup import DEFAULT_PLAYERS
from game.rules.state import Seat
from game.table.clock import GameClock, with_increment, with_time
from game.table.notes import Note
from game.table.pairing import Pairing
from game.table.remote import Remote
from game.table.seats import Computer, Here, Occupant, Request, Status
from game.table.tested_squares import TestedSquares
from game.text import say


class Watched(Game):
    """A game from elsewhere, in which nobody at this device has played."""

    __slots__ = ()


class Table:
    """The one owner of a game's moves. It announces each change once."""

    def __init__(self, game: Game, pairing: Pairing | None = None) -> None:
        """With a ``pairing``, only its seat is played at this device."""
        self.game = game
        self.notation = list(map(str, game.moves))  # kept up, so that a save need not walk the game
        self.undone: list[Move] = []  # the next move to redo is last
        self.tested_squares = TestedSquares()
        self.hinted_moves: tuple[int, ...] = ()  # how many had been made at each hint
        self.notes: tuple[Note, ...] = ()  # by move, with any whose letter was undone
        self.key = game.setup.id  # where it is saved: a copy shares the id but not the key
        self.label = ""  # what tells a copy from its original
        self.paused = False  # the clock stands and the board is hidden
        self.remote = Remote(self, pairing) if pairing else None
        self._seats: list[Occupant] = [
            Computer() if player.level else Here() for player in game.setup.players
        ]

        # These belong to this tab, and are not saved.
        self.changes = Changes()
        self.clock = GameClock()
        self.device_hints = "off"  # the device's setting, for a game that has none of its own
        self.begun = False  # a player asked for this game
        self.stored: str | None = None  # what its key held when this tab last read or wrote it
        # The library's: it takes on what another tab has saved, and says if there was anything.
        self.overtaken: Callable[[], bool] = lambda: False

    def become(self, other: Table) -> None:
        """Take on the state that another tab has reached."""
        self.stand_at(other.game, other.notation)
        self.undone, self.tested_squares = other.undone, other.tested_squares
        self.hinted_moves, self.label, self.paused = other.hinted_moves, other.label, other.paused
        self.notes = other.notes
        if self.remote and other.remote:
            self.remote.pairing = other.remote.pairing
        self.clock.lap()  # that tab has charged for this time
        self.changes.announce()

    def stand_at(self, game: Game, notation: list[str]) -> None:
        """Go to another position, where any request lapses. The caller announces it."""
        self.game, self.notation = game, notation
        self.drop_request()

    def restart(self, start: Game) -> None:
        """Play the same moves from another start, such as one with new names."""
        for move in self.game.moves:
            start = start.replay(move)
        self.game = start

    @contextmanager
    def changing(self) -> Iterator[None]:
        """For what a message does to the game: announce it, if it comes to anything."""

        def standing() -> object:
            remote = self.remote
            return remote and (remote.pairing, remote.status, str(remote.refusal))

        self.overtaken()
        game, before = self.game, standing()
        yield
        if self.game is not game or standing() != before:
            self.changes.announce()

    # Seats

    @property
    def seats(self) -> list[Occupant]:
        """Who sits in each. Someone who watches an online game has neither."""
        if not self.remote:
            return self._seats
        own = None if self.watched else self.remote.pairing.seat
        return [self._seats[seat] if seat == own else self.remote for seat in (0, 1)]

    @property
    def watched(self) -> bool:
        """Whether the game came from elsewhere. It is this device's once someone here moves."""
        return isinstance(self.game, Watched)

    def adopt(self) -> None:
        """Make a game from elsewhere this device's own. Moves made there count as help."""
        setup = self.game.setup
        assisted = setup.assisted or (setup.against_computer and bool(self.notation))
        self.restart(Game.start(setup, self.game.word_list).noting(assisted=assisted))

    @property
    def here(self) -> list[Seat]:
        """The seats that are played at this device. A finished game from elsewhere has none."""
        if self.watched and self.game.over:
            return []
        return [seat for seat in (0, 1) if isinstance(self.seats[seat], Here)]

    @property
    def shared(self) -> bool:
        """Whether two people are at this one device."""
        return len(self.here) == 2

    @property
    def unchosen(self) -> bool:
        """Whether this is still the board that a first visit lands on."""
        setup = self.game.setup
        if self.begun or self.notation or self.undone or setup.clock or not self.shared:
            return False
        paper = CLASSIC.board, CLASSIC.rules, DEFAULT_PLAYERS
        return (setup.board, setup.rules, setup.players) == paper

    @property
    def my_move(self) -> bool:
        """Whether the game waits for a person at this device."""
        return not self.game.over and isinstance(self.seats[self.game.to_act], Here)

    @property
    def waits_for_words(self) -> bool:
        """Whether its list is missing, and none may stand in. Two devices must judge alike."""
        return not self.game.has_its_words and bool(self.remote or not self.game.word_list.shelves)

    @property
    def needs_a_link(self) -> bool:
        """Whether there is something to send that only a link would take to the opponent now."""
        remote, cut_off = self.remote, (Status.BY_LINK, Status.UNREACHABLE, Status.REFUSED)
        return bool(remote and remote.unsent and remote.status in cut_off and not self.watched)

    @property
    def request(self) -> Request | None:
        """The open request. Of two, it is the one that someone here must answer."""
        if self.remote:
            return self.remote.their_request or self.remote.my_request
        return next((s.asked for s in self.seats if isinstance(s, Here) and s.asked), None)

    def drop_request(self) -> None:
        """Forget what a person at this device has asked of the other."""
        for seat in self.seats:
            if isinstance(seat, Here):
                seat.asked = None

    # Moves

    def play(self, move: Move | str, *, wide: bool = False, in_mind: Proof | None = None) -> bool:
        """Make a move, unless another tab or the clock came first, and say whether it was made.

        Raises IllegalMove, which says why not. With ``wide``, the move allows a word of the wide
        list, and that is no assistance. ``in_mind`` is the word that a letter is written for.
        """
        if self.overtaken() or self.call_time():
            return False
        game = self.game
        move = parse_move(move, game.word_list.upper) if isinstance(move, str) else move
        if self.seats[game.to_act] is self.remote and not game.over:
            raise IllegalMove(say("It is the other player’s move"))
        if self.waits_for_words and isinstance(move, Write | Proving | Allow | Decline):
            raise IllegalMove(say("That must wait until this game’s word list is here"))
        if isinstance(move, Claim) and self.barred(move.square):
            raise IllegalMove(self.why_barred(move.square))
        try:
            after = game.play(move)
        except DoesNotFit:
            if isinstance(move, Write):
                self.note_test(move.square)
            raise
        if self.watched and self.my_move:
            self.adopt()
            after = self.game.replay(move)
        if in_mind and isinstance(move, Write):
            note = Note(game.to_act, len(self.notation), move.square, in_mind)
            self.notes = (*(old for old in self.notes if old.move < note.move), note)
        self.advance(after)
        if isinstance(move, Allow) and not wide:
            self._note_help(hinted=False)
        self.changes.announce()
        return True

    def advance(self, after: Game) -> None:
        """Go on to the game one move later. The caller announces it."""
        move, seat = after.last_move, self.game.to_act
        hinted = isinstance(move, Claim) and self.tested(move.square)
        if isinstance(move, Decline):
            self.tested_squares.play_on(self.game)
        self.stand_at(with_increment(with_time(after, seat, -self.clock.lap())), self.notation)
        if hinted:
            self._note_help(hinted=True)
        self.notation.append(str(move))
        if self.undone and self.undone.pop() != move:
            self.undone.clear()
        if self.needs_no_answer(self.game):
            self.advance(self.game.replay(Accept()))

    def needs_no_answer(self, game: Game) -> bool:
        """Whether the table itself accepts the claim that is open in this position."""
        return bool(game.pending and (game.setup.target or self.remote)) and claim_has_no_room(game)

    @property
    def words_in_mind(self) -> list[Note]:
        """The notes of the letters that were played, in order."""
        return [note for note in self.notes if note.stands_in(self.notation)]

    # Hints, and squares tested by a refused letter

    @property
    def may_hint(self) -> bool:
        """Whether the player to act may take hints."""
        return self.hints_for(self.game.to_act)

    def hints_for(self, seat: Seat) -> bool:
        """Whether a seat has hints: by the game's own choice, or else by the device's."""
        if seat not in self.here or self.waits_for_words:
            return False
        if (chosen := self.game.setup.hints) is not None:
            return chosen[seat]
        return self.device_hints == "on" or (
            self.device_hints == "computer" and self.game.setup.against_computer
        )

    def note_hint(self) -> bool:
        """Note in the record that a hint is shown, and say if it is still for this position."""
        if self.overtaken():
            return False
        self._note_help(hinted=True)
        self.changes.announce()
        return True

    def _note_help(self, *, hinted: bool) -> None:
        setup = self.game.setup
        if hinted:
            self.hinted_moves = tuple(sorted({*self.hinted_moves, len(self.notation)}))
        assisted = setup.assisted or setup.against_computer
        self.game = self.game.noting(hinted=hinted or setup.hinted, assisted=assisted)

    def note_test(self, square: Square | None) -> bool:
        """Note that a square was tested, or by Ideas all. Say if it is still for this position."""
        if self.overtaken():
            return False
        self.tested_squares.add(self.game, square)
        self.changes.announce()
        return True

    def tested(self, square: Square | None) -> bool:
        """Whether a letter or a word was refused on the square in this turn, or Ideas asked for."""
        return self.was_barred(self.game, square) or self.was_barred(self.game, None)

    def was_barred(self, position: Game, square: Square | None) -> bool:
        """Whether a refused letter may have kept a player from a claim, earlier in the game."""
        return self.tested_squares.holds(position, square, shared=self.shared)

    def barred(self, square: Square) -> bool:
        """Whether the player to act may not claim the square. One who may take hints can."""
        return self.tested(square) and not self.may_hint

    def why_barred(self, square: Square | None) -> str:
        """The rule that bars a square, for its player."""
        if square is None or self.tested(None):
            return say("After Ideas, you cannot claim this turn")
        return say("After that try, you cannot claim {square} this turn", square=square)

    # The clock

    @property
    def timed(self) -> bool:
        """Whether a clock counts. It does only for two people at one device."""
        return bool(self.game.setup.clock) and self.shared and not self.game.over

    def set_paused(self, paused: bool) -> None:
        self.overtaken()
        self.paused = paused
        self.changes.announce()

    def stop_clock(self) -> None:
        """Stop the clock, and have the time so far saved."""
        ran = self.clock.runs(self.game) and not self.overtaken()
        self.game = self.clock.charged(self.game)
        self.clock.stop()
        if ran:
            self.changes.announce()

    def call_time(self) -> bool:
        """End the game if the player to act has no time left, and say whether that was so."""
        game = self.game
        out = self.clock.runs(game) and not self.clock.left(game, game.to_act)
        if out and not self.overtaken():
            self.advance(game.replay(Timeout()))
            self.changes.announce()
        return out
