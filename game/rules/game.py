"""A game: its setup, where it stands and how it got there."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from game.errors import Refused
from game.rules.board import Board
from game.rules.counting_words import CountingWords
from game.rules.errors import IllegalMove, expect
from game.rules.fitting import has_proof
from game.rules.moves import Decline, Move, Pass, parse_move
from game.rules.options import DEFAULT_RULES, Rules
from game.rules.referee import judge
from game.rules.setup import Setup, new_id
from game.rules.state import Outcome, Pending, Seat, State, advance, first_state
from game.text import say
from game.words.languages import bundled_language
from game.words.lexicon import Lexicon
from game.work import Work, finish

if TYPE_CHECKING:
    from game.rules.record import Record

_MOVES_A_STEP = 50


class Game:
    """An immutable game. `play` gives the next one."""

    __slots__ = ("_last_move", "_previous", "_setup", "_state", "_word_list", "_words")

    def __init__(
        self,
        board: Board,
        lexicon: Lexicon,
        rules: Rules = DEFAULT_RULES,
        head_start: tuple[int, int] = (0, 0),
        target: int | None = None,
    ) -> None:
        expect(board, Board, "board")
        expect(lexicon, Lexicon, "lexicon")
        expect(rules, Rules, "rules")
        if not isinstance(head_start, tuple | list):
            raise TypeError(f"head_start must be a pair, not {type(head_start).__name__}")
        points: Any = tuple(head_start)  # the setup checks how many, and how large
        setup = Setup(
            new_id(),
            board,
            rules,
            lexicon.identity,
            head_start=points,
            language=lexicon.language,
            extra_words=lexicon.extra_words,
            target=target,
        )
        self._begin(setup, lexicon)

    def _begin(self, setup: Setup, lexicon: Lexicon) -> None:
        self._setup = setup
        self._state = first_state(setup)
        self._word_list = lexicon
        self._words = CountingWords.at_start(setup, lexicon)
        self._previous: Game | None = None
        self._last_move: Move | None = None

    @classmethod
    def start(cls, setup: Setup, lexicon: Lexicon) -> Game:
        """A game before its first move, with chosen players and id."""
        expect(lexicon, Lexicon, "lexicon")
        game = object.__new__(cls)
        game._begin(setup, lexicon)
        return game

    @classmethod
    def from_record(cls, text: str, lexicon: Lexicon) -> Game:
        """The game in a record, as it was ruled then. Raises Refused, naming a bad line."""
        from game.rules.record import parse_record

        return finish(cls.replaying(parse_record(text), lexicon))

    @classmethod
    def replaying(cls, record: Record, lexicon: Lexicon) -> Work[Game]:
        """`from_record`, in steps."""
        from game.rules.record_head import at_line

        game = cls.start(record.setup, lexicon)
        for count, (number, line) in enumerate(record.lines, 1):
            try:
                game = game.replay(record.move(line))
            except Refused as error:
                raise at_line(number, error) from None
            if count % _MOVES_A_STEP == 0:
                yield
        return game

    def to_record(self) -> str:
        """The game as readable text. docs/records.md describes it."""
        from game.rules.record import write_record

        return write_record(self._setup, self.moves)

    def play(self, move: Move | str) -> Game:
        """The game after a move or its notation. Raises IllegalMove, which says why."""
        move = parse_move(str(move), self._word_list.upper)
        after = self.replay(move)
        self.judge(move)
        return after

    def judge(self, move: Move) -> None:
        """Check all about a move that needs the lexicon. Raises IllegalMove."""
        if isinstance(move, Pass) and self.must_write:
            raise IllegalMove(say("The offer to stop was declined: write a letter"))
        if isinstance(move, Decline) and not self.letter_fits:
            raise IllegalMove(say("No letter fits anywhere, so the game cannot go on"))
        whole = self._word_list if self._setup.everyday else None
        judge(move, self.board, self.lexicon, self.rules, whole)

    def replay(self, move: Move) -> Game:
        """The game after a move from a record. Its letter or word is not looked up again."""
        state = advance(self._state, move, self._setup)
        game = self._copy()
        game._state, game._previous, game._last_move = state, self, move
        if state.allowed is not self._state.allowed:
            game._words = self._words.with_word(state.allowed[-1])
        return game

    def noting(self, **notes: Any) -> Game:
        """The same game with these fields of its setup changed, such as ``hinted`` or ``clock``."""
        game = self._copy()
        game._setup = replace(self._setup, **notes)
        return game

    def follows(self, state: State) -> bool:
        """Whether this game is one move on from that very state."""
        return self._previous is not None and self._previous._state is state

    def _copy(self) -> Game:
        game = object.__new__(type(self))
        game._setup, game._state, game._word_list = self._setup, self._state, self._word_list
        game._words, game._previous, game._last_move = self._words, self._previous, self._last_move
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
    def letter_fits(self) -> bool:
        """Whether any letter fits anywhere."""
        board = self.board
        return any(has_proof(board, at, self.lexicon, self.rules) for at in board.blanks())

    @property
    def must_write(self) -> bool:
        """Whether this turn cannot end in a pass, since one was declined."""
        return self._state.declined and self.letter_fits

    @property
    def rules(self) -> Rules:
        """The options in force."""
        return self._setup.rules

    @property
    def lexicon(self) -> Lexicon:
        """The words that count now: the list or its everyday part, and the allowed words."""
        return self._words.lexicon

    @property
    def word_list(self) -> Lexicon:
        """The whole list that the game started with."""
        return self._word_list

    @property
    def has_its_words(self) -> bool:
        """Whether it has the word list that its setup names, and not one in its place.

        Another release's list for the same language counts as that list.
        """
        setup, words = self._setup, self._word_list
        language = setup.language or bundled_language(setup.word_list)
        same = setup.word_list == words.identity or "" != language == words.language
        return same and setup.extra_words == words.extra_words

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
