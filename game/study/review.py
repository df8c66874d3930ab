"""Goes through a finished game and finds its turning points."""

from collections.abc import Callable, Collection, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from game.rules.board import BLANK, Square
from game.rules.empty_squares import finding_empty, in_line
from game.rules.fitting import fitting, has_proof, proving
from game.rules.game import Game
from game.rules.moves import Accept, Allow, Claim, Decline, Move, Pass, Refute, Write
from game.rules.proof import Proof
from game.rules.state import CLAIM_POINTS, Seat
from game.words.child_words import for_children
from game.words.vocabulary import removing_blocked
from game.work import Work

Kind: TypeAlias = Literal[
    "found",  # claimed a square that was empty
    "refuted",
    "missed",  # ended a turn with an empty square unclaimed
    "gave away",  # wrote a letter that emptied a square
    "squeezed",  # did so when every letter would have
    "wrong claim",
    "let through",  # accepted a wrong claim
]
GOOD: tuple[Kind, ...] = ("found", "refuted")


class Note(NamedTuple):
    """Something that a move did well or badly. A blocked word is never given as the proof."""

    kind: Kind
    squares: tuple[Square, ...]
    proof: Proof | None = None  # for squares given away, a word that fitted the first of them

    @property
    def fault(self) -> bool:
        """Whether it counts against the player."""
        return self.kind not in (*GOOD, "squeezed")


class ReviewedMove(NamedTuple):
    """One move of the game, and what the review makes of it."""

    game: Game  # after the move
    seat: Seat
    notes: tuple[Note, ...]
    empty: tuple[Square, ...]  # after the move


class Review(NamedTuple):
    """The moments of a game, one for each move."""

    start: Game
    moments: tuple[ReviewedMove, ...]

    @property
    def mistakes(self) -> list[int]:
        """The numbers of the moves that held a mistake, counted from 1."""
        numbered = enumerate(self.moments, 1)
        return [move for move, moment in numbered if any(note.fault for note in moment.notes)]

    def noted(self, kind: Kind, seats: Collection[Seat]) -> Iterator[tuple[int, Note]]:
        """These players' notes of one kind, each with the number of its move."""
        for move, moment in enumerate(self.moments, 1):
            if moment.seat in seats:
                yield from ((move, note) for note in moment.notes if note.kind == kind)

    def one_that_got_away(self, seats: Collection[Seat]) -> int | None:
        """The move with the word that they would most regret missing, or else a missed claim."""
        plain = for_children(self.start.word_list)
        for kind in ("let through", "wrong claim", "missed"):
            if kind == "wrong claim" and len(seats) > 1:  # the other of them found its word
                continue
            words = {
                n: note.proof.word if note.proof else "" for n, note in self.noted(kind, seats)
            }
            if words:
                return max(words, key=lambda move: (words[move] in plain, len(words[move])))
        return None

    def cost(self, move: int, squares: tuple[Square, ...]) -> int:
        """The points that the opponent scored on squares that a move emptied."""
        seat, points = self.moments[move - 1].seat, 0
        for square in squares:
            taken = next((then for then in self.moments[move:] if square not in then.empty), None)
            if taken and taken.seat != seat and taken.game.last_move == Claim(square):
                points += CLAIM_POINTS
        return points


def reviewing(
    game: Game, barred: Callable[[Game, Square], bool] = lambda *_: False
) -> Work[Review]:
    """The review of a game that is over. Sooner, it would say whether a claim is right.

    ``barred`` says whether the page kept the player to act from claiming a square.
    """
    if not game.over:
        raise ValueError("a game can be reviewed only once it is over")
    history = game.history
    start = history[0]
    empty = yield from finding_empty(start.board, start.lexicon, start.rules)
    overlooked: tuple[set[Square], set[Square]] = (set(), set())
    moments: list[ReviewedMove] = []
    for number, (before, after) in enumerate(pairwise(history), 1):
        move, seat = after.last_move, before.to_act
        assert move is not None
        now_empty = yield from _empty_after(before, after, move, empty)
        notes = yield from _judging_claim(before, move)
        # After a declined pass the turn goes on, so nothing is missed yet.
        declined = any(isinstance(then.last_move, Decline) for then in history[number + 1 :][:1])
        if isinstance(move, Write | Pass | Decline) and not declined:
            left = [square for square in empty if after.board[square] == BLANK]
            left = [square for square in left if not barred(before, square)]
            # A square that lies unseen for forty turns is one mistake, not forty.
            missed = tuple(square for square in left if square not in overlooked[seat])
            given = tuple(square for square in now_empty if square not in empty)
            overlooked[seat].update(missed)
            notes += [Note("missed", missed)] if missed else []
            notes += yield from _giving_away(before, given, empty)
        if isinstance(move, Refute) and isinstance(before.last_move, Allow) and before.pending:
            moments = [_not_empty(moment, before.pending.square) for moment in moments]
        moments.append(ReviewedMove(after, seat, tuple(notes), now_empty))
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


def _judging_claim(before: Game, move: Move) -> Work[list[Note]]:
    """The note on a claim or its answer. There is none where only a blocked word fits."""
    board, rules = before.board, before.rules
    match move, before.pending:
        case Refute(proof), (_, square):
            return [Note("refuted", (square,), proof)]
        case (Claim(square), _) | (Accept(), (_, square)):
            claiming = isinstance(move, Claim)
            if not has_proof(board, square, before.lexicon, rules):
                return [Note("found", (square,))] if claiming else []
            words = yield from removing_blocked(before.lexicon)
            if shown := (yield from proving(board, square, words, rules)):
                return [Note("wrong claim" if claiming else "let through", (square,), shown)]
    return []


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
