"""A game as a picture to share: the score above the board."""

from typing import NamedTuple

from game.rules.board import BLANK, CLAIMED
from game.rules.game import Game
from game.rules.state import Seat
from game.screens.wording.names import shown_players

_WIDTH, _MARGIN, _HEAD, _FOOT = 1080, 60, 170, 110  # pixels
_INKS: dict[Seat | None, str] = {0: "blue", 1: "red", None: "text"}


class Patch(NamedTuple):
    """A box that is filled with a colour, or that has text in its middle."""

    box: tuple[float, float, float, float]  # left, top, width and height
    colour: str  # the name of a variable in base.css
    text: str = ""


def picture_of(game: Game) -> list[Patch]:
    """The patches from back to front. The first is the whole picture."""
    board, players = game.board, shown_players(game)
    side = (_WIDTH - 2 * _MARGIN) // max(board.width, board.height)
    width, height = side * board.width, side * board.height
    left, half = (_WIDTH - width) // 2, _WIDTH // 2 - _MARGIN
    patches = [
        Patch((0, 0, _WIDTH, _HEAD + height + _FOOT), "card"),
        Patch((left - 2, _HEAD - 2, width + 4, height + 4), "rule"),
        Patch((_MARGIN, _HEAD + height + 25, 2 * half, 60), "muted", "Empty Squares"),
    ]
    for seat, player in enumerate(players):
        score = f"{player.name}  {game.scores[seat]}"
        patches.append(Patch((_MARGIN + seat * half, 40, half, 100), _INKS[seat], score))
    for square in board.squares:
        box = (left + side * square.column + 2, _HEAD + side * square.row + 2, side - 4, side - 4)
        mark, ink = board[square], _INKS[game.state.owner(square)]
        patches.append(Patch(box, ink if mark == CLAIMED else "paper"))
        if mark not in (BLANK, CLAIMED):
            patches.append(Patch(box, ink, mark))
    return patches
