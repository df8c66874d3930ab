"""Where the computer looks, and which of the empty squares there it dares to claim."""

from game.players.situation import Situation
from game.rules.board import Square
from game.rules.game import Game
from game.rules.moves import Claim, Move, Refute, Write
from game.rules.proof import room
from game.rules.state import CHALLENGE_POINTS, CLAIM_POINTS
from game.words.vocabulary import EVERY_WORD


def latest_marks(game: Game) -> list[Square]:
    """The squares marked in this turn and the one before, the latest first."""
    marks = []
    moment = game
    while (before := moment.previous) and before.state.turn >= game.state.turn - 1:
        if isinstance(move := moment.last_move, Write | Claim):
            marks.append(move.square)
        moment = before
    return marks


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


def square_to_claim(
    now: Situation, empty: list[Square], *, searching: bool = False
) -> Square | None:
    """Of the squares that look empty, the nearest that it notices and dares to claim.

    Squares with no room for a word come first, since a refuted claim ends the turn. When it is
    searching the board because it has no letter to write, it notices every square.
    """
    if not empty:
        return None
    skill, marks = now.skill, latest_marks(now.game)
    lessons = max(0, times_played(now, Refute, own=False) - skill.rashness)
    nerve = 100 >> lessons  # the percent of risky squares that it dares to claim
    left = len(empty) * CLAIM_POINTS
    safer_to_wait = now.would_lose(CHALLENGE_POINTS) and not now.would_lose(left)
    if safer_to_wait and skill.sure < EVERY_WORD:
        nerve //= 2
    risky = {square for square in empty if room(now.game.board, square, now.game.rules)}
    nearest = sorted(empty, key=lambda square: _distance(square, marks[0]) if marks else 0)
    for square in sorted(nearest, key=risky.__contains__):
        near = any(_distance(square, mark) == 1 for mark in marks)
        alertness = skill.notices_near if near else skill.notices_far
        noticed = searching or now.chance(alertness, "notice", now.turn, *square)
        if noticed and (square not in risky or now.chance(nerve, "dare", *square)):
            return square
    return None


def _distance(one: Square, other: Square) -> int:
    return abs(one.column - other.column) + abs(one.row - other.row)
