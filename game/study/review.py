"""Goes through a finished game and finds its turning points."""

from collections.abc import Callable, Collection, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from game.rules.board import BLANK, Square
from game.rules.empty_squares import doubt_would_lose, finding_empty, in_line
from game.rules.fitting import fitting, has_proof, proving
from game.rules.game import Game
from game.rules.moves import (
    Accept,
    Allow,
    Claim,
    Concede,
    Decline,
    Doubt,
    Move,
    Pass,
    Prove,
    Refute,
    Resign,
    Timeout,
    Write,
)
from game.rules.no_room import claim_has_no_room
from game.rules.proof import Proof
from game.rules.state import CLAIM_POINTS, Seat
from game.words.vocabulary import removing_blocked
from game.work import Work

Kind: TypeAlias = Literal[
    "found",  # claimed a square that was empty
    "refuted",
    "caught",  # doubted a letter that did not fit
    "proved",
    "missed",  # ended a turn with an empty square unclaimed
    "gave away",  # wrote a letter that emptied a square
    "squeezed",  # did so when every letter would have
    "wrong claim",
    "let through",  # accepted a wrong claim
    "bluffed",  # wrote a letter that did not fit
    "fooled",  # did not doubt such a letter
    "wrong doubt",
    "gave up",  # conceded a letter that fitted
]
GOOD: tuple[Kind, ...] = ("found", "refuted", "caught", "proved")
BLAMELESS: tuple[Kind, ...] = ("bluffed", "squeezed")  # a gamble that the rules invite; no choice
SHOWN_BY_A_WORD: tuple[Kind, ...] = ("wrong claim", "let through", "wrong doubt", "gave up")


class Note(NamedTuple):
    """Something that a move did well or badly. A blocked word is never given as the proof."""

    kind: Kind
    squares: tuple[Square, ...]
    proof: Proof | None = None  # for squares given away, a word that fitted the first of them

    @property
    def fault(self) -> bool:
        """Whether it counts against the player."""
        return self.kind not in GOOD + BLAMELESS


class ReviewedMove(NamedTuple):
    """One move of the game, and what the review makes of it."""

    game: Game  # after the move
    seat: Seat
    notes: tuple[Note, ...]
    empty: tuple[Square, ...]  # after the move
    judged: bool  # whether it counts towards accuracy

    @property
    def faulty(self) -> bool:
        """Whether the move held a mistake."""
        return any(note.fault for note in self.notes)


class Review(NamedTuple):
    """The moments of a game, one for each move."""

    start: Game
    moments: tuple[ReviewedMove, ...]

    def accuracy(self, seat: Seat) -> int | None:
        """The percentage of the player's judged moves that had no fault, rounded down."""
        judged = [moment for moment in self.moments if moment.seat == seat and moment.judged]
        sound = sum(not moment.faulty for moment in judged)
        return 100 * sound // len(judged) if judged else None

    @property
    def mistakes(self) -> list[int]:
        """The numbers of the moves that held a mistake, counted from 1."""
        return [move for move, moment in enumerate(self.moments, 1) if moment.faulty]

    def noted(self, kind: Kind, seats: Collection[Seat]) -> Iterator[tuple[int, Note]]:
        """These players' notes of one kind, each with the number of its move."""
        for move, moment in enumerate(self.moments, 1):
            if moment.seat in seats:
                yield from ((move, note) for note in moment.notes if note.kind == kind)

    def cost(self, move: int, squares: tuple[Square, ...]) -> int:
        """The points that the opponent scored on squares that a move emptied."""
        seat, points = self.moments[move - 1].seat, 0
        for square in squares:
            taken = next((then for then in self.moments[move:] if square not in then.empty), None)
            if taken and taken.seat != seat and taken.game.last_move == Claim(square):
                points += CLAIM_POINTS
        return points


def score_series(games: list[Game]) -> list[tuple[int, int]]:
    """The scores of each state of a game. A claim's point shows once it is accepted."""
    series: list[tuple[int, int]] = []
    for game in games:
        series.append(series[-1] if game.pending else game.scores)
    return series


