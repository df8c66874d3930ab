"""Where the computer looks, and which of the empty squares there it dares to claim."""

from game.players.mind import Mind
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


def times_played(mind: Mind, kind: type[Move], *, own: bool) -> int:
    """How many moves of a kind it has made, or its opponent has."""
    return sum(
        isinstance(moment.last_move, kind) and (moment.previous.to_act == mind.game.to_act) == own
        for moment in mind.game.history
        if moment.previous
    )


def squares_by_interest(mind: Mind) -> list[Square]:
    """The blanks: first those beside a letter, and of those, roughly the nearest to the action."""
    board = mind.game.board
    middle = Square((board.width - 1) // 2, (board.height - 1) // 2)
    focus = next(iter(latest_marks(mind.game)), middle)
    beside = {
        (column + across, row + down)
        for row, line in enumerate(board.rows)
        for column, mark in enumerate(line)
        if mark.isalpha()
        for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1))
    }
    drift = mind.roll(1 << 32, "drift", mind.turn)

    def remoteness(square: Square) -> tuple[bool, int]:
        # Two bits of one roll for each square of a 4 by 4 tile: a roll a square is too slow.
        wander = drift >> 2 * (square.column % 4 * 4 + square.row % 4) & 3
        return square not in beside, _distance(square, focus) + wander

    return sorted(board.blanks(), key=remoteness)


def square_to_claim(mind: Mind, empty: list[Square], *, searching: bool = False) -> Square | None:
    """Of the squares that look empty, the nearest that it notices and trusts.

    When it is searching the board, for want of a letter to write, it notices them all.
    """
    if not empty:
        return None
    traits, marks = mind.traits, latest_marks(mind.game)
    # Each refutation makes it warier, unless it knows every word and so cannot be wrong.
    refuted = 0 if traits.plans else times_played(mind, Refute, own=False)
    nerve = 200 // (2 + refuted)
    for square in sorted(empty, key=lambda square: _distance(square, marks[0]) if marks else 0):
        near = any(_distance(square, mark) == 1 for mark in marks)
        alertness = traits.notices_near if near else traits.notices_far
        noticed = searching or mind.chance(alertness, "notice", mind.turn, *square)
        plain = not has_room(mind.game.board, square, mind.game.rules)
        if noticed and (plain or mind.chance(nerve, "dare", *square)):
            return square
    return None


def _distance(one: Square, other: Square) -> int:
    return abs(one.column - other.column) + abs(one.row - other.row)
