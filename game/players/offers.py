"""When the computer agrees to stop, and when it offers to."""

from game.players.attention import times_played
from game.players.letter_choice import Plan
from game.players.situation import Situation
from game.rules.board import BLANK, CLAIMED, Square
from game.rules.moves import Decline, Move, Pass

_SOON_FILLED = 2  # so few blanks are quicker to fill than to talk about


def answer_to_offer(now: Situation, empty: list[Square]) -> Move | None:
    """It stops to win, or to draw a game that has nothing left in it. None: it takes its turn."""
    if now.lead > 0 or (now.lead == 0 and _nothing_left(now, empty)):
        return Pass()
    # Where no letter fits, it cannot ask for one, but there are squares to claim.
    return Decline() if now.game.letter_fits else None


def offers_to_stop(now: Situation, empty: list[Square], plan: Plan | None) -> bool:
    """It offers once in a game at most: when it is not behind, and has no move that matters."""
    if now.lead < 0 or empty or times_played(now, Pass, own=True):
        return False
    return plan is None or (
        len(now.game.board.blanks()) > _SOON_FILLED and _nothing_left(now, empty)
    )


def _nothing_left(now: Situation, empty: list[Square]) -> bool:
    """Whether no square looks empty, and no letter could change what fits another square."""
    board = now.game.board
    stretches = (stretch for line in board.rows + board.columns for stretch in line.split(CLAIMED))
    return not empty and all(stretch.count(BLANK) < 2 for stretch in stretches)