def reviewing(
    game: Game,
    barred: Callable[[Game, Square], bool] = lambda *_: False,
    hinted: Collection[int] = (),
) -> Work[Review]:
    """The review of a game that is over. Sooner, it would say whether a claim is right.

    ``barred`` says whether the page kept the player to act from claiming a square, and
    ``hinted`` how many moves had been made at each hint.
    """
    if not game.over:
        raise ValueError("a game can be reviewed only once it is over")
    history = game.history
    start = history[0]
    empty = yield from finding_empty(start.board, start.lexicon, start.rules)
    overlooked: tuple[set[Square], set[Square]] = (set(), set())
    moments: list[ReviewedMove] = []
    for before, after in pairwise(history):
        move, seat = after.last_move, before.to_act
        assert move is not None
        now_empty = yield from _empty_after(before, after, move, empty)
        notes = yield from _judging(before, move)
        judged = not (claim_has_no_room(before) or isinstance(move, Allow | Resign | Timeout))
        if unsaid := [note for note in notes if note.kind in SHOWN_BY_A_WORD and not note.proof]:
            notes = [note for note in notes if note not in unsaid]  # only a blocked word shows it
            judged = bool(notes)
        following = history[len(moments) + 2 :][:1]
        if following and isinstance(following[0].last_move, Decline):
            judged = bool(notes)  # the turn goes on, so nothing is missed yet
        elif isinstance(move, Write | Pass | Decline):
            left = [square for square in empty if after.board[square] == BLANK]
            left = [square for square in left if not barred(before, square)]
            # A square that lies unseen for forty turns is one mistake, not forty.
            missed = tuple(square for square in left if square not in overlooked[seat])
            given = tuple(square for square in now_empty if square not in empty)
            overlooked[seat].update(missed)
            notes += [Note("missed", missed)] if missed else []
            notes += yield from _giving_away(before, given, empty)
            judged = not left or any(note.fault for note in notes)
        if len(moments) in hinted:  # a hint's good move is not the player's
            judged = judged and any(note.fault for note in notes)
        if isinstance(move, Refute) and isinstance(before.last_move, Allow) and before.pending:
            moments = [_not_empty(moment, before.pending.square) for moment in moments]
        moments.append(ReviewedMove(after, seat, tuple(notes), now_empty, judged))
        empty = now_empty
        for squares in overlooked:
            squares.intersection_update(empty)
        yield
    return Review(start, tuple(moments))


def _not_empty(moment: ReviewedMove, square: Square) -> ReviewedMove:
    """The moment without praise or blame for a square that a wide word has since filled."""
    notes = []
    for note in moment.notes:
        squares = tuple(other for other in note.squares if other != square)
        if note.kind not in ("found", "missed", "gave away", "squeezed"):
            notes.append(note)
        elif squares:
            notes.append(
                Note(note.kind, squares, None if square == note.squares[0] else note.proof)
            )
    empty = tuple(other for other in moment.empty if other != square)
    return moment._replace(notes=tuple(notes), empty=empty)


def _empty_after(
    before: Game, after: Game, move: Move, empty: tuple[Square, ...]
) -> Work[tuple[Square, ...]]:
    board = after.board
    if isinstance(move, Allow) and empty:
        return (yield from finding_empty(board, after.lexicon, after.rules, empty))
    if board == before.board:
        return empty
    changed = next(square for square in board.squares if board[square] != before.board[square])
    near = in_line(board, changed)
    found = yield from finding_empty(board, after.lexicon, after.rules, near)
    kept = [square for square in empty if square not in near]
    return tuple(sorted([*kept, *found], key=lambda square: (square.row, square.column)))


def _giving_away(
    before: Game, given: tuple[Square, ...], empty: tuple[Square, ...]
) -> Work[list[Note]]:
    """The note for the squares that a letter emptied, unless only a blocked word fitted them."""
    board, rules, alive = before.board, before.rules, {}
    words = yield from removing_blocked(before.lexicon)
    for square in given:
        if proof := (yield from proving(board, square, words, rules)):
            alive[square] = proof
    if not alive:
        return []
    note = Note("gave away", tuple(alive), next(iter(alive.values())))
    for square in board.blanks():
        near = [other for other in in_line(board, square) if other not in empty]
        for letter in words.spell(fitting(board, square, words, rules)):
            after = board.with_mark(square, letter)
            if not (yield from finding_empty(after, before.lexicon, rules, near)):
                return [note]
        yield
    return [note._replace(kind="squeezed")]


def _judging(before: Game, move: Move) -> Work[list[Note]]:
    """The notes that follow from the move's own square."""
    notes: list[Note] = []
    last = before.state.doubtable
    played_on = isinstance(move, Write | Claim | Pass)
    if last and played_on and not (_fits(before, last.square) or doubt_would_lose(before)):
        notes.append(Note("fooled", (last.square,)))
    asked = before.pending.square if before.pending else None
    match move:
        case Write(square, letter) if before.rules.bluffing:
            if not has_proof(before.board, square, before.lexicon, before.rules, letter):
                notes.append(Note("bluffed", (square,)))
        case Claim(square):
            wrong = yield from _showing("wrong claim", before, square)
            notes += wrong or [Note("found", (square,))]
        case Doubt() if last:
            wrong = yield from _showing("wrong doubt", before, last.square)
            notes += wrong or [Note("caught", (last.square,))]
        case Accept() if asked:
            notes += yield from _showing("let through", before, asked)
        case Concede() if asked:
            notes += yield from _showing("gave up", before, asked)
        case Refute(proof) if asked:
            notes.append(Note("refuted", (asked,), proof))
        case Prove(proof) if asked:
            notes.append(Note("proved", (asked,), proof))
    return notes


def _letter(game: Game, square: Square) -> str:
    return game.board[square] if game.board.has_letter(square) else BLANK


def _fits(game: Game, square: Square) -> bool:
    """Whether the square has a proof; for its own letter, if it holds one."""
    return has_proof(game.board, square, game.lexicon, game.rules, _letter(game, square))


def _showing(kind: Kind, game: Game, square: Square) -> Work[list[Note]]:
    """A note with the square's proof, or none if it has no proof."""
    if not _fits(game, square):
        return []
    words = yield from removing_blocked(game.lexicon)
    proof = yield from proving(game.board, square, words, game.rules, _letter(game, square))
    return [Note(kind, (square,), proof)]
