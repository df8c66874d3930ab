"""What each square of a scene shows, and where the keyboard and the eye go on the board."""

from typing import NamedTuple

from game.rules.board import BLANK, CLAIMED, Board, Square
from game.rules.state import Seat
from game.screens.scene import Scene
from game.screens.wording.names import shown_players
from game.screens.wording.narration import square_label

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
MOVING_KEYS = frozenset({*_ARROWS, "Home", "End"})


class Look(NamedTuple):
    """One square, as it is drawn and spoken."""

    mark: str
    text: str
    face: str | None
    seat: Seat | None
    pencil: str | None  # a letter of the word drawn through it, which the square does not hold
    lead: str | None  # how the pencil is drawn, if not plainly: writable, faint, note or answer
    flag: str | None
    room: bool
    selected: bool
    label: str
    open: str | None


def look_of(scene: Scene, square: Square) -> Look:
    """How the scene shows a square."""
    game = scene.game
    mark, seat, flag = game.board[square], game.state.owner(square), scene.flags.get(square)
    text, face = "" if mark in (BLANK, CLAIMED) else mark, None
    if mark == CLAIMED and seat is not None:
        owner = shown_players(game)[seat]
        text, face = ("", owner.face) if owner.face else (owner.initials, None)
    if asked := scene.open.get(square):
        text = asked.letter
    pencil = scene.proof.letters.get(square) if scene.proof else None
    lead = None
    if pencil and scene.writable is not None:
        lead = "writable" if square in scene.writable else "faint"
    elif not pencil and mark == BLANK and square in scene.notes:
        pencil, lead = scene.notes[square], "answer" if scene.rings else "note"
    if flag and flag.kind == "last" and (scene.selected or scene.proof):
        flag = None  # one highlight at a time
    return Look(
        mark,
        text,
        face,
        seat,
        None if pencil == mark else pencil,
        lead,
        flag.kind if flag else None,
        square in scene.room,
        square == scene.selected,
        square_label(scene, square),
        asked.state if asked else None,
    )


def changed_squares(shown: Scene | None, scene: Scene) -> set[Square]:
    """Every square whose look may differ between two scenes of one size. None is a blank board."""
    state = scene.game.state
    board = state.board
    if shown is None:
        marked = set(board.squares).difference(board.blanks())
        return _decorated(scene) | scene.room | marked | set(scene.notes)
    if shown.game.setup.players != scene.game.setup.players or shown.hidden != scene.hidden:
        return set(board.squares)
    changed = _decorated(shown) | _decorated(scene) | (shown.room ^ scene.room)
    changed.update(square for square, _ in shown.notes.items() ^ scene.notes.items())
    before, width = shown.game.state, board.width
    if before is state:
        return changed
    for row, (old_marks, marks) in enumerate(zip(before.board.rows, board.rows, strict=True)):
        span = slice(row * width, (row + 1) * width)
        old_owners, owners = before.owners[span], state.owners[span]
        if marks != old_marks or owners != old_owners:
            changed.update(
                Square(column, row)
                for column in range(width)
                if marks[column] != old_marks[column] or owners[column] != old_owners[column]
            )
    return changed


def _decorated(scene: Scene) -> set[Square]:
    squares = {*scene.flags, *scene.open}
    if scene.selected:
        squares.add(scene.selected)
    if scene.proof:
        squares.update(scene.proof.letters)
    return {square for square in squares if square in scene.game.board}


def in_play(scene: Scene) -> Square | None:
    """The square that a board too large for the screen must keep in sight."""
    for square, flag in scene.flags.items():
        if flag.kind == "clash":
            return square
    if scene.selected:
        return scene.selected
    if scene.game.pending:
        return scene.game.pending.square
    return next((s for s in reversed(list(scene.flags)) if s in scene.game.board), None)


def moved(cursor: Square, key: str, board: Board, *, mirrored: bool, far: bool) -> Square:
    """Where one of the `MOVING_KEYS` leads. Home and End keep to the row, unless `far`."""
    if key == "Home":
        return Square(0, 0 if far else cursor.row)
    if key == "End":
        return Square(board.width - 1, board.height - 1 if far else cursor.row)
    across, down = _ARROWS[key]
    square = Square(cursor.column + (-across if mirrored else across), cursor.row + down)
    return square if square in board else cursor


def same_place(square: Square, tapped: Board, board: Board) -> Square:
    """The square of a board that lies where one of another size was tapped."""
    return Square(
        int((square.column + 0.5) * board.width / tapped.width),
        int((square.row + 0.5) * board.height / tapped.height),
    )
