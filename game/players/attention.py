"""Where the computer looks, and which of the empty squares there it dares to claim."""

from game.players.situation import Situation
from game.rules.board import Square
from game.rules.empty_squares import has_room
from game.rules.game import Game
from game.rules.moves import Claim, Move, Refute, Write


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
    """The blanks: first those beside a letter, and of those, roughly the nearest to the action."""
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
    """Of the squares that look empty, the nearest that it notices and trusts.

    When it is searching the board, for want of a letter to write, it notices them all.
    """
    if not empty:
        return None
    skill, marks = now.skill, latest_marks(now.game)
    nerve = 100 * 100 // (100 + skill.caution * times_played(now, Refute, own=False))
    for square in sorted(empty, key=lambda square: _distance(square, marks[0]) if marks else 0):
        near = any(_distance(square, mark) == 1 for mark in marks)
        alertness = skill.notices_near if near else skill.notices_far
        noticed = searching or now.chance(alertness, "notice", now.turn, *square)
        plain = not has_room(now.game.board, square, now.game.rules)
        if noticed and (plain or now.chance(nerve, "dare", *square)):
            return square
    return None


def _distance(one: Square, other: Square) -> int:
    return abs(one.column - other.column) + abs(one.row - other.row)
