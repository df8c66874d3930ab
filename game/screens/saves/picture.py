"""A game as a picture to share: the score above the board."""

from typing import NamedTuple

from game.rules.board import BLANK, CLAIMED
from game.rules.game import Game
from game.rules.proof import Proof
from game.rules.state import Seat
from game.screens.wording.names import shown_players

_WIDTH, _MARGIN, _HEAD, _FOOT = 1080, 60, 170, 110  # pixels
_INKS: dict[Seat | None, str] = {0: "blue", 1: "red", None: "text"}
_SIGNS = "●", "▲"  # they tell whose a claim is without colour, even if the initials are alike


class Patch(NamedTuple):
    """A box that is filled with a colour, that has text in its middle, or a ring."""

    box: tuple[float, float, float, float]  # left, top, width and height
    colour: str  # the name of a variable in base.css
    text: str = ""
    ring: bool = False


def picture_of(game: Game, rings: tuple[Proof, ...] = ()) -> list[Patch]:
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
        score = f"{_SIGNS[seat]} {player.name}  {game.scores[seat]}"
        patches.append(Patch((_MARGIN + seat * half, 40, half, 100), _INKS[seat], score))
    for square in board.squares:
        box = (left + side * square.column + 2, _HEAD + side * square.row + 2, side - 4, side - 4)
        mark, owner = board[square], game.state.owner(square)
        ink = _INKS[owner]
        patches.append(Patch(box, ink if mark == CLAIMED else "paper"))
        if mark not in (BLANK, CLAIMED):
            patches.append(Patch(box, ink, mark))
        elif mark == CLAIMED and owner is not None:
            patches.append(Patch(box, "paper", _SIGNS[owner]))
    for word, (column, row), direction in rings:
        across, down = (len(word), 1) if direction == "across" else (1, len(word))
        inset = side / 10
        corner = left + side * column + inset, _HEAD + side * row + inset
        size = side * across - 2 * inset, side * down - 2 * inset
        patches.append(Patch((*corner, *size), "amber", ring=True))
    return patches
