"""A game: its setup, where it stands and how it got there."""

from __future__ import annotations

from dataclasses import replace

from game.rules.board import Board
from game.rules.moves import Move, parse_move
from game.rules.options import DEFAULT_RULES, Rules
from game.rules.referee import judge
from game.rules.setup import Setup, new_id
from game.rules.state import Outcome, Pending, Seat, State, advance, opening
from game.words.lexicon import Lexicon


class Game:
    """An immutable game. `play` gives the next one."""

    __slots__ = ("_last_move", "_lexicon", "_previous", "_setup", "_state", "_word_list")

    def __init__(self, board: Board, lexicon: Lexicon, rules: Rules = DEFAULT_RULES) -> None:
        self._setup = Setup(new_id(), board, rules, lexicon.identity)
        self._state = opening(board, 0)
        self._word_list = lexicon
        self._lexicon: Lexicon | None = lexicon
        self._previous: Game | None = None
        self._last_move: Move | None = None

    @classmethod
    def start(cls, setup: Setup, lexicon: Lexicon) -> Game:
        """A game before its first move, with chosen players and id."""
        game = cls(setup.board, lexicon, setup.rules)
        game._setup, game._state = setup, opening(setup.board, setup.first)
        return game

    @classmethod
    def from_record(cls, text: str, lexicon: Lexicon) -> Game:
        """The game in a record, as it was ruled then. Raises ValueError that names a bad line."""
        from game.rules.record import read_record

        return read_record(text, lambda setup: cls.start(setup, lexicon))

    def to_record(self) -> str:
        """The game as readable text. docs/records.md describes it."""
        from game.rules.record import write_record

        return write_record(self._setup, self.moves)

    def play(self, move: Move | str) -> Game:
        """The game after a move or its notation. Raises IllegalMove, which says why."""
        move = parse_move(str(move), self._word_list.upper)
        after = self.replay(move)
        judge(move, self.board, self.lexicon, self.rules)
        return after

    def replay(self, move: Move) -> Game:
        """The game after a move whose words were ruled on before, perhaps under another list."""
        state = advance(self._state, move, self.rules)
        game = self._copy()
        game._state, game._previous, game._last_move = state, self, move
        if state.allowed is not self._state.allowed:
            game._lexicon = None
        return game

    def noting(self, *, hinted: bool, assisted: bool) -> Game:
        """The same game with other notes in its setup."""
        game = self._copy()
        game._setup = replace(self._setup, hinted=hinted, assisted=assisted)
        return game

    def _copy(self) -> Game:
        game = object.__new__(type(self))
        game._setup, game._state, game._word_list = self._setup, self._state, self._word_list
        game._lexicon, game._previous, game._last_move = (
            self._lexicon,
            self._previous,
            self._last_move,
        )
        return game

    @property
    def board(self) -> Board:
        """The board as it stands."""
        return self._state.board

    @property
    def scores(self) -> tuple[int, int]:
        """The points of seats 0 and 1."""
        return self._state.scores

    @property
    def to_act(self) -> Seat:
        """Who must answer or move."""
        return self._state.to_act

    @property
    def pending(self) -> Pending | None:
        """The claim or doubt to answer."""
        return self._state.pending

    @property
    def outcome(self) -> Outcome | None:
        """The winner and the reason, once the game is over."""
        return self._state.outcome

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._state.outcome is not None

    @property
    def rules(self) -> Rules:
        """The options in force."""
        return self._setup.rules

    @property
    def lexicon(self) -> Lexicon:
        """The words that count now: the word list, and the words allowed in this game."""
        if self._lexicon is None:  # made when asked, so that a replay does not pay for it
            lexicon = self._word_list
            for word in self._state.allowed:
                lexicon = lexicon.with_word(word)
            self._lexicon = lexicon
        return self._lexicon

    @property
    def word_list(self) -> Lexicon:
        """The lexicon that the game started with."""
        return self._word_list

    @property
    def setup(self) -> Setup:
        """What was settled before the first move."""
        return self._setup

    @property
    def state(self) -> State:
        """Everything about this moment."""
        return self._state

    @property
    def previous(self) -> Game | None:
        """The game before its last move."""
        return self._previous

    @property
    def last_move(self) -> Move | None:
        """The move that led here."""
        return self._last_move

    @property
    def history(self) -> list[Game]:
        """The game at its start and after each move."""
        games = [self]
        while earlier := games[-1]._previous:
            games.append(earlier)
        return games[::-1]

    @property
    def moves(self) -> list[Move]:
        """Every move so far."""
        return [game._last_move for game in self.history if game._last_move]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (self._setup, self._state, self.moves) == (other._setup, other._state, other.moves)

    def __hash__(self) -> int:
        return hash((self._setup, self._state))

    def __repr__(self) -> str:
        return f"<Game {self._setup.id}: {len(self.moves)} moves, scores {self.scores}>"
