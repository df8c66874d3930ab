"""Where the computer looks, and which of the empty squares there it dares to claim."""

from collections.abc import Iterator

from game.players.overlooking import is_plain
from game.players.situation import Situation
from game.rules.board import Square
from game.rules.counting_words import everyday_words
from game.rules.fitting import has_proof
from game.rules.game import Game
from game.rules.moves import Claim, Move, Refute, Write
from game.rules.proof import room
from game.rules.state import CHALLENGE_POINTS, CLAIM_POINTS
from game.words.vocabulary import EVERY_WORD

_FRESH_SCARE = 4  # on the next turn, a lost challenge counts as so many more


def latest_marks(game: Game) -> list[Square]:
    """The squares marked in this turn and the one before, the latest first."""
    moves = (
        moment.last_move
        for moment in reversed(game.history)
        if moment.previous and moment.previous.state.turn >= game.state.turn - 1
    )
    return [move.square for move in moves if isinstance(move, Write | Claim)]


def times_played(now: Situation, kind: type[Move], *, own: bool) -> int:
    """How many moves of a kind it has made, or its opponent has."""
    return sum(
        isinstance(moment.last_move, kind) and (moment.previous.to_act == now.game.to_act) == own
        for moment in now.game.history
        if moment.previous
    )


def squares_by_interest(now: Situation) -> list[Square]:
    """The blanks as it looks at them: those beside a letter first, starting near the last mark."""
    board = now.game.board
    middle = Square((board.width - 1) // 2, (board.height - 1) // 2)
    focus = next(iter(latest_marks(now.game)), middle)
    beside = {
        (column + across, row + down)
        for row, line in enumerate(board.rows)
        for column, mark in enumerate(line)
        if mark.isalpha()
        for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1))
    }
    drift = now.roll(1 << 32, "drift", now.turn)

    def remoteness(square: Square) -> tuple[bool, int]:
        # Two bits of one roll for each square of a 4 by 4 tile: a roll a square is too slow.
        wander = drift >> 2 * (square.column % 4 * 4 + square.row % 4) & 3
        return square not in beside, _distance(square, focus) + wander

    return sorted(board.blanks(), key=remoteness)


def squares_to_claim(now: Situation, empty: list[Square]) -> Iterator[Square]:
    """Of the squares that look empty, those that it notices and dares to claim, nearest first.

    Squares with no room for a word come first, since a refuted claim ends the turn.
    """
    if not empty:
        return
    game, skill, marks = now.game, now.skill, latest_marks(now.game)
    nerve = _nerve(now, len(empty))
    risky = {square for square in empty if room(game.board, square, game.rules)}
    nearest = sorted(empty, key=lambda square: _distance(square, marks[0]) if marks else 0)
    for square in sorted(nearest, key=risky.__contains__):
        near = any(_distance(square, mark) == 1 for mark in marks)
        alertness = skill.notices_near if near else skill.notices_far
        if now.chance(alertness, "notice", now.turn, *square) and (
            square not in risky or now.chance(nerve * _trust(now, square) // 100, "dare", *square)
        ):
            yield square


def _nerve(now: Situation, squares: int) -> int:
    """The percent of risky squares that it dares. Each lost challenge cuts it, a fresh one most."""
    game = now.game
    lost = [
        moment.state.turn
        for moment in game.history
        if isinstance(moment.last_move, Refute) and moment.to_act != game.to_act
    ]
    scares = len(lost) + _FRESH_SCARE * (now.turn - 1 in lost)
    nerve: int = 100 * now.skill.calm**scares // 100**scares
    safer_to_wait = now.would_lose(CHALLENGE_POINTS) and not now.would_lose(squares * CLAIM_POINTS)
    return nerve // 2 if safer_to_wait and now.skill.sure < EVERY_WORD else nerve


def _trust(now: Situation, square: Square) -> int:
    """How far, in percent, it trusts that a square is empty when no word comes to mind.

    Letters that words do fit look like the start of something, even to one who cannot say what.
    """
    game, everyday = now.game, everyday_words(now.offerable)
    if is_plain(game.board, square, everyday, game.rules):
        return now.skill.daring // now.skill.doubt
    familiar = has_proof(game.board, square, everyday, game.rules)
    if not familiar and now.spoken.is_empty(game.board, square):
        return 100
    # If it looked empty on the opponent's turn too, they may know why they left it.
    earlier = next(moment for moment in game.history if moment.state.turn >= now.turn - 1)
    left = now.seen.is_empty(earlier.board, square)
    return now.skill.daring // (now.skill.doubt if left else 1)


def _distance(one: Square, other: Square) -> int:
    return abs(one.column - other.column) + abs(one.row - other.row)
